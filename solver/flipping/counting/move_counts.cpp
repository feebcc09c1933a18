#include "solver/flipping/counting/move_counts.h"

#include <algorithm>
#include <atomic>
#include <functional>

#include "solver/core/parallel.h"
#include "solver/flipping/counting/factors.h"
#include "solver/flipping/counting/run_counter.h"

namespace fliphop::flipping {

std::vector<WinningPair> winningPairs(const Strips& strips, const RunContext& context, Repeats repeatsAcross,
                                      Repeats repeatsUp) {
    std::vector<Factors> factors = Factorizer(strips, context).factorsOf(strips.total());
    const auto countOn = [&](const Strip& strip, Repeats repeats, Nimber Factors::* axis,
                             const RunContext& phase) {
        if (factors.empty()) return std::vector<Wide>();
        const RunCounter counter(strip, valuesOn(factors, axis), phase);
        const RunCounts once = counter.countAll(phase);
        std::vector<Wide> counts(once.begin(), once.end());
        if (repeats.times != 0) {
            const RunCounts again = counter.count({strip.size() + 1 - repeats.discs, strip.size() + 1},
                                                  phase.quiet(phase.threads()));
            for (std::size_t value = 0; value < counts.size(); ++value)
                counts[value] += Wide{again[value]} * repeats.times;
        }
        std::erase_if(factors, [&](const Factors& pair) { return counts[pair.*axis] == 0; });
        return counts;
    };
    std::vector<Wide> across;
    std::vector<Wide> up;
    // The cheaper strip goes first: what it lacks needs no counting on the other.
    if (strips.alike() && repeatsAcross == repeatsUp) {
        across = up = countOn(strips.across, repeatsAcross, &Factors::across, context);
    } else if (const double share = strips.shareAcross(); share < 0.5) {
        across = countOn(strips.across, repeatsAcross, &Factors::across, context.phase(0, share));
        up = countOn(strips.up, repeatsUp, &Factors::up, context.phase(share, 1));
    } else {
        up = countOn(strips.up, repeatsUp, &Factors::up, context.phase(0, 1 - share));
        across = countOn(strips.across, repeatsAcross, &Factors::across, context.phase(1 - share, 1));
    }
    std::vector<WinningPair> pairs;
    for (const Factors& pair : factors)
        if (across[pair.across] != 0 && up[pair.up] != 0)
            pairs.push_back({pair.across, across[pair.across], pair.up, up[pair.up]});
    std::ranges::sort(pairs, {}, &WinningPair::across);
    return pairs;
}

Integer movesOf(const std::vector<WinningPair>& pairs) {
    Integer moves;
    for (const WinningPair& pair : pairs) moves += toInteger(pair.runsAcross) * toInteger(pair.runsUp);
    return moves;
}

Wide countWinningMoves(const Strips& strips, const RunContext& context) {
    return toWide(movesOf(winningPairs(strips, context)));
}

NumberColumn countMovesByValue(const Strips& strips, const RunContext& context) {
    constexpr std::uint64_t kPairsPerProduct = 10;
    const std::uint64_t multiplyingCost = kPairsPerProduct * strips.across.bound() * strips.up.bound();
    const double pairs = strips.across.runCount() + strips.up.runCount();
    const double counted = pairs / (pairs + multiplyingCost);
    const double halfway = strips.alike() ? counted : counted * strips.shareAcross();
    const RunCounts across = RunCounter(strips.across, context).countAll(context.phase(0, halfway));
    const RunCounts up =
        strips.alike() ? across : RunCounter(strips.up, context).countAll(context.phase(halfway, counted));

    const RunContext multiplying = context.phase(counted, 1);
    std::vector moves(threadsFor(multiplyingCost, context), std::vector<Wide>(fieldOf(strips)));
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

}  // namespace fliphop::flipping
