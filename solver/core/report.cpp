#include "solver/core/report.h"

namespace fliphop {

NumberColumn collectColumn(const RowSource& rows, std::size_t column, const RunContext& context) {
    NumberColumn all;
    rows([&](const Chunk& chunk) { all.append(std::get<NumberColumn>(chunk[column])); }, context);
    return all;
}

std::optional<InputError> tooManyToChart(std::uint64_t points, const std::string& parameter) {
    if (points <= kMostChartPoints) return std::nullopt;
    return InputError(Message::counted("%1 point is too many for a chart: the limit is %2",
                                       "%1 points are too many for a chart: the limit is %2", points,
                                       roundNumber(kMostChartPoints - 1)),
                      parameter);
}

}  // namespace fliphop
