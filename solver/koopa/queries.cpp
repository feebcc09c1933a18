#include "solver/koopa/queries.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <memory>

#include "solver/core/integer_parser.h"
#include "solver/koopa/checker.h"
#include "solver/koopa/distance.h"
#include "solver/koopa/level_reader.h"
#include "solver/koopa/setup.h"
#include "solver/koopa/teacher.h"
#include "solver/koopa/trace.h"

namespace fliphop::koopa {
namespace {

std::vector<Parameter> levelParameters() {
    return {{"level", Parameter::Kind::Positional, Message("Level"),
             Message("A whole number; in binary, each 1 is a brick and each 0 an empty cell"), "39"},
            {"row", Parameter::Kind::Flag, Message("Row"),
             Message("Read LEVEL as a row of 0 and 1, leading zeros kept")},
            {"file", Parameter::Kind::Option, Message("File"),
             Message("Read LEVEL from this file; - is standard input")}};
}

std::string levelLimits() {
    return fmt::format("{} cells as a row, {} decimal digits as a number", roundNumber(kMostCells),
                       roundNumber(kMostDigits));
}

void requireOneSource(const Arguments& arguments) {
    if (arguments.has("level") && arguments.has("file"))
        throw InputError(Message("give a level or a file that holds one, not both"), "file");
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
    std::vector<std::uint64_t> distances = allDistances(levels, context);
    const auto longest = std::ranges::max_element(distances);
    Wide sum = 0;
    for (const std::uint64_t distance : distances) sum += distance;
    const auto level = [&](std::uint64_t row) {
        context.checkpoint();
        return Integer(levels.from + row).get_str();
    };

    Chart chart;
    chart.title = Message("Koopa distance by level");
    chart.parameters =
        Message("Levels run from %1 to %2", shortened(level(0)), shortened(level(levels.count - 1)));
    chart.xName = Message("level");
    chart.yName = Message("distance");
    chart.xTitle = Message("Level");
    chart.yTitle = Message("Distance in cells");
    chart.style = Chart::Style::Scatter;

    chart.facts = {{Message("Longest distance"), std::to_string(*longest)},
                   {Message("First reached at level"), level(longest - distances.begin())},
                   {Message("Sum of the distances"), toInteger(sum).get_str()}};
    chart.remarks = {Message("The longest distance is %1", *longest)};
    chart.points = {levels.from, NumberColumn(std::move(distances))};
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
    return {.columns = {"level", "distance"},
            .rows = rows,
            .chart = [levels](const RunContext& context) { return distanceChart(levels, context); },
            .chartRefusal = tooManyToChart(levels.count, "to"),
            .solved = [rows](const RunContext&) { return RowSource(rows); }};
}

Message nameOf(const Arguments& setup) {
    if (setup.has("level")) return Message("Koopa level %1", setup.brief("level"));
    if (setup.has("row")) return Message("Koopa row %1", setup.brief("row"));
    return Message("Koopa random level %1", setup.brief("seed"));
}

Opening openTrace(const Arguments& arguments, const RunContext& context) {
    return {
        setupOf(arguments, context),
        {},
        arguments.has("frame") ? arguments.number("frame", 0, std::numeric_limits<std::int64_t>::max()) : 0};
}

Checker checkTrace(const Arguments& arguments) {
    if (!arguments.has("level"))
        throw InputError(Message("give the level whose frames these are, as in --as trace 39"), "as");
    return traceChecker(std::make_shared<Run>(requestedLevel(arguments, RunContext(1), kMostPlayCells)),
                        arguments);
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
    const Query distanceQuery = {.name = "distance",
                                 .kind = Query::Kind::Position,
                                 .summary = "How far the shell slides until the last brick breaks",
                                 .example = "39",
                                 .limits = levelLimits(),
                                 .parameters = levelParameters(),
                                 .prepare = prepareDistance,
                                 .opening =
                                     [](const Arguments& arguments, const RunContext& context) {
                                         return Opening{setupOf(arguments, context), {{kAnalysis, {}}}};
                                     },
                                 .takesMany = true};
    Query traceQuery = {.name = "trace",
                        .kind = Query::Kind::Position,
                        .summary = "Each frame of the run, with the distance so far",
                        .example = "--row 00101",
                        .limits = fmt::format("{} characters of frames", roundNumber(kMostTraceCharacters)),
                        .parameters = levelParameters(),
                        .prepare = prepareTrace,
                        .opening = openTrace,
                        .checker = checkTrace};
    traceQuery.parameters.push_back(
        {"frame", Parameter::Kind::PictureOption, Message("Frame"), Message("Show the run at this frame")});
    const Query tableQuery = {
        .name = "table",
        .shape = Query::Shape::Sequence,
        .title = Message("Distance by level"),
        .summary = "The distance of each level in a range",
        .example = "0 20",
        .limits = longRangeLimits(),
        .parameters = rangeParameters(Message("The first level"), "0", Message("The last level"), "1000"),
        .prepare = prepareTable,
        .checker = [](const Arguments&) { return tableChecker(); }};
    return {.name = "koopa",
            .title = Message("Koopa"),
            .summary = Message("A shell bounces round a ring of bricks"),
            .queries = {distanceQuery, traceQuery, tableQuery},
            .play = {.firstSetup = {{"level", "39"}},
                     .spellMove = [](std::string_view edit) { return editOf(cellOf(edit, kMostPlayCells)); },
                     .name = nameOf,
                     .views = {kAnalysis, "ring", "diagram"},
                     .hasFrames = true,
                     .wordMove = [](std::string_view edit) { return Message("Cell %1", edit); },
                     .questions = {{Message("Predict the Distance"), {"distance"}}},
                     .teacher =
                         [](const Chapter& chapter, const RunContext& context) {
                             return teacherOf(std::make_shared<Run>(
                                 editedRun(firstLevel(chapter.setup, context), chapter)));
                         },
                     .exercise = exercise},
            .chartPresets = {
                {Message("Which levels set records?"), "table 0 2^20-1 --only records --log-x"},
                {Message("What are the mean and the longest run of 20-bit levels, and which levels tie?"),
                 "table 2^19 2^20-1 --summary"}}};
}

}  // namespace fliphop::koopa
