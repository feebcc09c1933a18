#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "solver/core/query.h"

namespace fliphop {

/// A chart's own series and those that it is drawn with.
constexpr std::size_t kMostSeries = 6;

/// What a chart takes that changes only how it is drawn.
struct ChartChoices {
    using Stretch = std::pair<Fraction, Fraction>;

    std::optional<bool> logarithmic = {};  ///< Empty when the chart is to pick the scale that suits it.
    bool logX = false;
    bool records = false;
    bool zeros = false;
    std::optional<Stretch> zoom = {};      ///< The first and the last x in view.
    std::optional<Stretch> zoomRows = {};  ///< The same for the rows of a grid, from 1.
    std::optional<Fraction> low = {};      ///< The ends of the axis of values.
    std::optional<Fraction> high = {};
    std::optional<Chart::Style> style = {};
    /// The user's own words. Empty ones are left out of the picture.
    std::optional<std::string> title = {};
    std::optional<std::string> xTitle = {};
    std::optional<std::string> yTitle = {};
    std::optional<std::string> label = {};

    bool operator==(const ChartChoices&) const = default;
};

/// The parameters that all charts of a shape take: an inquiry's, the choices, and the figure's.
std::span<const Parameter> sharedParameters(Query::Shape shape);

/// What any picture takes when it becomes a file: "title", "figure-size", "dpi", "font-size", "transparent"
/// and "dark".
const std::vector<Parameter>& figureParameters();

/// Throws InputError.
ChartChoices readChartChoices(const Arguments& arguments);

/// The keys that say how a chart is looked at. To change them is not to edit it.
std::span<const char* const> viewKeys();

/// The arguments that decide which points there are: a query's own, its inquiry and its other series.
Arguments withoutChartChoices(Arguments arguments);

}  // namespace fliphop
