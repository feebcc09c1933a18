#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "solver/flipping/strip.h"

namespace fliphop::flipping {

/// The winning first moves on every board that fits the strips, column by column and each from one row up, in
/// pieces. Precondition: no count passes 64 bits.
void mapWinningMoves(const Strips& strips, const std::function<void(std::vector<std::uint64_t>)>& take,
                     const RunContext& context);

}  // namespace fliphop::flipping
