#pragma once

#include "solver/core/table.h"
#include "solver/flipping/solving/period.h"
#include "solver/flipping/strip.h"

namespace fliphop::flipping {

/// The winning first moves whose runs have the values `across` and `up`.
struct WinningPair {
    Nimber across;
    Wide runsAcross;
    Nimber up;
    Wide runsUp;
};

/// Each pair of values that wins and has runs on both strips, in order of the value across.
std::vector<WinningPair> winningPairs(const Strips& strips, const RunContext& context,
                                      Repeats repeatsAcross = {}, Repeats repeatsUp = {});

/// The number of moves that the pairs stand for.
Integer movesOf(const std::vector<WinningPair>& pairs);

/// The number of first moves that win.
Wide countWinningMoves(const Strips& strips, const RunContext& context);

/// The number of first moves that change the board's value by 0, 1, 2, …, as far as the last value that
/// occurs or the board's own. Precondition: both strips' bounds are at most 65536.
NumberColumn countMovesByValue(const Strips& strips, const RunContext& context);

}  // namespace fliphop::flipping
