#pragma once

#include "app/charts/chart_data.h"
#include "app/charts/chart_frame.h"
#include "app/widgets/picture.h"

// A heat map, in the three steps in which both the screen and a file draw it: the axes, the cells, and the
// overlay.

namespace fliphop {

/// All that a heat map shows.
struct MapScene {
    ChartDataPtr data;
    QRectF part = {};  ///< Of the map's world.
    ChartChoices look = {};

    const HeatMap& map() const { return *data->map; }
    /// What the look's zoom shows, or all if it has none. Empty when it misses the map.
    std::optional<QRectF> zoomed() const;
    /// A rectangle of the world, as it lies in a plot.
    QRectF placed(const QRectF& cells, const QRectF& area) const;
};

/// The room that the axes and the colour bar need round the plot, within an area of this size.
QMarginsF mapMargins(const MapScene& scene, QSizeF outer);

Axes axesOf(const MapScene& scene, const QRectF& area);

/// Outside a job it is drawn within a frame, and a little less exactly.
Layer cellLayer(const QPainter& target, const MapScene& scene, const QRectF& area,
                const RunContext* job = nullptr);

/// The cells' values where they fit, the line from which a folded strip repeats, and the colour bar.
void paintOverlay(QPainter& painter, const QRectF& outer, const MapScene& scene, const QRectF& area,
                  const Theme& theme);

}  // namespace fliphop
