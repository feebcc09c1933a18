#pragma once

#include <cstdint>
#include <vector>

#include "solver/flipping/play/discs.h"

namespace fliphop::flipping {

/// Part of a board, summed up in square tiles of `step` discs a side, which start at its lower left. Those in
/// the top row and the right column may be cut short. With a step of 1 the tiles are the discs.
struct Tiles {
    static constexpr std::uint8_t kWhite = 1;  ///< The tile's upper right disc is white.
    static constexpr std::uint8_t kMixed = 2;  ///< It holds both colours.

    std::uint32_t columns = 0;
    std::uint32_t rows = 0;
    std::vector<std::uint8_t> shades;  ///< Row by row from the bottom.
};

/// Takes time in proportion to the tiles plus the outline, however many discs the region holds.
Tiles tile(const Outline& outline, const Rectangle& region, std::uint32_t step);

}  // namespace fliphop::flipping
