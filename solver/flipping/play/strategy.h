#pragma once

#include <span>
#include <vector>

#include "solver/flipping/play/board.h"

namespace fliphop::flipping {

/// The allowed lengths of a run that ends at `disc`, rising.
std::span<const std::uint32_t> lengthsEndingAt(const Strip& strip, std::uint32_t disc);

/// Up to `most` of the moves that change the board's value by `change` and whose upper right disc is
/// `corner`, widest first, then tallest first. Precondition: that disc is white.
std::vector<Rectangle> movesWorth(Nimber change, const Board& board, Disc corner, std::size_t most);
inline std::vector<Rectangle> winningMovesAt(const Board& board, Disc corner, std::size_t most) {
    return movesWorth(board.value(), board, corner, most);
}

/// A move that leaves this value. Precondition: it is less than the board's.
Rectangle findMoveTo(Nimber value, const Board& board, const RunContext& context);

/// A winning move: one that ends the game, if there is one. Precondition: board.winning().
Rectangle findWinningMove(const Board& board, const RunContext& context);

/// Precondition: not board.finished().
Rectangle pickRandomMove(const Board& board, Random& random, const RunContext& context);

}  // namespace fliphop::flipping
