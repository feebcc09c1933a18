#include "solver/flipping/strip_report.h"

#include <algorithm>

#include "solver/flipping/strip.h"

namespace fliphop::flipping {
namespace {

Chart nimberChart(const Rule& rule, bool prefixes, std::uint32_t discs, const RunContext& context) {
    const Strip strip(rule, discs, context);
    Chart chart{.title = Message("Values of the discs in a strip"),
                .parameters = Message("i = 1 to %1 · lengths %2", discs, rule.label()),
                .xName = Message::plain("i"),
                .yName = Message("value"),
                .xTitle = Message("Disc i"),
                .yTitle = Message("Nim value"),
                .style = Chart::Style::Bars,
                .firstX = 1,
                .values = stripValues(strip, NumberColumn::counting(1, discs), prefixes)};
    context.checkpoint();
    Wide largest = 0;
    for (std::size_t row = 0; row < discs; ++row) largest = std::max(largest, chart.values.offset(row));
    chart.facts = {{Message("Value of the whole strip"), std::to_string(strip.total())},
                   {Message("Largest value of a disc"), toInteger(largest).get_str()}};
    if (!prefixes) return chart;
    chart.title = Message("Prefixes of a strip");
    chart.yName = Message::plain("P[i]");
    chart.yTitle = Message("XOR of the first i values, P[i]");
    chart.style = Chart::Style::Scatter;
    chart.facts.back().name = Message("Largest prefix");
    return chart;
}

}  // namespace

NumberColumn stripValues(const Strip& strip, const NumberColumn& discs, bool prefixes) {
    const std::uint64_t base = discs.base().get_ui();
    std::vector<std::uint64_t> values(discs.size());
    for (std::size_t row = 0; row < values.size(); ++row) {
        const std::uint32_t disc = base + discs.offset(row);
        values[row] = prefixes ? strip.prefix(disc) : strip.value(disc);
    }
    return NumberColumn(std::move(values));
}

Report nimbers(const Arguments& arguments) {
    const std::uint32_t discs = arguments.number("n", 1, kMostSide);
    const Rule rule = arguments.read("rule", Rule::parse);
    rule.requireSide(discs, kMostSide, "n");
    const bool prefixes = arguments.has("prefixes");
    const auto rows = [=](const RowSink& sink, const RunContext& context) {
        constexpr std::uint32_t kChunkRows = 1 << 14;
        constexpr double kSolved = 0.9;
        const Strip strip(rule, discs, context.phase(0, kSolved));
        const RunContext writing = context.phase(kSolved, 1);
        Chunk chunk(2);
        for (std::uint32_t done = 0; done < discs; done += kChunkRows) {
            writing.advance(static_cast<double>(done) / discs);
            const std::uint32_t count = std::min(kChunkRows, discs - done);
            const NumberColumn some = NumberColumn::counting(done + 1, count);
            chunk[0] = some;
            chunk[1] = stripValues(strip, some, prefixes);
            sink(chunk);
        }
    };
    return {{"i", prefixes ? "P[i]" : "value"},
            rows,
            [=](const RunContext& context) { return nimberChart(rule, prefixes, discs, context); },
            tooManyToChart(discs, "n")};
}

}  // namespace fliphop::flipping
