#include "solver/core/report.h"

#include <fmt/core.h>

namespace fliphop {

NumberColumn collectColumn(const decltype(Report::rows)& rows, std::size_t column,
                           const RunContext& context) {
    NumberColumn all;
    rows([&](const Chunk& chunk) { all.append(std::get<NumberColumn>(chunk[column])); }, context);
    return all;
}

void requireChartable(std::uint64_t points, const std::string& parameter) {
    if (points > kMostChartPoints)
        throw InputError(fmt::format("{} points are too many for a chart: the limit is {}", points,
                                     roundNumber(kMostChartPoints - 1)),
                         parameter);
}

}  // namespace fliphop
