#pragma once

#include "solver/core/table.h"
#include "solver/flipping/strip.h"

namespace fliphop::flipping {

/// Streams N and W(N) for the square boards from side `from` to the strips' size, which is the same for both.
void tabulateWinningMoves(const Strips& strips, std::uint32_t from, const RowSink& sink,
                          const RunContext& context);

}  // namespace fliphop::flipping
