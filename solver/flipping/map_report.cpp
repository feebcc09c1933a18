#include "solver/flipping/map_report.h"

#include <algorithm>
#include <utility>

#include "solver/flipping/board_rules.h"
#include "solver/flipping/counting/move_map.h"
#include "solver/series/listing.h"

namespace fliphop::flipping {
namespace {

constexpr double kSolvingShare = 0.1;

/// The number of runs on a strip of 1, 2, … discs.
std::vector<double> runsUpTo(const Strip& strip) {
    std::vector<double> runs(strip.size());
    std::size_t fitting = 0;
    double sum = 0;
    for (std::uint32_t disc = 1; disc <= strip.size(); ++disc) {
        if (fitting < strip.lengths().size() && strip.lengths()[fitting] == disc) ++fitting;
        runs[disc - 1] = sum += fitting;
    }
    return runs;
}

/// All but its values.
Grid emptyGrid(const Strips& strips, const BoardRules& rules, bool shares) {
    Grid grid = {.columns = strips.across.size(),
                 .rows = strips.up.size(),
                 .valueName = Message::plain("W"),
                 .shareName = Message("share"),
                 .zeroName = Message("The first player loses"),
                 .valueTitle = shares ? Message("Share that wins") : Message("Winning first moves"),
                 .opens = [rules](std::uint32_t column, std::uint32_t row) {
                     return rules.open(BoardSize{column + 1, row + 1}.text());
                 }};
    if (!shares) return grid;
    grid.perColumn = runsUpTo(strips.across);
    grid.perRow = runsUpTo(strips.up);
    return grid;
}

Chart mapChart(BoardSize size, const BoardRules& rules, bool shares, const RunContext& context) {
    const Strips strips = rules.solve(size, context.phase(0, kSolvingShare));
    Grid grid = emptyGrid(strips, rules, shares);
    grid.values.reserve(grid.columns * grid.rows);
    std::size_t lost = 0;
    mapWinningMoves(
        strips,
        [&](const std::vector<std::uint64_t>& more) {
            grid.values.insert(grid.values.end(), more.begin(), more.end());
            lost += std::ranges::count(more, 0);
        },
        context.phase(kSolvingShare, 1));
    std::vector<Fact> facts = {{countName(size.text()), std::to_string(grid.values.back())},
                               {Message("Boards that the first player loses"), std::to_string(lost)}};
    return {.title = shares ? Message("The share of first moves that win")
                            : Message("Winning first moves on every board"),
            .rules = rules.label(),
            .xName = Message("columns"),
            .yName = Message("rows"),
            .xTitle = Message("Columns"),
            .yTitle = Message("Rows"),
            .grid = std::move(grid),
            .facts = std::move(facts)};
}

}  // namespace

Report boardMap(const Arguments& arguments) {
    const BoardSize size =
        arguments.read("size", [](std::string_view text) { return BoardSize::parse(text); });
    if (const std::uint64_t boards = std::uint64_t{size.columns} * size.rows; boards > kMostMappedBoards)
        throw InputError(Message("%1 boards are too many for a map: the limit is %2", boards,
                                 roundNumber(kMostMappedBoards)),
                         "size");
    const BoardRules rules = BoardRules::read(arguments);
    rules.requireSize(size, kMostMappedBoards, "size");
    const bool shares = arguments.has("share");
    std::vector<std::string> columns = {"columns", "rows", "W"};
    if (shares) columns.emplace_back("share");
    return {.columns = columns,
            .rows =
                [=](const RowSink& sink, const RunContext& context) {
                    const Strips strips = rules.solve(size, context.phase(0, kSolvingShare));
                    const Grid grid = emptyGrid(strips, rules, shares);
                    std::size_t done = 0;
                    mapWinningMoves(
                        strips,
                        [&](std::vector<std::uint64_t> more) {
                            const std::size_t first = std::exchange(done, done + more.size());
                            sink(cellRows(grid, first, std::move(more)));
                        },
                        context.phase(kSolvingShare, 1));
                },
            .chart = [=](const RunContext& context) { return mapChart(size, rules, shares, context); }};
}

}  // namespace fliphop::flipping
