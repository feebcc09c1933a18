#pragma once

#include "app/charts/chart_scene.h"
#include "app/widgets/picture.h"

namespace fliphop {

/// A chart for export, with every point drawn. Its parameters give its headline number, and say so when it
/// shows only part of the series.
Picture pictureOf(const ChartScene& scene);

}  // namespace fliphop
