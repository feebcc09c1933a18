#include "solver/koopa/queries.h"

#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "solver/core/integer_parser.h"
#include "solver/koopa/distance.h"
#include "solver/koopa/level_reader.h"
#include "solver/koopa/trace.h"

namespace fliphop::koopa {
namespace {

std::vector<Parameter> levelParameters() {
    return {{"level", Parameter::Kind::Positional, "Level",
             "A whole number; in binary, each 1 is a brick and each 0 an empty cell", "39"},
            {"row", Parameter::Kind::Flag, "Row", "Read LEVEL as a row of 0 and 1, leading zeros kept"},
            {"file", Parameter::Kind::Option, "File", "Read LEVEL from this file; - is standard input"}};
}

std::string levelLimits() {
    return fmt::format("{} cells as a row, {} decimal digits as a number", roundNumber(kMostCells),
                       roundNumber(kMostDigits));
}

void requireOneSource(const Arguments& arguments) {
    if (arguments.has("level") && arguments.has("file"))
        throw InputError("give a level or a file that holds one, not both", "file");
}

/// A typed level is checked now. A file is long work, and waits until the rows are asked for.
Report runReport(const Arguments& arguments, std::vector<std::string> columns,
                 void (*write)(const Run&, const RowSink&, const RunContext&)) {
    requireOneSource(arguments);
    if (arguments.has("file"))
        return {std::move(columns), [=](const RowSink& sink, const RunContext& context) {
                    write(Run(requestedLevel(arguments, context)), sink, context);
                }};
    const auto run = std::make_shared<const Run>(requestedLevel(arguments, RunContext(1)));
    return {std::move(columns),
            [=](const RowSink& sink, const RunContext& context) { write(*run, sink, context); }};
}

Report prepareDistance(const Arguments& arguments) {
    return runReport(arguments, {"distance"}, [](const Run& run, const RowSink& sink, const RunContext&) {
        sink(oneCell(run.distance()));
    });
}

Report prepareTrace(const Arguments& arguments) {
    return runReport(arguments, {"frame", "distance"}, trace);
}

Request opensLevel(const Integer& level) {
    return {"koopa", "trace", {{"level", level.get_str()}}};
}

std::vector<std::uint64_t> allDistances(const Range& levels, const RunContext& context) {
    std::vector<std::uint64_t> all;
    all.reserve(levels.count);
    tabulate(
        levels,
        [&](const std::vector<std::uint64_t>& more) { all.insert(all.end(), more.begin(), more.end()); },
        context);
    return all;
}

Chart distanceChart(const Range& levels, const RunContext& context) {
    requireChartable(levels.count, "to");
    std::vector<std::uint64_t> distances = allDistances(levels, context);
    const auto longest = std::ranges::max_element(distances);
    Wide sum = 0;
    for (const std::uint64_t distance : distances) sum += distance;
    const auto level = [&](std::uint64_t row) {
        context.checkpoint();
        return Integer(levels.from + row).get_str();
    };

    Chart chart;
    chart.title = "Koopa distance by level";
    chart.parameters =
        fmt::format("Levels {} to {}", shortened(level(0)), shortened(level(levels.count - 1)));
    chart.xName = "level";
    chart.yName = "distance";
    chart.xTitle = "Level";
    chart.yTitle = "Distance in cells";
    chart.style = Chart::Style::Scatter;
    chart.firstX = levels.from;
    chart.facts = {{"Longest distance", std::to_string(*longest)},
                   {"First reached at level", level(longest - distances.begin())},
                   {"Sum of the distances", toInteger(sum).get_str()}};
    chart.values = NumberColumn(std::move(distances));
    chart.opens = opensLevel;
    return chart;
}

Report prepareTable(const Arguments& arguments) {
    const Range levels = readLongRange(arguments);
    const auto rows = [levels](const RowSink& sink, const RunContext& context) {
        Integer first = levels.from;
        Chunk chunk(2);
        const auto take = [&](std::vector<std::uint64_t> distances) {
            chunk[0] = NumberColumn::counting(first, distances.size());
            first += distances.size();
            chunk[1] = NumberColumn(std::move(distances));
            sink(chunk);
        };
        tabulate(levels, take, context);
    };
    return {{"level", "distance"}, rows, [levels](const RunContext& context) {
                return distanceChart(levels, context);
            }};
}

std::vector<Integer> distancesOf(const std::vector<Integer>& levels, const RunContext& context) {
    if (levels.empty()) return {};
    // A row of the table is far cheaper than a single solve, and no larger than a few of the results.
    constexpr std::uint64_t kWidestGap = 8;
    constexpr std::size_t kLookUpsPerReport = 4096;
    const Integer span = levels.back() - levels.front() + 1;
    const std::vector<std::uint64_t> table =
        span <= kWidestGap * levels.size() ? allDistances({levels.front(), span.get_ui()}, context.quiet())
                                           : std::vector<std::uint64_t>();
    std::vector<Integer> distances;
    distances.reserve(levels.size());
    for (const Integer& level : levels) {
        if (table.empty() || distances.size() % kLookUpsPerReport == 0)
            context.advance(static_cast<double>(distances.size()) / levels.size());
        // The lowest words of two levels differ by as much as the levels do.
        distances.emplace_back(table.empty() ? Run(Level(level)).distance()
                                             : table[level.get_ui() - levels.front().get_ui()]);
    }
    return distances;
}

Checker checker(const Arguments& /*options*/) {
    const auto admit = [](const Integer& level) -> std::uint64_t {
        if (level < 0) throw InputError("levels start at 0");
        return 0;
    };
    return {admit, distancesOf, opensLevel};
}

}  // namespace

Level requestedLevel(const Arguments& arguments, const RunContext& context, std::int64_t mostCells) {
    requireOneSource(arguments);
    const Notation notation = arguments.has("row") ? Notation::Row : Notation::Number;
    if (arguments.has("file"))
        return arguments.read(
            "file", [&](const std::string& path) { return readLevel(path, notation, context, mostCells); });
    return arguments.read("level",
                          [&](std::string_view text) { return parseLevel(text, notation, mostCells); });
}

Game game() {
    return {"koopa",
            "Koopa",
            "A shell bounces round a ring of bricks",
            {{"distance", "How far the shell slides until the last brick breaks", "39", levelLimits(), "",
              levelParameters(), prepareDistance},
             {"trace", "Each frame of the run, with the distance so far", "--row 00101",
              fmt::format("{} characters of frames", roundNumber(kMostTraceCharacters)), "",
              levelParameters(), prepareTrace},
             {"table", "The distance of each level in a range", "0 20", longRangeLimits(),
              "Distance by level", rangeParameters("level", "0", "1000"), prepareTable}},
            checker};
}

}  // namespace fliphop::koopa
