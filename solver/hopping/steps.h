#pragma once

#include "solver/core/query.h"

// The values on the way to M(n), and the checks that lead to them.

namespace fliphop::hopping {

constexpr std::uint64_t kLongestTable = 200'000;
/// The time for M(n) is nearly proportional to n, so the work of a table is the sum of its n.
constexpr std::uint64_t kMostWork = kLongestTable * (kLongestTable + 1) / 2;

Message workLimit();

/// Reads "from" and "to" as a range of n within that work.
Range readHops(const Arguments& arguments);

Request openGame(const Integer& n);
/// In the shortest game from n = 5 up that has the stone.
Request openStone(const Integer& k);

Query losingQuery();
Query depthQuery();

Checker tableChecker();
Checker sequenceChecker();

}  // namespace fliphop::hopping
