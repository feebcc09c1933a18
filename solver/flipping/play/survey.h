#pragma once

#include <cstdint>
#include <vector>

#include "solver/flipping/play/board.h"

namespace fliphop::flipping {

/// The winning moves whose upper right disc lies in a region of the board.
struct Survey {
    static constexpr std::size_t kMostListed = 100;

    Rectangle region;
    std::vector<std::uint32_t> counts;  ///< Per disc, row by row from the bottom.
    std::uint64_t total = 0;
    std::uint32_t corners = 0;     ///< The discs whose count is not 0.
    std::uint32_t most = 0;        ///< The highest count.
    std::vector<Rectangle> moves;  ///< All of them, sorted, when there are at most kMostListed; else none.

    /// The counts of a row, from a disc of the region rightwards.
    const std::uint32_t* from(Disc disc) const {
        const Disc first = region.lowerLeft();
        return &counts[std::size_t{disc.y - first.y} * region.width + (disc.x - first.x)];
    }

    /// The number of winning moves with this corner; 0 outside the region.
    std::uint32_t at(Disc corner) const { return region.contains(corner) ? *from(corner) : 0; }
};

/// All of a board of up to 10^6 discs, and of a larger one a patch that holds this disc.
Rectangle patchAround(Disc disc, const Board& board);

/// Precondition: the region lies on the board. Memory is in proportion to its discs.
Survey surveyWinningMoves(const Board& board, const Rectangle& region, const RunContext& context);

}  // namespace fliphop::flipping
