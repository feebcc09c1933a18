#pragma once

#include "app/charts/chart_scene.h"
#include "app/widgets/picture.h"
#include "solver/study/chapter.h"

namespace fliphop {

/// A chart for export, with every point drawn. Its parameters give its headline number, and say so when it
/// shows only part of the series.
Picture pictureOf(const ChartScene& scene);

SeriesPtr seriesOf(const Report& report, const RunContext& context);

/// A chart chapter's series, with its choices and zoom. Throws InputError for a zoom that shows nothing.
ChartScene sceneOf(const Chapter& chapter, const SeriesPtr& series);

}  // namespace fliphop
