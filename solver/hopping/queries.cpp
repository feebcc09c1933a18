#include "solver/hopping/queries.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "solver/core/integer_parser.h"
#include "solver/hopping/fractal.h"
#include "solver/hopping/strategy.h"

namespace fliphop::hopping {
namespace {

constexpr std::uint64_t kLongestTable = 200'000;
/// The time for M(n) is nearly proportional to n, so the work of a table is the sum of its n.
constexpr std::uint64_t kMostWork = kLongestTable * (kLongestTable + 1) / 2;
constexpr std::uint64_t kRowsPerChunk = 1 << 14;

std::string workLimit() {
    return fmt::format("the work of n = 1 to {} (the n may add up to {})", roundNumber(kLongestTable),
                       kMostWork);
}

Request openGame(const Integer& n) {
    return {"hopping", "best", {{"n", n.get_str()}}};
}

Wide cube(Wide value) {
    return value * value * value;
}

std::string rangeText(const std::string& name, const Range& range) {
    return fmt::format("{} = {} to {}", name, shortened(range.from.get_str()),
                       shortened(Integer(range.from + range.count - 1).get_str()));
}

decltype(Report::rows) bestHopRows(const Range& range) {
    return [range](const RowSink& sink, const RunContext& context) {
        std::vector<std::int32_t> ns(range.count);
        std::iota(ns.begin(), ns.end(), range.from.get_si());
        Integer next = range.from;
        const auto take = [&](std::vector<std::uint64_t> hops) {
            const std::size_t count = hops.size();
            sink({NumberColumn::counting(next, count), NumberColumn(std::move(hops))});
            next += count;
        };
        bestHops(ns, take, context);
    };
}

NumberColumn runningCubes(const NumberColumn& hops) {
    NumberColumn sums;
    Wide sum = 0;
    for (std::size_t row = 0; row < hops.size(); ++row) sums.push(sum += cube(hops.offset(row)));
    return sums;
}

Integer lastOf(const NumberColumn& column) {
    return column.at(column.size() - 1);
}

Chart bestHopChart(const Range& range, const RunContext& context) {
    Chart chart{.title = "The winning first hop",
                .parameters = rangeText("n", range),
                .xName = "n",
                .yName = "M(n)",
                .xTitle = "Longest hop n",
                .yTitle = "Winning first hop M(n)",
                .style = Chart::Style::Scatter,
                .firstX = range.from,
                .values = collectColumn(bestHopRows(range), 1, context),
                .opens = openGame};
    std::size_t lost = 0;
    for (std::size_t row = 0; row < range.count; ++row) lost += chart.values.offset(row) == 0 ? 1 : 0;
    chart.facts = {{"Sum of M(n)³", lastOf(runningCubes(chart.values)).get_str()},
                   {"Games that the first player loses", std::to_string(lost)}};
    return chart;
}

Chart cubeChart(const Range& range, const RunContext& context) {
    Chart chart = bestHopChart(range, context);
    chart.title = "Running sum of cubes";
    chart.yName = "Σ M(n)³";
    chart.yTitle = "M(1)³ + … + M(n)³";
    chart.style = Chart::Style::Line;
    chart.values = runningCubes(chart.values);
    return chart;
}

Report best(const Arguments& arguments) {
    const auto n = static_cast<std::int32_t>(arguments.number("n", 1, kLongestHop));
    return {{"M(n)"},
            [n](const RowSink& sink, const RunContext& context) { sink(oneCell(bestHop(n, context))); }};
}

Report sum(const Arguments& arguments) {
    const Range range{1, arguments.number("n", 1, kLongestTable)};
    return {{"sum"},
            [range](const RowSink& sink, const RunContext& context) {
                sink(oneCell(lastOf(cubeChart(range, context).values)));
            },
            [range](const RunContext& context) { return cubeChart(range, context); }};
}

Report table(const Arguments& arguments) {
    const Range range = readRange(arguments, 1, kLongestHop);
    if (range.count * (2 * range.from + range.count - 1) / 2 > kMostWork)
        throw InputError("the range is too long: the limit is " + workLimit(), "to");
    return {{"n", "M(n)"}, bestHopRows(range), [range](const RunContext& context) {
                return bestHopChart(range, context);
            }};
}

Chart sequenceChart(const Range& range, bool asFractal, const RunContext& context) {
    requireChartable(range.count, "to");
    const Stones stones(range.from);
    context.checkpoint();
    Chart chart{.title = "Ones in the binary forms of 0 to k",
                .parameters = rangeText("k", range),
                .xName = "k",
                .yName = "s(k)",
                .xTitle = "Stone k",
                .yTitle = "Counter s(k)",
                .firstX = range.from,
                .values = NumberColumn(stones.offsets(0, range.count), stones.originCounter()),
                .opens = [](const Integer& k) {
                    return Request{"hopping", "best", {{"k", k.get_str()}}};
                }};
    context.checkpoint();
    chart.facts = {{"s(k) at the last stone", lastOf(chart.values).get_str()}};
    if (asFractal) {
        Fractal curve = fractal(range.from, chart.values, context);
        chart.title = "The fractal in s(k)";
        chart.yTitle =
            std::string("s(k) − (k+1)·log₂(k+1)/2") + (curve.relative ? ", less its first value" : "");
        chart.heights = std::move(curve.heights);
    }
    return chart;
}

Report sequence(const Arguments& arguments) {
    const Range range = readLongRange(arguments);
    const auto rows = [range](const RowSink& sink, const RunContext& context) {
        const Stones stones(range.from);
        Chunk chunk(2);
        for (std::uint64_t done = 0; done < range.count; done += kRowsPerChunk) {
            context.advance(static_cast<double>(done) / static_cast<double>(range.count));
            const std::size_t count = std::min(kRowsPerChunk, range.count - done);
            chunk[0] = NumberColumn::counting(range.from + done, count);
            chunk[1] =
                NumberColumn(stones.offsets(static_cast<std::int64_t>(done), count), stones.originCounter());
            sink(chunk);
        }
    };
    return {{"k", "s(k)"}, rows, [range, asFractal = arguments.has("fractal")](const RunContext& context) {
                return sequenceChart(range, asFractal, context);
            }};
}

Checker checker(const Arguments& /*options*/) {
    const auto admit = [](const Integer& n) {
        if (n < 1 || n > kLongestHop) throw InputError("n must be from 1 to " + roundNumber(kLongestHop));
        return n.get_ui();
    };
    const auto values = [](const std::vector<Integer>& keys, const RunContext& context) {
        std::vector<std::int32_t> ns(keys.size());
        std::ranges::transform(keys, ns.begin(),
                               [](const Integer& n) { return static_cast<std::int32_t>(n.get_si()); });
        std::vector<Integer> hops;
        bestHops(
            ns,
            [&](const std::vector<std::uint64_t>& batch) {
                hops.insert(hops.end(), batch.begin(), batch.end());
            },
            context);
        return hops;
    };
    return {admit, values, openGame, kMostWork, workLimit()};
}

}  // namespace

Game game() {
    using Kind = Parameter::Kind;
    std::vector<Parameter> stoneRange = rangeParameters("k", "0", "1023");
    stoneRange.push_back(
        {"fractal", Kind::ChartFlag, "Fractal", "Draw s(k) − (k+1)·log2(k+1)/2 in place of s(k)"});
    return {"hopping",
            "Hopping",
            "Hop along the running count of binary ones (Project Euler 391)",
            {{"best",
              "M(N), the first hop that forces a win when hops go up to N, or 0 if none does",
              "20",
              "N up to " + roundNumber(kLongestHop),
              "",
              {{"n", Kind::Positional, "Longest hop n", "The longest hop", "20"}},
              best},
             {"table", "M(n) for each n in a range", "1 20",
              fmt::format("TO up to {}, within {}", roundNumber(kLongestHop), workLimit()),
              "Winning first hop M(n)", rangeParameters("n", "1", "1000"), table},
             {"sum",
              "The sum of M(n)³ for n = 1 to N",
              "1000",
              "N up to " + roundNumber(kLongestTable),
              "Running sum of cubes",
              {{"n", Kind::Positional, "Up to n", "The last n", "1000"}},
              sum},
             {"sequence", "s(k), the number of ones in the binary forms of 0 to k, for each k in a range",
              "0 15", longRangeLimits(), "The stones s(k)", stoneRange, sequence}},
            checker};
}

}  // namespace fliphop::hopping
