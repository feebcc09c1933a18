#include "solver/hopping/queries.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "solver/core/integer_parser.h"
#include "solver/hopping/fractal.h"
#include "solver/hopping/hop_position.h"
#include "solver/hopping/steps.h"
#include "solver/hopping/strategy.h"
#include "solver/hopping/teach/teacher.h"
#include "solver/study/replay.h"

namespace fliphop::hopping {
namespace {

constexpr std::uint64_t kRowsPerChunk = 1 << 14;

Message nameOf(const Arguments& setup) {
    const bool fromStart = !setup.has("k") || setup.text("k") == "0";
    return fromStart ? Message("Hopping, n = %1", setup.brief("n"))
                     : Message("Hopping, n = %1, from stone %2", setup.brief("n"), setup.brief("k"));
}

Wide cube(Wide value) {
    return value * value * value;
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
    Chart chart{.title = Message("The winning first hop"),
                .parameters = rangeText("n", range),
                .xName = Message::plain("n"),
                .yName = Message::plain("M(n)"),
                .xTitle = Message("Longest hop n"),
                .yTitle = Message("Winning first hop M(n)"),
                .style = Chart::Style::Scatter,
                .firstX = range.from,
                .values = collectColumn(bestHopRows(range), 1, context),
                .opens = openGame};
    std::size_t lost = 0;
    for (std::size_t row = 0; row < range.count; ++row) lost += chart.values.offset(row) == 0 ? 1 : 0;
    chart.facts = {{Message("Sum of M(n)³"), lastOf(runningCubes(chart.values)).get_str()},
                   {Message("Games that the first player loses"), std::to_string(lost)}};
    return chart;
}

Chart cubeChart(const Range& range, const RunContext& context) {
    Chart chart = bestHopChart(range, context);
    chart.title = Message("Running sum of cubes");
    chart.yName = Message::plain("Σ M(n)³");
    chart.yTitle = Message::plain("M(1)³ + … + M(n)³");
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
    const Range range = readHops(arguments);
    return {{"n", "M(n)"}, bestHopRows(range), [range](const RunContext& context) {
                return bestHopChart(range, context);
            }};
}

Chart sequenceChart(const Range& range, bool asFractal, const RunContext& context) {
    const Stones stones(range.from);
    context.checkpoint();
    Chart chart{.title = Message("Ones in the binary forms of 0 to k"),
                .parameters = rangeText("k", range),
                .xName = Message::plain("k"),
                .yName = Message::plain("s(k)"),
                .xTitle = Message("Stone k"),
                .yTitle = Message("Counter s(k)"),
                .firstX = range.from,
                .values = NumberColumn(stones.offsets(0, range.count), stones.originCounter()),
                .opens = openStone};
    context.checkpoint();
    chart.facts = {{Message("s(k) at the last stone"), lastOf(chart.values).get_str()}};
    if (asFractal) {
        Fractal curve = fractal(range.from, chart.values, context);
        chart.title = Message("The fractal in s(k)");
        const char* const formula = "s(k) − (k+1)·log₂(k+1)/2";
        chart.yTitle =
            curve.relative ? Message("%1, less its first value", formula) : Message::plain(formula);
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
    return {{"k", "s(k)"},
            rows,
            [range, asFractal = arguments.has("fractal")](const RunContext& context) {
                return sequenceChart(range, asFractal, context);
            },
            tooManyToChart(range.count, "to")};
}

}  // namespace

Game game() {
    using Kind = Parameter::Kind;
    const Query bestQuery = {
        .name = "best",
        .kind = Query::Kind::Position,
        .summary = "M(N), the first hop that forces a win when hops go up to N, or 0 if none does",
        .example = "20",
        .limits = "N up to " + roundNumber(kLongestHop),
        .parameters = {{"n", Kind::Positional, Message("Longest hop n"),
                        Message("A move raises the counter by 1 to n"), "5"},
                       {"k", Kind::PictureOption, Message("Start on stone k"),
                        Message("The stone that the counter starts on, such as 1000 or 2^40"), "0"}},
        .prepare = best,
        .opening =
            [](const Arguments& arguments, const RunContext&) {
                return Opening{arguments, {{kAnalysis, {}}}};
            },
        .takesMany = true};
    const Query tableQuery = {
        .name = "table",
        .title = Message("Winning first hop M(n)"),
        .summary = "M(n) for each n in a range",
        .example = "1 20",
        .limits = fmt::format("TO up to {}, within {}", roundNumber(kLongestHop), workLimit().english()),
        .parameters = rangeParameters(Message("The first n"), "1", Message("The last n"), "1000"),
        .prepare = table,
        .checker = [](const Arguments&) { return tableChecker(); },
        .signs = {{"M", {}}}};
    const Query sumQuery = {
        .name = "sum",
        .title = Message("Running sum of cubes"),
        .summary = "The sum of M(n)³ for n = 1 to N",
        .example = "1000",
        .limits = "N up to " + roundNumber(kLongestTable),
        .parameters = {{"n", Kind::Positional, Message("Up to n"), Message("The last n"), "1000"}},
        .prepare = sum};
    Query sequenceQuery = {
        .name = "sequence",
        .title = Message("The stones s(k)"),
        .summary = "s(k), the number of ones in the binary forms of 0 to k, for each k in a range",
        .example = "0 15",
        .limits = longRangeLimits(),
        .parameters = rangeParameters(Message("The first k"), "0", Message("The last k"), "1023"),
        .prepare = sequence,
        .checker = [](const Arguments&) { return sequenceChecker(); },
        .signs = {{"s", {}}, {"A000788", {}}}};
    sequenceQuery.parameters.push_back({"fractal", Kind::PictureFlag, Message("Fractal"),
                                        Message("Draw s(k) − (k+1)·log2(k+1)/2 in place of s(k)")});
    return {.name = "hopping",
            .title = Message("Hopping"),
            .summary = Message("Hop along the running count of binary ones (Project Euler 391)"),
            .queries = {bestQuery, tableQuery, sumQuery, sequenceQuery, losingQuery(), depthQuery()},
            .play = {.firstSetup = {{"n", "5"}},
                     .spellMove = [](std::string_view move) { return hopText(parseHop(move, kLongestHop)); },
                     .name = nameOf,
                     .views = {kAnalysis, "zoom", "hint"},
                     .wordMove = [](std::string_view move) { return Message::plain(std::string(move)); },
                     .questions = {{Message("Find a Winning Move"), {"move"}},
                                   {Message("Say Who Wins"), {"winner"}},
                                   {Message("Place the Stars"), {"stars"}},
                                   {Message("Beat the Computer"), {"win"}}},
                     .teacher =
                         [](const Chapter& chapter, const RunContext& context) {
                             const Replay replay = Replay().of(chapter, startPosition, context);
                             return teacherOf(replay.after(0), replay.after(chapter.current));
                         },
                     .exercise = exercise}};
}

}  // namespace fliphop::hopping
