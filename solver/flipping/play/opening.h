#pragma once

#include "solver/core/game.h"

namespace fliphop::flipping {

/// The flipping game as a study sees it. In its View, "zoom" is the left, bottom, width and height of what is
/// in view, in discs; "corner" is a disc; and "preview" and "hint" are moves.
Play play();

/// The board of `moves`, with its analysis. A large one is seen from close to a winning move, as they show
/// only then.
Opening openWithWinningMoves(const Arguments& arguments, const RunContext& context);

}  // namespace fliphop::flipping
