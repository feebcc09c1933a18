#pragma once

#include <string>
#include <string_view>

#include "solver/core/run_context.h"
#include "solver/koopa/level.h"

namespace fliphop::koopa {

/// A level is written as a number, in any form that parseInteger takes, or as its row of 0 and 1, which
/// blanks, commas and underscores may group.
enum class Notation { Number, Row };

/// Either notation may be wrapped over lines that end in a backslash. Throws InputError, naming the cause,
/// for anything else and past `mostCells`.
Level parseLevel(std::string_view text, Notation notation, std::int64_t mostCells = kMostCells);

/// The same for a file, or for standard input when the path is "-". A file may hold other things, so it has
/// no sum, and no separator that could start a second level.
Level readLevel(const std::string& path, Notation notation, const RunContext& context,
                std::int64_t mostCells = kMostCells);

}  // namespace fliphop::koopa
