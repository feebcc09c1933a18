#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "solver/core/query.h"

namespace fliphop {

/// What every chart takes that changes only how its series is drawn.
struct ChartChoices {
    std::optional<bool> logarithmic = {};  ///< Empty when the chart is to pick the scale that suits it.
    bool records = false;
    bool zeros = false;
    std::optional<std::pair<Integer, Integer>> zoom = {};  ///< The first and the last x in view.
};

/// Their parameters: "log", "linear", "records", "zeros" and "zoom".
const std::vector<Parameter>& chartChoices();

/// Throws InputError.
ChartChoices readChartChoices(const Arguments& arguments);

/// The arguments that decide the series.
Arguments withoutChartChoices(Arguments arguments);

}  // namespace fliphop
