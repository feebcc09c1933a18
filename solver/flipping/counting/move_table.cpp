#include "solver/flipping/counting/move_table.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "solver/core/parallel.h"
#include "solver/flipping/counting/factors.h"
#include "solver/flipping/counting/run_counter.h"

namespace fliphop::flipping {
namespace {

/// The runs across, then the runs up.
using BoardCounts = std::array<RunCounts, 2>;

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
        for (const Stretch few : sides.cut(Tally::kDiscs)) {
            context.checkpoint();
            const std::uint32_t rows = few.end - few.first;
            // Looked up first and together, so that their cache misses overlap.
            std::array<std::span<const Factors>, Tally::kDiscs> factors;
            for (std::uint32_t row = 0; row < rows; ++row) {
                factors[row] = m_table.factorsOf(valueOfSquare(m_strips, few.first + row), m_spare[row]);
                __builtin_prefetch(factors[row].data());
            }
            m_across.add(few);
            m_up.add(few);
            for (std::uint32_t row = 0; row < rows; ++row) {
                m_across.drain(row, counts[0]);
                m_up.drain(row, counts[1]);
                column.push(countMoves(factors[row], counts[0], counts[1]));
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

using Counters = std::array<RunCounter, 2>;

/// A few rows need only a few of the values.
Counters countersFor(const Strips& strips, const FactorTable& table, Stretch sides,
                     const RunContext& context) {
    constexpr std::uint32_t kFewRows = 64;
    if (sides.end - sides.first > kFewRows)
        return {RunCounter(strips.across, context), RunCounter(strips.up, context)};
    std::vector<Factors> needed;
    std::vector<Factors> spare;
    for (std::uint32_t side = sides.first; side < sides.end; ++side)
        std::ranges::copy(table.factorsOf(valueOfSquare(strips, side), spare), std::back_inserter(needed));
    return {RunCounter(strips.across, valuesOn(needed, &Factors::across), context),
            RunCounter(strips.up, valuesOn(needed, &Factors::up), context)};
}

/// The counts before each of some consecutive stretches, given those before the first.
std::vector<BoardCounts> countsBefore(std::span<const Stretch> stretches, BoardCounts first,
                                      const Counters& counters, const RunContext& context) {
    std::vector<BoardCounts> counts(stretches.size());
    counts.front() = std::move(first);
    parallelFor(context, 2 * (stretches.size() - 1), [&](std::size_t task, unsigned) {
        counts[task / 2 + 1][task % 2] = counters[task % 2].count(stretches[task / 2], context.quiet());
    });
    for (std::size_t index = 1; index < counts.size(); ++index)
        for (const int axis : {0, 1}) addCounts(counts[index][axis], counts[index - 1][axis]);
    return counts;
}

}  // namespace

// In each round every thread walks one stretch of sides. The counts that it starts from come from the
// faster counter, which does not tell the discs of a stretch apart.
void tabulateWinningMoves(const Strips& strips, std::uint32_t from, const RowSink& sink,
                          const RunContext& context) {
    constexpr std::uint64_t kPairsPerStretch = 1 << 25;
    constexpr std::uint64_t kSlowerThanCounting = 4;
    const Stretch sides{from, strips.across.size() + 1};
    const auto costBefore = [&](std::uint32_t side) {
        return pairCount(strips.across.lengths(), side - 1) + pairCount(strips.up.lengths(), side - 1) +
               std::uint64_t{side} * (strips.across.bound() + strips.up.bound() + 100) / 2;
    };
    const std::uint64_t skipped = costBefore(from);
    const std::uint64_t walked = costBefore(sides.end) - skipped;
    const double caughtUp = static_cast<double>(skipped) / (skipped + kSlowerThanCounting * walked);

    const FactorTable table(strips, context);
    const Counters counters = countersFor(strips, table, sides, context);
    const double halfway = caughtUp * strips.shareAcross();
    BoardCounts reached{counters[0].count({1, from}, context.phase(0, halfway)),
                        counters[1].count({1, from}, context.phase(halfway, caughtUp))};

    const unsigned threads = threadsFor(kSlowerThanCounting * walked, context);
    const RunContext quiet = context.quiet(threads);
    std::vector walkers(threads, TableWalker(strips, table));
    const std::uint64_t rounds = 1 + walked / kPairsPerStretch / threads;
    const std::vector<Stretch> stretches =
        sides.cut(Tally::kDiscs * (1 + (sides.end - from) / (rounds * threads * Tally::kDiscs)));
    for (std::size_t done = 0; done < stretches.size(); done += threads) {
        const auto round =
            std::span(stretches).subspan(done, std::min<std::size_t>(threads, stretches.size() - done));
        std::vector<BoardCounts> counts = countsBefore(round, reached, counters, quiet);
        std::vector<NumberColumn> columns(round.size());
        parallelFor(quiet, round.size(), [&](std::size_t index, unsigned worker) {
            columns[index] = walkers[worker].walk(round[index], counts[index], quiet);
        });
        reached = std::move(counts.back());
        for (std::size_t index = 0; index < round.size(); ++index)
            sink({NumberColumn::counting(round[index].first, columns[index].size()), columns[index]});
        context.advance(caughtUp + (1 - caughtUp) * (costBefore(round.back().end) - skipped) / walked);
    }
}

}  // namespace fliphop::flipping
