#pragma once

#include <optional>

#include "app/koopa/moment.h"
#include "app/widgets/theme.h"
#include "app/widgets/viewport.h"
#include "solver/core/topic.h"

namespace fliphop::koopa {

/// A view of the ring from the side. Its world is a unit of x for each place. A fitted view shows the row as
/// it is written, with the seam at both ends; a closer one looks straight across the seam.
struct Camera {
    Viewport view;
    /// How far the camera has turned past the point where the viewport stops at an end of the row.
    double overhang = 0;

    /// `x` may lie outside the world, on an earlier or later lap.
    double toScreen(double x) const { return view.toScreen(QPointF(x - overhang, 0)).x(); }
    double toWorld(double pixel) const { return view.toWorld({pixel, 0}).x() + overhang; }

    /// Turns by the shortest way until x is within `slack` of the middle, as a share of the view's width.
    void turnTo(double x, double slack);
};

/// The largest cell, in pixels, that a stage of this height has room for.
double largestCell(double height);

/// The y of the floor that the bricks stand on.
double floorOf(const Viewport& view);

/// The place on the ring under a pixel, unless that is far above or below the row, or past its ends.
std::optional<std::int64_t> placeAt(const Camera& camera, QPointF pixel);

/// Draws the ring, its bricks and the shell within `bounds`, which may be wider than the camera's area.
/// `cursor` is a cell to outline.
void paintStage(QPainter& painter, const QRectF& bounds, const Camera& camera, const Moment& moment,
                const Marks& marks, const Theme& theme, std::optional<std::int64_t> cursor = {});

/// The whole row in a thin strip, for a minimap.
void paintStageOverview(QPainter& painter, const Viewport& view, const Moment& moment, const Theme& theme);

}  // namespace fliphop::koopa
