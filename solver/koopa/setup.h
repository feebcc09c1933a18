#pragma once

#include <cstdint>

#include "solver/koopa/run.h"
#include "solver/study/chapter.h"

// A Koopa chapter is a level as it was first given, and a move for each cell edited since.
// docs/study-format.md lists the keys.

namespace fliphop::koopa {

/// The longest row on the Play page.
constexpr std::int64_t kMostPlayCells = 10'000'000;

/// The set-up for the arguments of `distance` or `trace`.
Arguments setupOf(const Arguments& request, const RunContext& context);

/// The move that puts a brick in a cell or takes it out, and that cell again. cellOf throws InputError.
std::string editOf(std::int64_t cell);
std::int64_t cellOf(std::string_view edit, std::int64_t cells);

/// The level that a set-up describes. Throws InputError.
Level firstLevel(const Arguments& setup, const RunContext& context);

/// Checks a chapter's edits and frame, and gives its first level as it stands after the current edit. Throws
/// InputError.
Run editedRun(const Level& first, const Chapter& chapter);

}  // namespace fliphop::koopa
