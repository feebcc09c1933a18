#pragma once

#include "solver/core/game.h"

namespace fliphop::flipping {

/// W(N) for the rows of a user's table, under the rules in "widths" and "heights".
Checker makeChecker(const Arguments& options);

}  // namespace fliphop::flipping
