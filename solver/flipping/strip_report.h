#pragma once

#include "solver/core/report.h"

namespace fliphop::flipping {

class Strip;

/// The values of these discs of a strip, or the prefixes that end at them.
NumberColumn stripValues(const Strip& strip, const NumberColumn& discs, bool prefixes);

/// The answer to `nimbers`: the values of a strip's discs, or its prefixes.
Report nimbers(const Arguments& arguments);

/// The answer to `period`.
Report period(const Arguments& arguments);

}  // namespace fliphop::flipping
