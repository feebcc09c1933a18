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

/// Reads a query as it would be typed, such as "flipping table 1 100 --widths cubes". Without the name of a
/// game it is one of `game`'s. Throws InputError.
Request parseRequest(std::string_view line, std::string_view game);
/// The line that parseRequest reads.
std::string spellRequest(const Request& request);

/// The series that a chart draws: its own, and then each that "with" names. Throws InputError.
std::vector<Request> seriesRequests(const Request& chart);

/// The one check of a request, for every caller: its names, and then its values. It does no long work.
/// Returns the report, which is empty for a query that checks a table or makes a study. Throws InputError.
Report prepare(const Request& request);

}  // namespace fliphop
