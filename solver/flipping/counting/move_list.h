#pragma once

#include <cstdint>

#include "solver/core/table.h"
#include "solver/flipping/strip.h"

namespace fliphop::flipping {

/// Streams the winning first moves as x, y, width and height, sorted in that order, and stops after `limit`.
/// Its time goes with the part of the board that it has to look at, and its memory is bounded.
void listWinningMoves(const Strips& strips, std::uint64_t limit, const RowSink& sink,
                      const RunContext& context);

}  // namespace fliphop::flipping
