#pragma once

#include <QColor>
#include <QList>

#include "app/charts/plot.h"

class QPainter;

namespace fliphop {

/// A scatter of millions of points takes longer than a frame to visit, so the screen shows a sample of it,
/// along with the highest and lowest point of each column of pixels.
enum class Detail { Quick, Full };

/// The line through the points in view, as places in the plot and cut at its sides, when there are few enough
/// for Qt Charts to draw within a frame. Otherwise it is empty, and paintSeries draws the line.
QList<QPointF> sparseLine(const Plot& plot);

/// Draws all of the series that is not its sparseLine.
void paintSeries(QPainter& painter, const Plot& plot, const QColor& color, Detail detail);

/// Draws the series as a line, whatever its style: the quickest view of its shape, for the minimap.
void paintOutline(QPainter& painter, const Plot& plot, const QColor& color);

}  // namespace fliphop
