#pragma once

#include "solver/core/game.h"

namespace fliphop::koopa {

/// This game's entry in the catalog.
Game game();

}  // namespace fliphop::koopa
