#pragma once

#include <string_view>
#include <vector>

#include "solver/core/game.h"

namespace fliphop {

/// Every game, in the order of the window's tabs.
const std::vector<Game>& catalog();

/// Throws InputError for an unknown name.
const Game& findGame(std::string_view name);

/// Checks a request and returns its report, with no long work done yet. Throws InputError.
Report prepare(const Request& request);

}  // namespace fliphop
