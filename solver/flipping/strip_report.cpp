#include "solver/flipping/strip_report.h"

#include <algorithm>

#include "solver/core/query.h"
#include "solver/flipping/solving/period.h"
#include "solver/flipping/strip.h"

namespace fliphop::flipping {
namespace {

Chart nimberChart(const Rule& rule, bool prefixes, std::uint32_t discs, const RunContext& context) {
    const Strip strip(rule, discs, context);
    Chart chart{.title = Message("Values of the discs in a strip"),
                .parameters = rangeText("i", {1, discs}),
                .rules = Message("Lengths are %1", rule.inWords()),
                .xName = Message::plain("i"),
                .yName = Message("value"),
                .xTitle = Message("Disc i"),
                .yTitle = Message("Nim value"),
                .style = Chart::Style::Bars,
                .points = {1, stripValues(strip, NumberColumn::counting(1, discs), prefixes)}};
    context.checkpoint();
    Wide largest = 0;
    for (std::size_t row = 0; row < discs; ++row)
        largest = std::max(largest, chart.points.values.offset(row));
    chart.facts = {{Message("Value of the whole strip"), std::to_string(strip.total())},
                   {Message("Largest value of a disc"), toInteger(largest).get_str()}};
    chart.remarks = {Message("The largest value is %1", toInteger(largest).get_str())};
    if (!prefixes) return chart;
    chart.title = Message("Prefixes of a strip");
    chart.yName = Message::plain("P[i]");
    chart.yTitle = Message("XOR of the first i values, P[i]");
    chart.style = Chart::Style::Scatter;
    chart.facts.back().name = Message("Largest prefix");
    return chart;
}

RowSource stripRows(const Strip& strip, bool prefixes) {
    return [=](const RowSink& sink, const RunContext& context) {
        constexpr std::uint32_t kChunkRows = 1 << 14;
        Chunk chunk(2);
        for (std::uint32_t done = 0; done < strip.size(); done += kChunkRows) {
            context.advance(static_cast<double>(done) / strip.size());
            const NumberColumn some =
                NumberColumn::counting(done + 1, std::min(kChunkRows, strip.size() - done));
            chunk[0] = some;
            chunk[1] = stripValues(strip, some, prefixes);
            sink(chunk);
        }
    };
}

/// The discs before the period, and then a few rows that repeat.
Chart foldedChart(const Rule& rule, const Period& period, const RunContext& context) {
    constexpr std::size_t kRepeats = 4;
    Grid grid = {.columns = period.length,
                 .rows = (period.start + period.length - 2) / period.length +
                         (period.length > kMostChartPoints / kRepeats ? 2 : kRepeats),
                 .repeatsFrom = period.start - 1,
                 .valueName = Message("value"),
                 .valueTitle = Message("Nim value")};
    const Strip strip(rule, grid.columns * grid.rows, context);
    for (std::uint32_t disc = 1; disc <= strip.size(); ++disc) grid.values.push_back(strip.value(disc));
    return {.title = Message("A strip, folded at its period"),
            .rules = Message("Lengths are %1", rule.inWords()),
            .xName = Message::plain("i"),
            .xTitle = Message("Place in the row"),
            .yTitle = Message("Discs before the row"),
            .grid = std::move(grid),
            .facts = {{Message("Period"), std::to_string(period.length)},
                      {Message("It holds from disc"), std::to_string(period.start)}},
            .remarks = {Message("From disc %1 on, the values are proved to repeat with period %2",
                                period.start, period.length)}};
}

}  // namespace

NumberColumn stripValues(const Strip& strip, const NumberColumn& discs, bool prefixes) {
    const std::uint64_t base = toUnsigned(discs.base());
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
    const auto solved = [=](const RunContext& context) {
        return stripRows(Strip(rule, discs, context), prefixes);
    };
    return {.columns = {"i", prefixes ? "P[i]" : "value"},
            .rows =
                [solved](const RowSink& sink, const RunContext& context) {
                    constexpr double kSolved = 0.9;
                    solved(context.phase(0, kSolved))(sink, context.phase(kSolved, 1));
                },
            .chart = [=](const RunContext& context) { return nimberChart(rule, prefixes, discs, context); },
            .chartRefusal = tooManyToChart(discs, "n"),
            .solved = solved};
}

Report period(const Arguments& arguments) {
    const Rule rule = arguments.read("rule", [](std::string_view text) {
        Rule read = Rule::parse(text);
        requireSearchable(read);
        return read;
    });
    const auto find = [rule](const RunContext& context) {
        const std::optional<Period> found = findPeriod(rule, context);
        if (!found)
            throw InputError(
                Message("no period shows in the first %1 discs, which is the limit of the search",
                        roundNumber(rule.longestSide(kMostSearchedDiscs))),
                "rule");
        return *found;
    };
    return {.columns = {"start", "period"},
            .rows =
                [find](const RowSink& sink, const RunContext& context) {
                    const Period found = find(context);
                    sink({NumberColumn::counting(found.start, 1), NumberColumn::counting(found.length, 1)});
                },
            .chart =
                [=](const RunContext& context) {
                    return foldedChart(rule, find(context.phase(0, 0.7)), context.phase(0.7, 1));
                }};
}

}  // namespace fliphop::flipping
