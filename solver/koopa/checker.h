#pragma once

#include <memory>

#include "solver/core/checker.h"
#include "solver/koopa/run.h"

namespace fliphop::koopa {

/// Of distances, by level.
Checker tableChecker();

/// Of the frames of one run. `shown` are the arguments of its trace.
Checker traceChecker(const std::shared_ptr<const Run>& run, const Arguments& shown);

}  // namespace fliphop::koopa
