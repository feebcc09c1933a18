#pragma once

#include "solver/core/game.h"

namespace fliphop::flipping {

/// W(N) for the rows of a user's table, under the rules in "widths" and "heights".
Checker tableChecker(const Arguments& options);

/// Of the values of a strip's discs under "rule", or of its "prefixes".
Checker stripChecker(const Arguments& options);

}  // namespace fliphop::flipping
