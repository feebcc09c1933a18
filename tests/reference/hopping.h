#pragma once

#include <vector>

#include "solver/core/integer.h"

namespace fliphop::hopping::reference {

/// s(k), one binary column at a time.
Integer counterAt(const Integer& k);

/// A whole game, searched with no theory: a stone wins when some hop from it reaches a stone that loses.
struct SearchedGame {
    explicit SearchedGame(int n);

    std::vector<std::int64_t> counters;                  ///< Of each stone that can be reached.
    std::vector<std::vector<std::int64_t>> winningHops;  ///< From each of them.
};

/// The distance from stone k to the next losing counter, from dense tables of every block of the game, which
/// are all applied from its very end.
int distanceToLoser(int n, const Integer& k);

/// M(n), from dense tables.
int bestHop(int n);

}  // namespace fliphop::hopping::reference
