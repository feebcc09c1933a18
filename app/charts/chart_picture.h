#pragma once

#include "app/charts/chart_scene.h"
#include "app/widgets/picture.h"

namespace fliphop {

/// A chart for export, with every point drawn. Its caption says what it shows, and whether that is only a
/// part.
Picture pictureOf(const ChartScene& scene);

/// The same for any chart, with its choices and zoom. Throws InputError for a zoom that shows nothing.
Picture pictureOf(const ChartDataPtr& data, const ChartChoices& choices,
                  std::shared_ptr<const Findings> findings = {});

}  // namespace fliphop
