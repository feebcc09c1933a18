#pragma once

#include "solver/core/game.h"
#include "solver/koopa/level.h"

namespace fliphop::koopa {

/// This game's entry in the catalog.
Game game();

/// The level that the arguments of `distance` or `trace` name: "level" or "file", and perhaps "row". Throws
/// InputError, tied to the parameter at fault.
Level requestedLevel(const Arguments& arguments, const RunContext& context,
                     std::int64_t mostCells = kMostCells);

}  // namespace fliphop::koopa
