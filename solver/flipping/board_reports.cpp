#include "solver/flipping/board_reports.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "solver/core/query.h"
#include "solver/flipping/board_rules.h"
#include "solver/flipping/counting/move_counts.h"
#include "solver/flipping/counting/move_list.h"
#include "solver/flipping/counting/move_table.h"
#include "solver/flipping/counting/run_counter.h"

namespace fliphop::flipping {
namespace {

constexpr std::uint64_t kLargestLimit = 1'000'000'000'000'000'000;
/// Products of larger values are spread over 2^32 nimbers.
constexpr Nimber kMostChartedBound = 65536;

/// The share of a job's time that solving its strips takes, when some values or all of them are counted next.
constexpr double kSolvingBeforeSome = 0.65;
constexpr double kSolvingBeforeAll = 0.2;

struct Board {
    BoardSize size;
    BoardRules rules;

    Message inWords() const { return Message("The board is %1 × %2", size.columns, size.rows); }
};

Board readBoard(const Arguments& arguments) {
    Board board{arguments.read("size", [](std::string_view text) { return BoardSize::parse(text); }),
                BoardRules::read(arguments)};
    board.rules.requireSize(board.size, kMostSide, "size");
    return board;
}

/// A board that is only counted. A side under a finite set of lengths may be far longer than others.
class CountedBoard {
public:
    explicit CountedBoard(const Arguments& arguments) : m_rules(BoardRules::read(arguments)) {
        const auto most = [](const Rule& rule) { return isSearchable(rule) ? kMostPeriodicSide : kMostSide; };
        m_size = arguments.read("size", [&](std::string_view text) {
            return LongSize::parse(text, most(m_rules.widths), most(m_rules.heights));
        });
        if (!isSearchable(m_rules.widths)) m_rules.widths.requireSide(m_size.columns, kMostSide, "size");
        if (!isSearchable(m_rules.heights)) m_rules.heights.requireSide(m_size.rows, kMostSide, "size");
    }

    std::vector<WinningPair> pairs(const RunContext& context) const {
        const RunContext searching = context.quiet(context.threads());
        const Shortened across = shorten(m_rules.widths, m_size.columns, "size", searching);
        const Shortened up = shorten(m_rules.heights, m_size.rows, "size", searching);
        const Strips strips = m_rules.solve({across.size, up.size}, context.phase(0, kSolvingBeforeSome));
        return winningPairs(strips, context.phase(kSolvingBeforeSome, 1), across.repeats, up.repeats);
    }

    Fact count(const RunContext& context) const {
        return {countName(m_size.text()), movesOf(pairs(context)).get_str()};
    }

