#pragma once

#include <QColor>
#include <QImage>
#include <QList>

#include "app/charts/plot.h"
#include "app/widgets/picture.h"

namespace fliphop {

/// The line through the points in view, as places in the plot and cut at its edges, when it is in one piece
/// and short enough for Qt Charts to draw within a frame. Otherwise it is empty, and seriesLayer holds the
/// line.
QList<QPointF> sparseLine(const Plot& plot);

/// All of the series that is not their sparseLine, at the painter's scale. A scatter of millions of points
/// takes longer than a frame to visit, so outside a job it is drawn as a sample, along with the highest and
/// lowest point of each column of pixels.
Layer seriesLayer(const QPainter& target, const std::vector<Plot>& plots, const Theme& theme,
                  const RunContext* job = nullptr);

/// A histogram is pale under the outlines of others.
QColor barColor(const Plot& plot, const Theme& theme);

/// The radius of the series' dots, which is the smaller the more are in view.
double dotRadius(const Plot& plot);

/// The series as lines, whatever their style: the quickest view of their shape, for the minimap.
QImage outlineOf(const QPainter& target, const std::vector<Plot>& plots, const QColor& color);

}  // namespace fliphop
