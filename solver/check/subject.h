#pragma once

#include <optional>
#include <string_view>

#include "solver/core/game.h"

// What a user's values are: one of a game's queries that has a checker, with its options.

namespace fliphop {

/// The query that checks tables against a game's others. Its `prepare` checks the arguments.
Query checkQuery(const Game& game);

/// What the arguments of a check say, by "as" or by an option that only one query takes. Throws InputError.
std::optional<Request> askedSubject(const Game& game, const Arguments& arguments);

/// From words such as "flipping table 1 9 --widths cubes". Throws InputError.
Request subjectNamed(const Game& game, std::string_view typed);

/// What a table's heading, or the labels of a row, say.
std::optional<Request> signedSubject(const Game& game, std::string_view heading, std::string_view row);

/// With the options among `arguments` in place of its own, the rest filled in, and no range. Throws
/// InputError for an option that it does not take.
Request completed(const Game& game, const Request& subject, const Arguments& arguments);

}  // namespace fliphop
