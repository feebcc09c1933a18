#pragma once

#include <QStringList>

#include "app/charts/chart_key.h"
#include "app/charts/chart_scene.h"
#include "app/widgets/theme.h"

namespace fliphop {

/// Draws what stands out from the series: records, zeros, a summary's ties, the chart's marked point and a
/// check's wrong rows. Marks that would all but coincide are drawn once: on screen those within two pixels,
/// when there are hundreds.
void paintMarks(QPainter& painter, const std::vector<Plot>& plots, const ChartScene& scene,
                const Theme& theme, bool exporting);

/// Their entries in the key, which count the marks in view.
std::vector<KeyEntry> marksKey(const std::vector<Plot>& plots, const ChartScene& scene);

/// A row's point in words, a line each: its x, its value, and whatever is special about it.
QStringList describePoint(const ChartScene& scene, std::size_t row);

/// A box of text beside a place in an area, and inside the area.
void paintCallout(QPainter& painter, const QRectF& area, QPointF place, const QStringList& lines,
                  const QColor& edge, const Theme& theme);

}  // namespace fliphop
