#pragma once

#include <cstddef>
#include <functional>

#include "solver/core/run_context.h"

namespace fliphop {

/// Runs task(index, worker) for each index below count, handing indices out in rising order to at most
/// context.threads() workers, of which the caller is number 0. It checks for a stop between tasks and reports
/// no progress. The first exception stops the handing out and is rethrown once the running tasks have ended.
void parallelFor(const RunContext& context, std::size_t count,
                 const std::function<void(std::size_t index, unsigned worker)>& task);

}  // namespace fliphop
