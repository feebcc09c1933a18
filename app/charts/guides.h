#pragma once

#include "app/charts/chart_key.h"
#include "app/charts/plot.h"

namespace fliphop {

/// Draws what goes with a series but is not its points: a fit, a mean, or a second row of bars.
void paintGuides(QPainter& painter, const Plot& plot, const Theme& theme);

/// Their entries in the key.
std::vector<KeyEntry> guidesKey(const Plot& plot);

}  // namespace fliphop
