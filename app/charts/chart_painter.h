#pragma once

#include "app/charts/chart_frame.h"
#include "app/charts/chart_scene.h"

// A chart of series, in the three steps in which both the screen and a file draw it: the axes, seriesLayer,
// and the overlay.

namespace fliphop {

/// The room that the key and the axes need round the plot, within an area of this size.
QMarginsF chartMargins(const ChartScene& scene, QSizeF outer);

Axes axesOf(const ChartScene& scene, const std::vector<Plot>& plots, const Theme& theme);

/// The guides, the marks, and the key at the top of `outer`.
void paintOverlay(QPainter& painter, const QRectF& outer, const ChartScene& scene,
                  const std::vector<Plot>& plots, const Theme& theme, bool exporting);

}  // namespace fliphop
