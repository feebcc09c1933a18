#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "solver/core/run_context.h"
#include "solver/hopping/block_maps.h"
#include "solver/hopping/sequence.h"

namespace fliphop::hopping {

/// M(n): the first move that forces a win, or 0. Precondition: 1 <= n <= kLongestSolvedHop, and below,
/// kLongestHop.
std::int32_t bestHop(std::int32_t n, const RunContext& context);

/// The same, from a finished search that started on stone 2^anchorLevel(n) − 1.
std::int32_t bestHop(std::int32_t n, const BlockMaps& maps);

/// M(n) for each n, on all threads, handed to `take` in order, a batch at a time.
void bestHops(std::span<const std::int32_t> ns, const std::function<void(std::vector<std::uint64_t>)>& take,
              const RunContext& context);

/// The least depth d at which the first 2^d stones settle M(n), whatever lies beyond them.
int depthNeeded(std::int32_t n, const RunContext& context);

/// The offsets, in rising order, of the stones from which the player to move loses: all from the stone at
/// index `first` to the one at `last`, and the next one after that if it can be reached.
std::vector<std::int64_t> losingOffsets(std::int32_t n, const Stones& stones, std::int64_t first,
                                        std::int64_t last, const RunContext& context);

}  // namespace fliphop::hopping
