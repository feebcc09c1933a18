#include "solver/flipping/counting/move_counts.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <functional>
#include <utility>

#include "solver/core/parallel.h"
#include "solver/flipping/counting/factors.h"
#include "solver/flipping/counting/run_counter.h"

namespace fliphop::flipping {
namespace {

/// The runs of both strips, by value.
struct BoardCounts {
    RunCounts across;
    RunCounts up;
};

/// The share of a board's pairs that belong to the strip across.
double shareAcross(const Strips& strips) {
    const double across = pairCount(strips.across.lengths(), strips.across.size());
    return across / (across + pairCount(strips.up.lengths(), strips.up.size()) + 1);
}

Nimber valueOfSquare(const Strips& strips, std::uint32_t side) {
    return nimProduct(strips.across.prefix(side), strips.up.prefix(side));
}

/// One thread's walk along the square boards, with running counts.
class TableWalker {
public:
    TableWalker(const Strips& strips, const FactorTable& table)
        : m_strips(strips), m_table(table), m_across(strips.across), m_up(strips.up) {}

    /// W(N) for the sides in a stretch. Takes the counts from before the stretch to its end.
    NumberColumn walk(Stretch sides, BoardCounts& counts, const RunContext& context) {
        NumberColumn column;
        for (std::uint32_t first = sides.first; first < sides.end; first += Tally::kDiscs) {
            context.checkpoint();
            const Stretch few{first, std::min(first + Tally::kDiscs, sides.end)};
            // Looked up first and together, so that their cache misses overlap.
            std::array<std::span<const Factors>, Tally::kDiscs> factors;
            for (std::uint32_t row = 0; first + row < few.end; ++row) {
                factors[row] = m_table.factorsOf(valueOfSquare(m_strips, first + row), m_spare[row]);
                __builtin_prefetch(factors[row].data());
            }
            m_across.add(few);
            m_up.add(few);
            for (std::uint32_t row = 0; first + row < few.end; ++row) {
                m_across.drain(row, counts.across);
                m_up.drain(row, counts.up);
                column.push(countMoves(factors[row], counts.across, counts.up));
            }
        }
        return column;
    }

private:
    const Strips& m_strips;
    const FactorTable& m_table;
    Tally m_across;
    Tally m_up;
    std::array<std::vector<Factors>, Tally::kDiscs> m_spare;
};

/// A counter for one strip of a table. A few rows need only a few of the values.
RunCounter counterFor(const Strips& strips, Nimber Factors::*axis, const FactorTable& table, Stretch sides,
                      const RunContext& context) {
    constexpr std::uint32_t kFewRows = 64;
    const Strip& strip = axis == &Factors::across ? strips.across : strips.up;
    if (sides.end - sides.first > kFewRows) return {strip, context};
    std::vector<Factors> needed;
    std::vector<Factors> spare;
    for (std::uint32_t side = sides.first; side < sides.end; ++side)
        std::ranges::copy(table.factorsOf(valueOfSquare(strips, side), spare), std::back_inserter(needed));
    return {strip, valuesOn(needed, axis), context};
}

}  // namespace

Wide countWinningMoves(const Strips& strips, const RunContext& context) {
    std::vector<Factors> factors = Factorizer(strips, context).factorsOf(strips.total());
    const auto countOn = [&](const Strip& strip, Nimber Factors::*axis, const RunContext& phase) {
        if (factors.empty()) return RunCounts();
        RunCounts counts = RunCounter(strip, valuesOn(factors, axis), phase).countAll(phase);
        std::erase_if(factors, [&](const Factors& pair) { return counts[pair.*axis] == 0; });
        return counts;
    };
    // The cheaper strip goes first: what it lacks needs no counting on the other.
    BoardCounts counts;
    if (strips.across.size() == strips.up.size() && strips.across.lengths() == strips.up.lengths()) {
        counts.across = counts.up = countOn(strips.across, &Factors::across, context);
    } else if (const double share = shareAcross(strips); share < 0.5) {
        counts.across = countOn(strips.across, &Factors::across, context.phase(0, share));
        counts.up = countOn(strips.up, &Factors::up, context.phase(share, 1));
    } else {
        counts.up = countOn(strips.up, &Factors::up, context.phase(0, 1 - share));
        counts.across = countOn(strips.across, &Factors::across, context.phase(1 - share, 1));
    }
    return countMoves(factors, counts.across, counts.up);
}

NumberColumn countMovesByValue(const Strips& strips, const RunContext& context) {
    const double pairs = pairCount(strips.across.lengths(), strips.across.size()) +
                         pairCount(strips.up.lengths(), strips.up.size());
    const std::uint64_t products = std::uint64_t{strips.across.bound()} * strips.up.bound();
    const double counted = pairs / (pairs + 10.0 * products);
    const double halfway = counted * shareAcross(strips);
    const RunCounts across = RunCounter(strips.across, context).countAll(context.phase(0, halfway));
    const RunCounts up = RunCounter(strips.up, context).countAll(context.phase(halfway, counted));

    const RunContext multiplying = context.phase(counted, 1);
    std::vector<std::vector<Wide>> moves(threadsFor(10 * products, context),
                                         std::vector<Wide>(fieldOf(strips)));
    std::atomic<std::size_t> done = 0;
    parallelFor(context.quiet(moves.size()), across.size(), [&](std::size_t value, unsigned worker) {
        multiplying.advance(static_cast<double>(done++) / across.size());
        const std::uint64_t runs = across[value];
        if (runs == 0) return;
        const std::vector<Nimber> multiples = nimMultiples(value, up.size());
        for (std::size_t other = 0; other < up.size(); ++other)
            moves[worker][multiples[other]] += Wide{runs} * up[other];
    });
    std::vector<Wide>& sums = moves.front();
    for (std::size_t worker = 1; worker < moves.size(); ++worker)
        std::ranges::transform(sums, moves[worker], sums.begin(), std::plus());
    while (sums.size() > strips.total() + 1 && sums.back() == 0) sums.pop_back();
    NumberColumn column;
    for (const Wide sum : sums) column.push(sum);
    return column;
}

// In each round every thread walks one stretch of sides. The counts that it starts from come from the
// faster counter, which does not tell the discs of a stretch apart.
void tabulateWinningMoves(const Strips& strips, std::uint32_t from, const RowSink& sink,
                          const RunContext& context) {
    constexpr std::uint64_t kPairsPerStretch = 1 << 25;
    constexpr double kCountingCost = 0.3;
    const std::uint32_t end = strips.across.size() + 1;
    const auto pairsBefore = [&](std::uint32_t side) {
        return pairCount(strips.across.lengths(), side - 1) + pairCount(strips.up.lengths(), side - 1) +
               std::uint64_t{side} * (strips.across.bound() + strips.up.bound() + 100) / 2;
    };
    const std::uint64_t skipped = pairsBefore(from);
    const std::uint64_t walked = pairsBefore(end) - skipped;
    const double caughtUp = kCountingCost * skipped / (kCountingCost * skipped + walked);

    const FactorTable table(strips, context);
    const RunCounter across = counterFor(strips, &Factors::across, table, {from, end}, context);
    const RunCounter up = counterFor(strips, &Factors::up, table, {from, end}, context);
    const auto advance = [&](BoardCounts counts, Stretch sides, const RunContext& phase) {
        const double share = shareAcross(strips);
        std::ranges::transform(counts.across, across.count(sides, phase.phase(0, share)),
                               counts.across.begin(), std::plus());
        std::ranges::transform(counts.up, up.count(sides, phase.phase(share, 1)), counts.up.begin(),
                               std::plus());
        return counts;
    };
    BoardCounts reached = advance({RunCounts(strips.across.bound()), RunCounts(strips.up.bound())}, {1, from},
                                  context.phase(0, caughtUp));

    const RunContext quiet = context.quiet(threadsFor(10 * walked, context));
    std::vector<TableWalker> walkers(quiet.threads(), TableWalker(strips, table));
    const std::uint64_t stretches = quiet.threads() * (1 + walked / kPairsPerStretch / quiet.threads());
    const std::uint32_t sidesEach = Tally::kDiscs * (1 + (end - from) / stretches / Tally::kDiscs);
    while (from < end) {
        std::vector<Stretch> round;
        std::vector<BoardCounts> counts;
        for (; round.size() < walkers.size() && from < end; from = round.back().end) {
            counts.push_back(round.empty() ? reached : advance(counts.back(), round.back(), quiet));
            round.push_back({from, std::min(from + sidesEach, end)});
        }
        std::vector<NumberColumn> columns(round.size());
        parallelFor(quiet, round.size(), [&](std::size_t index, unsigned worker) {
            columns[index] = walkers[worker].walk(round[index], counts[index], quiet);
        });
        reached = std::move(counts.back());
        for (std::size_t index = 0; index < round.size(); ++index)
            sink({NumberColumn::counting(round[index].first, columns[index].size()), columns[index]});
        context.advance(caughtUp + (1 - caughtUp) * (pairsBefore(from) - skipped) / walked);
    }
}

}  // namespace fliphop::flipping
