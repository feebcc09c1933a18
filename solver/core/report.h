#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "solver/core/chart.h"
#include "solver/core/run_context.h"

namespace fliphop {

/// Streams a table.
using RowSource = std::function<void(const RowSink&, const RunContext&)>;

/// The answer to a request. Making a Report only reads and checks the input; the work is in its functions.
struct Report {
    std::vector<std::string> columns;
    RowSource rows;  ///< What the command line prints.
    /// Empty when the query's picture is a position on the Play page.
    std::function<Chart(const RunContext&)> chart = {};
    /// Set when the rows may be had, but are past the limits of a chart. `chart` then throws it at once.
    std::optional<InputError> chartRefusal = {};
    /// Set when the main result is much quicker than the chart, or allowed further; the window shows it
    /// first.
    std::function<Fact(const RunContext&)> headline = {};
    /// For a sequence whose rows are too many to hold: does the long work, and returns the rows, which are
    /// then quick to stream again and again.
    std::function<RowSource(const RunContext&)> solved = {};
};

/// One numeric column of the whole of a report's table.
NumberColumn collectColumn(const RowSource& rows, std::size_t column, const RunContext& context);

/// A refusal, tied to `parameter`, when that many points are too many to chart.
std::optional<InputError> tooManyToChart(std::uint64_t points, const std::string& parameter);

}  // namespace fliphop
