#pragma once

#include <memory>
#include <optional>

#include "app/charts/chart_data.h"
#include "app/charts/plot.h"
#include "solver/check/check.h"

namespace fliphop {

/// All that a chart of series shows. It is a value, so a picture for export keeps a copy.
struct ChartScene {
    ChartDataPtr data;
    XScale view = {};  ///< As the first series meets it.
    ChartChoices look = {};
    std::shared_ptr<const Findings> findings = {};  ///< Those of a check, or null.

    const Series& first() const { return *data->series.front(); }
    /// Unless a scale is chosen, it is the one that suits the series.
    bool logarithmic() const;
    /// Whether every series is a rug, so that there is no axis of values.
    bool isRug() const;

    /// One for each series.
    std::vector<Plot> plotsIn(const QRectF& area) const;

    /// All the points, with a margin.
    XScale whole() const;
    /// What the look's zoom shows, or all if it has none. Empty when it misses the chart.
    std::optional<XScale> zoomed() const;
    /// The first and last whole x in view, or the outer edges of the bins, in full.
    std::pair<std::string, std::string> ends() const;
};

}  // namespace fliphop
