#pragma once

#include <memory>
#include <vector>

#include "app/charts/heat_map.h"
#include "app/charts/series.h"
#include "solver/series/chart_choices.h"

namespace fliphop {

/// All that a chart's chapter works out to: some series, or a heat map. It never changes, so threads share
/// it.
struct ChartData {
    std::vector<SeriesPtr> series = {};
    std::vector<ChartChoices> ownChoices = {};  ///< What the query of each series after the first asked for.
    std::shared_ptr<const HeatMap> map = {};
    /// The table of each series, or of the map. A *row* counts through them all.
    std::vector<ListingPtr> listings = {};
    /// Each query's own chart, before its inquiry, so that another question need not solve it again.
    std::vector<std::pair<Request, ChartPtr>> solved = {};

    const Chart& chart() const { return map ? map->chart() : series.front()->chart(); }
    std::size_t rows() const { return firstRow(listings.size()); }
    std::size_t firstRow(std::size_t listing) const;
    /// A row's listing, and its place there.
    std::pair<std::size_t, std::size_t> locate(std::size_t row) const;
    /// In full, with the number of its series first if there are several.
    std::vector<std::string> cells(std::size_t row) const;
    /// Whether a row stands for a position, and which. That is slow for numbers of a million digits.
    bool opens(std::size_t row) const;
    Request opened(std::size_t row) const;
};

using ChartDataPtr = std::shared_ptr<const ChartData>;

/// The part of a chart's request on which its data depend.
Request dataRequest(const Request& chart);

/// Works a chart out, using what it can of `before`, which may be null. Throws InputError.
ChartDataPtr loadChart(const Request& request, const ChartDataPtr& before, const RunContext& context);

/// The data of charts that have been worked out.
ChartData dataOf(const std::vector<ChartPtr>& charts, const ChartChoices& choices, const RunContext& context);

}  // namespace fliphop