    std::optional<InputError> tooLargeToChart() const {
        try {
            m_rules.widths.requireSide(m_size.columns, kMostTabledSide, "size");
            m_rules.heights.requireSide(m_size.rows, kMostTabledSide, "size");
            return std::nullopt;
        } catch (const InputError& error) {
            return InputError(Message("for a chart, %1", error.message()), error.parameter());
        }
    }

private:
    BoardRules m_rules;
    LongSize m_size;
};

Strips chartedStrips(const Board& board, const RunContext& context) {
    Strips strips = board.rules.solve(board.size, context);
    if (std::max(strips.across.bound(), strips.up.bound()) > kMostChartedBound)
        throw InputError(
            Message("this board's moves have too many values for a chart: strip values must stay below %1",
                    kMostChartedBound),
            "size");
    return strips;
}

Chart moveValueChart(const Board& board, const RunContext& context) {
    const Strips strips = chartedStrips(board, context.phase(0, kSolvingBeforeAll));
    Chart chart{.title = Message("First moves by their value"),
                .parameters = board.inWords(),
                .rules = board.rules.label(),
                .xName = Message::plain("a ⊗ b"),
                .yName = Message("moves"),
                .xTitle = Message("Value of the move, a ⊗ b"),
                .yTitle = Message("First moves"),
                .style = Chart::Style::Bars,
                .points = {0, countMovesByValue(strips, context.phase(kSolvingBeforeAll, 1))},
                .marked = strips.total(),
                .markedLabel = Message("Winning value %1", strips.total())};
    const Wide moves = Wide{strips.across.runCount()} * strips.up.runCount();
    chart.facts = {{countName(board.size.text()), chart.points.values.at(strips.total()).get_str()},
                   {Message("Value of the board"),
                    fmt::format("{} ⊗ {} = {}", strips.across.total(), strips.up.total(), strips.total())},
                   {Message("Legal first moves"), toInteger(moves).get_str()}};
    chart.remarks = {asEquation(chart.facts.front())};
    return chart;
}

Chart pairChart(const Board& board, const RunContext& context) {
    const Strips strips = chartedStrips(board, context.phase(0, kSolvingBeforeAll));
    const auto countRuns = [&](const Strip& strip, const RunContext& phase) {
        RunCounts counts = RunCounter(strip, phase).countAll(phase);
        counts.resize(std::max(strips.across.bound(), strips.up.bound()));
        return counts;
    };
    RunCounts across = countRuns(strips.across, context.phase(kSolvingBeforeAll, 0.5));
    PairedBars up = {Message("Runs across"),
                     Message("Runs up"),
                     Message::plain("b"),
                     Message("up"),
                     Message("up at a"),
                     countRuns(strips.up, context.phase(0.5, 0.9)),
                     {}};
    const std::vector<WinningPair> pairs = winningPairs(strips, context.phase(0.9, 1));
    for (const WinningPair& pair : pairs) up.pairs.emplace_back(pair.across, pair.up);
    const Fact wins = {countName(board.size.text()), movesOf(pairs).get_str()};
    return {.title = Message("The pairs of values that win"),
            .parameters = board.inWords(),
            .rules = board.rules.label(),
            .xName = Message::plain("a"),
            .yName = Message("across"),
            .xTitle = Message("Value of a run"),
            .yTitle = Message("Runs"),
            .style = Chart::Style::Bars,
            .points = {0, NumberColumn(std::move(across))},
            .facts = {wins,
                      {Message("Value of the board"), std::to_string(strips.total())},
                      {Message("Pairs"), std::to_string(up.pairs.size())}},
            .remarks = {Message("A pair wins when a ⊗ b = %1", strips.total()), asEquation(wins)},
            .paired = up};
}

/// The number of (position, length) pairs across, and up.
std::array<std::uint64_t, 2> runCounts(const Board& board) {
    return {pairCount(board.rules.widths.lengthsUpTo(board.size.columns), board.size.columns),
            pairCount(board.rules.heights.lengthsUpTo(board.size.rows), board.size.rows)};
}

void listAllMoves(const Board& board, const RowSink& sink, const RunContext& context) {
    constexpr double kSolved = 0.02;
    constexpr double kCounted = 0.03;
    const std::string most = roundNumber(kMostListedMoves);
    try {
        const auto runs = runCounts(board);
        if (Wide{runs[0]} * runs[1] > kMostThinMoves)
            board.rules.requireSize(board.size, kMostListedSide, "size");
    } catch (const InputError& error) {
        throw InputError(Message("for a whole list, %1; add a --limit of at most %2", error.message(), most),
                         error.parameter());
    }
    const Strips strips = board.rules.solve(board.size, context.phase(0, kSolved));
    const Wide moves = countWinningMoves(strips, context.phase(kSolved, kCounted));
    if (moves > kMostListedMoves)
        throw InputError(Message("%1 winning moves are too many to list; add a --limit of at most %2",
                                 toInteger(moves).get_str(), most),
                         "size");
    listWinningMoves(strips, moves, sink, context.phase(kCounted, 1));
}

}  // namespace

Report countReport(const Arguments& arguments) {
    const CountedBoard board(arguments);
    return {{"count"},
            [board](const RowSink& sink, const RunContext& context) {
                sink(oneCell(movesOf(board.pairs(context))));
            },
            [arguments](const RunContext& context) { return moveValueChart(readBoard(arguments), context); },
            board.tooLargeToChart(),
            [board](const RunContext& context) { return board.count(context); }};
}

Report pairsReport(const Arguments& arguments) {
    const CountedBoard board(arguments);
    const auto rows = [board](const RowSink& sink, const RunContext& context) {
        std::array<NumberColumn, 4> columns;
        for (const WinningPair& pair : board.pairs(context)) {
            columns[0].push(pair.across);
            columns[1].push(pair.runsAcross);
            columns[2].push(pair.up);
            columns[3].push(pair.runsUp);
        }
        sink(Chunk(columns.begin(), columns.end()));
    };
    return {{"a", "across", "b", "up"},
            rows,
            [arguments](const RunContext& context) { return pairChart(readBoard(arguments), context); },
            board.tooLargeToChart()};
}

Report movesReport(const Arguments& arguments) {
    const Board board = readBoard(arguments);
    const std::uint64_t limit =
        arguments.has("limit") ? arguments.number("limit", 0, kLargestLimit) : kLargestLimit;
    return {{"x", "y", "width", "height"}, [board, limit](const RowSink& sink, const RunContext& context) {
                if (limit == 0) return;
                if (limit > kMostListedMoves) return listAllMoves(board, sink, context);
                // A row takes about as long to write as solving takes for this many pairs.
                constexpr double kPairsPerRow = 1000;
                const auto runs = runCounts(board);
                const double work = runs[0] + runs[1];
                const double solved = work / (work + kPairsPerRow * limit + 1);
                listWinningMoves(board.rules.solve(board.size, context.phase(0, solved)), limit, sink,
                                 context.phase(solved, 1));
            }};
}

Report tableReport(const Arguments& arguments) {
    const Range range = readRange(arguments, 1, kMostSide);
    const BoardRules rules = BoardRules::read(arguments);
    const std::uint32_t from = toUnsigned(range.from);
    const std::uint32_t to = from + range.count - 1;
    rules.requireSize({to, to}, kMostSide, "to");
    try {
        rules.requireSize({to, to}, kMostTabledSide, "to");
    } catch (const InputError& error) {
        const std::uint32_t few =
            std::min(rules.widths.longestSide(), rules.heights.longestSide()) / (kMostSide / kMostHighRows);
        if (range.count > few)
            throw InputError(
                Message("for a table of more than %1 rows, %2", roundNumber(few), error.message()), "to");
    }
    const auto rows = [=](const RowSink& sink, const RunContext& context) {
        const double solved = kSolvingBeforeAll / (1 + 3.0 * (to - from) / to);
        tabulateWinningMoves(rules.solve({to, to}, context.phase(0, solved)), from, sink,
                             context.phase(solved, 1));
    };
    const auto chart = [=](const RunContext& context) {
        Chart made{.title = Message("Winning first moves"),
                   .parameters = rangeText("N", range),
                   .rules = rules.label(),
                   .xName = Message::plain("N"),
                   .yName = Message::plain("W(N)"),
                   .xTitle = Message("Board side N"),
                   .yTitle = Message("Winning first moves W(N)"),
                   .style = Chart::Style::Scatter,
                   .points = {from, collectColumn(rows, 1, context)},
                   .opens = [rules](const Integer& side) { return rules.open(side.get_str()); }};
        made.facts = {
            {countName(std::to_string(to)), made.points.values.at(to - from).get_str()},
            {Message("Boards that the first player loses"), std::to_string(countZeros(made.points.values))}};
        made.remarks = {asEquation(made.facts.front())};
        return made;
    };
    return {{"N", "W(N)"}, rows, chart};
}

}  // namespace fliphop::flipping
