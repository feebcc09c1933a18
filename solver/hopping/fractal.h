#pragma once

#include <vector>

#include "solver/core/run_context.h"
#include "solver/core/table.h"

namespace fliphop::hopping {

/// s(k) − (k+1)·log2(k+1)/2 over a range of k.
struct Fractal {
    std::vector<double> heights;
    /// The values are so large that a double would lose their detail, so each height is less the first value.
    bool relative = false;
};

/// `counters` holds s(from), s(from + 1), …, with s(from) as its base.
Fractal fractal(const Integer& from, const NumberColumn& counters, const RunContext& context);

}  // namespace fliphop::hopping
