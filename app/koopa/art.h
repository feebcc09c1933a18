#pragma once

#include <QColor>
#include <QImage>
#include <QRectF>

#include "app/widgets/theme.h"
#include "solver/koopa/level.h"

namespace fliphop::koopa {

QColor brickColor(const Theme& theme);
QColor shellColor(const Theme& theme);

/// The shell, turned clockwise by `radians` under a light that stays where it is.
void drawShell(QPainter& painter, QPointF centre, double radius, double radians);

/// An arrowhead that points right for a heading of 1 and left for -1, in the painter's pen and brush.
void drawHeading(QPainter& painter, QPointF centre, double radius, int heading);

/// Draws bricks of one size: as copies of one bitmap, or as vectors when they are huge or in an SVG.
class BrickStamp {
public:
    BrickStamp(QPainter& painter, double side);

    /// Leaves out a brick that reaches past `bounds` and could not be clipped.
    void draw(QPointF topLeft, const QRectF& bounds) const;

private:
    QPainter& m_painter;
    double m_side;
    bool m_raster;
    QImage m_bitmap;
};

/// Narrower cells than this, in pixels, are shaded together and not drawn one by one.
constexpr double kNarrowestCell = 3;

/// Cells from..to - 1 in groups about a pixel wide. Groups start at multiples of their size, so that they do
/// not shimmer as the view pans.
class CellGroups {
public:
    CellGroups(std::int64_t from, std::int64_t to, double pixelsPerCell);

    std::int64_t count() const { return m_count; }
    /// The first cell of a group; for count(), the end of the last.
    std::int64_t start(std::int64_t group) const;

    /// Fills `rect` with a stripe for each group, from `paper` to `ink` as it holds more bricks.
    void shade(QPainter& painter, const QRectF& rect, const Level& level, const QColor& paper,
               const QColor& ink) const;

private:
    std::int64_t m_from;
    std::int64_t m_to;
    std::int64_t m_size;
    std::int64_t m_count;
};

/// The least of 1, 2, 5, 10, 20, … that is at least `units`: the step between an axis's labels.
std::int64_t roundStep(double units);

}  // namespace fliphop::koopa
