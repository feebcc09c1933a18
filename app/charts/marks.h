#pragma once

#include <QStringList>

#include "app/charts/chart_scene.h"
#include "app/widgets/theme.h"

namespace fliphop {

/// Draws what stands out from a series: records, zeros, the chart's marked point and a check's wrong rows,
/// with a key above the plot.
void paintMarks(QPainter& painter, const Plot& plot, const ChartScene& scene, const Theme& theme);

/// A point in words, a line each: its x, its value, and whatever is special about it.
QStringList describePoint(const ChartScene& scene, std::size_t point);

/// A box of text beside a place in the plot, and inside the plot.
void paintCallout(QPainter& painter, const Plot& plot, QPointF place, const QStringList& lines,
                  const QColor& edge, const Theme& theme);

}  // namespace fliphop
