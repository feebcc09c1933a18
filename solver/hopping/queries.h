#pragma once

#include "solver/core/game.h"

namespace fliphop::hopping {

/// This game's entry in the catalog.
Game game();

}  // namespace fliphop::hopping
