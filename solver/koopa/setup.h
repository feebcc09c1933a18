#pragma once

#include <cstdint>

#include "solver/core/saved_game.h"
#include "solver/koopa/run.h"

// A saved Koopa game is a level as it was first given, and a move for each cell edited since.
// docs/saved-games.md lists the keys.

namespace fliphop::koopa {

/// The longest row on the Play page.
constexpr std::int64_t kMostPlayCells = 10'000'000;

/// The set-up for the arguments of `distance` or `trace`.
Arguments setupOf(const Arguments& request, const RunContext& context);

/// The move that puts a brick in a cell or takes it out, and that cell again. cellOf throws InputError.
std::string editOf(std::int64_t cell);
std::int64_t cellOf(const SavedMove& edit, std::int64_t cells);

/// Checks a whole saved game, and gives its level as it stands after the current edit. Throws InputError.
Run restore(const SavedGame& game, const RunContext& context);

}  // namespace fliphop::koopa
