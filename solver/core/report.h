#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "solver/core/arguments.h"
#include "solver/core/run_context.h"
#include "solver/core/table.h"
#include "solver/core/topic.h"

namespace fliphop {

/// A named result, such as W(5) and "8".
struct Fact {
    Message name;
    std::string value;   ///< A number in full, or a formula. Whoever shows it shortens it.
    Message words = {};  ///< Stands in for an empty value.
    Topic why = {};      ///< Its explanation, if it has one.
};

/// The most points in a chart.
constexpr std::size_t kMostChartPoints = 10'000'001;

/// A second row of bars behind a chart's own, at the same x from 0, with some bars of the two joined in
/// pairs.
struct PairedBars {
    Message ownName;  ///< In the key.
    Message name;
    Message xName;  ///< Column headings.
    Message yName;
    std::vector<std::uint64_t> values;
    /// A point of the chart and one of these, in order of the first.
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
};

/// A sequence to draw, as data: point i is (firstX + i, values[i]). All text is plain.
struct Chart {
    enum class Style { Line, Scatter, Bars };

    Message title;       ///< "Winning first moves"
    Message parameters;  ///< "N = 1 to 100 · widths squares · heights triangular"
    Message xName;       ///< "N": a column heading
    Message yName;       ///< "W(N)"
    Message xTitle;      ///< "Board side N": an axis title
    Message yTitle;
    Style style = Style::Line;

    Integer firstX;
    NumberColumn values;
    /// When not empty, real heights to draw in place of the values, which stay the exact table.
    std::vector<double> heights = {};

    std::vector<Fact> facts = {};            ///< The first is the headline.
    std::optional<std::size_t> marked = {};  ///< A point to call out,
    Message markedLabel = {};                ///< and the words beside it.
    /// The request that shows point x on the Play page. Empty when a point is not a position.
    std::function<Request(const Integer& x)> opens = {};
    std::optional<PairedBars> paired = {};
};

/// The answer to a request. Making a Report only reads and checks the input; the work is in its functions.
struct Report {
    std::vector<std::string> columns;
    /// Streams the table that the command line prints.
    std::function<void(const RowSink&, const RunContext&)> rows;
    /// Empty when the query's picture is a position on the Play page.
    std::function<Chart(const RunContext&)> chart = {};
    /// Set when the rows may be had, but are past the limits of a chart. `chart` then throws it at once.
    std::optional<InputError> chartRefusal = {};
    /// Set when the main result is much quicker than the chart, or allowed further; the window shows it
    /// first.
    std::function<Fact(const RunContext&)> headline = {};
};

/// One numeric column of the whole of a report's table.
NumberColumn collectColumn(const decltype(Report::rows)& rows, std::size_t column, const RunContext& context);

/// A refusal, tied to `parameter`, when that many points are too many to chart.
std::optional<InputError> tooManyToChart(std::uint64_t points, const std::string& parameter);

}  // namespace fliphop
