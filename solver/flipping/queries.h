#pragma once

#include "solver/core/game.h"

namespace fliphop::flipping {

/// This game's entry in the catalog.
Game game();

}  // namespace fliphop::flipping
