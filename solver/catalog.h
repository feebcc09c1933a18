#pragma once

#include <string_view>
#include <vector>

#include "solver/core/game.h"

namespace fliphop {

/// Every game, in the order of the window's tabs.
const std::vector<Game>& catalog();

/// These throw InputError for an unknown name.
const Game& findGame(std::string_view name);
const Query& findQuery(const Request& request);

/// The one check of a request, for every caller: its names, and then its values. It does no long work.
/// Returns the report, which is empty for a query that checks a table or makes a study. Throws InputError.
Report prepare(const Request& request);

}  // namespace fliphop
