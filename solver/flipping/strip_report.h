#pragma once

#include "solver/core/report.h"

namespace fliphop::flipping {

/// The answer to `nimbers`: the values of a strip's discs, or its prefixes.
Report nimbers(const Arguments& arguments);

}  // namespace fliphop::flipping
