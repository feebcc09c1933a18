#include "solver/hopping/queries.h"

#include <fmt/format.h>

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

RowSource bestHopRows(const Range& range) {
    return [range](const RowSink& sink, const RunContext& context) {
        std::vector<std::int32_t> ns(range.count);
        std::iota(ns.begin(), ns.end(), toSigned(range.from));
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
                .points = {range.from, collectColumn(bestHopRows(range), 1, context)},
                .opens = openGame};
    const NumberColumn& hops = chart.points.values;
    chart.facts = {{Message::plain("M(%1)", {Message::plain(chart.points.x(range.count - 1).get_str())}),
                    lastOf(hops).get_str()},
                   {Message("Games that the first player loses"), std::to_string(countZeros(hops))}};
    chart.remarks = {asEquation(chart.facts.front())};
    return chart;
}

Chart cubeChart(const Range& range, const RunContext& context) {
    Chart chart = bestHopChart(range, context);
    chart.title = Message("Running sum of cubes");
    chart.yName = Message::plain("Σ M(n)³");
    chart.yTitle = Message::plain("M(1)³ + … + M(n)³");
    chart.style = Chart::Style::Line;
    chart.yInFormula = Message::plain("[Σ M(n)³]");
    chart.points.values = runningCubes(chart.points.values);
    chart.facts = {{Message("Sum of M(n)³"), lastOf(chart.points.values).get_str()}};
    chart.remarks = {Message("The sum reaches %1", chart.facts.front().value)};
    return chart;
}

Report best(const Arguments& arguments) {
    const auto n = static_cast<std::int32_t>(arguments.number("n", 1, kLongestSolvedHop));
    return {{"M(n)"},
            [n](const RowSink& sink, const RunContext& context) { sink(oneCell(bestHop(n, context))); }};
}

Report sum(const Arguments& arguments) {
    const Range range{1, arguments.number("n", 1, kLongestTable)};
    const bool running = arguments.has("running");
    return {running ? std::vector<std::string>{"n", "sum"} : std::vector<std::string>{"sum"},
            [range, running](const RowSink& sink, const RunContext& context) {
                const NumberColumn sums = cubeChart(range, context).points.values;
                sink(running ? Chunk{NumberColumn::counting(1, range.count), sums} : oneCell(lastOf(sums)));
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
                .points = {range.from, NumberColumn(stones.offsets(0, range.count), stones.originCounter())},
                .opens = openStone};
    context.checkpoint();
    chart.facts = {{Message("s(k) at the last stone"), lastOf(chart.points.values).get_str()}};
    if (!asFractal) {
        chart.remarks = {Message("s(k) reaches %1", shortened(chart.facts.front().value))};
        return chart;
    }
    const Fractal fractal(range.from, stones.originCounter());
    chart.title = Message("The fractal in s(k)");
    const char* const formula = "s(k) − (k+1)·log₂(k+1)/2";
    chart.yTitle =
        fractal.relative() ? Message("%1, less its first value", formula) : Message::plain(formula);
    chart.yInFormula = Message::plain("[%1]", {chart.yTitle});
    chart.realName = Message("fractal");
    chart.points.heights = fractal.heights(0, chart.points.values, context);
    return chart;
}

Report sequence(const Arguments& arguments) {
    const Range range = readLongRange(arguments);
    const bool asFractal = arguments.has("fractal");
    const auto rows = [range, asFractal](const RowSink& sink, const RunContext& context) {
        const Stones stones(range.from);
        const auto fractal =
            asFractal ? std::optional<Fractal>({range.from, stones.originCounter()}) : std::nullopt;
        Chunk chunk(2);
        for (std::uint64_t done = 0; done < range.count; done += kRowsPerChunk) {
            context.advance(static_cast<double>(done) / static_cast<double>(range.count));
            const std::size_t count = std::min(kRowsPerChunk, range.count - done);
            chunk[0] = NumberColumn::counting(range.from + done, count);
            chunk[1] =
                NumberColumn(stones.offsets(static_cast<std::int64_t>(done), count), stones.originCounter());
            if (fractal) chunk[1] = fractal->heights(done, std::get<NumberColumn>(chunk[1]), context);
            sink(chunk);
        }
    };
    return {.columns = {"k", asFractal ? "real(fractal)" : "s(k)"},
            .rows = rows,
            .chart = [range, asFractal](
                         const RunContext& context) { return sequenceChart(range, asFractal, context); },
            .chartRefusal = tooManyToChart(range.count, "to"),
            .solved = [rows](const RunContext&) { return RowSource(rows); }};
}

}  // namespace

Game game() {
    using Kind = Parameter::Kind;
    const Query bestQuery = {
        .name = "best",
        .kind = Query::Kind::Position,
        .summary = "M(N), the first hop that forces a win when hops go up to N, or 0 if none does",
        .example = "20",
        .limits = fmt::format("N up to {}; in the window and pictures, {}", roundNumber(kLongestSolvedHop),
                              roundNumber(kLongestHop)),
        .parameters = {{"n", Kind::Positional, Message("Longest hop n"),
                        Message("A move raises the counter by 1 to n"), "5"},
                       {"k", Kind::PictureOption, Message("Start on stone k"),
                        Message("The stone that the counter starts on, such as 1000 or 2^40"), "0"}},
        .prepare = best,
        .opening = [](const Arguments& arguments,
                      const RunContext&) { return Opening{arguments, {{kAnalysis, {}}}}; },
        .takesMany = true};
    const Query tableQuery = {
        .name = "table",
        .shape = Query::Shape::Sequence,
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
        .shape = Query::Shape::Sequence,
        .title = Message("Running sum of cubes"),
        .summary = "The sum of M(n)³ for n = 1 to N",
        .example = "1000",
        .limits = "N up to " + roundNumber(kLongestTable),
        .parameters = {{"n", Kind::Positional, Message("Up to n"), Message("The last n"), "1000"},
                       {"running", Kind::TextFlag, Message("Running"), Message("Give the sum up to each n")}},
        .prepare = sum,
        .sequenceFlag = "running"};
    Query sequenceQuery = {
        .name = "sequence",
        .shape = Query::Shape::Sequence,
        .title = Message("The stones s(k)"),
        .summary = "s(k), the number of ones in the binary forms of 0 to k, for each k in a range",
        .example = "0 15",
        .limits = longRangeLimits(),
        .parameters = rangeParameters(Message("The first k"), "0", Message("The last k"), "1023"),
        .prepare = sequence,
        .checker = [](const Arguments&) { return sequenceChecker(); },
        .signs = {{"s", {}}, {"A000788", {}}}};
    sequenceQuery.parameters.push_back(
        {.name = "fractal",
         .kind = Kind::Flag,
         .label = Message("Fractal"),
         .help = Message("Give the real s(k) − (k+1)·log2(k+1)/2 in place of s(k)"),
         .checked = false});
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
                     .exercise = exercise},
            .chartPresets = {{Message("Is the sum of M(n)³ close to n⁴/16?"),
                              "sum 10000 --y y/(x^4/16) --log-x --zoom 10..10000"},
                             {Message("Is M(n)/n uniform?"), "table 1 10000 --y y/x --histogram 20"}}};
}

}  // namespace fliphop::hopping
