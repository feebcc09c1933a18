#include "solver/core/parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>

#include "solver/platform/platform.h"

namespace fliphop {

void parallelFor(const RunContext& context, std::size_t count,
                 const std::function<void(std::size_t, unsigned)>& task) {
    std::atomic<std::size_t> next = 0;
    std::atomic_flag failed;
    std::exception_ptr failure;
    const auto work = [&](unsigned worker) {
        try {
            for (std::size_t index = next++; index < count && !failed.test(); index = next++) {
                context.checkpoint();
                task(index, worker);
            }
        } catch (...) {
            if (!failed.test_and_set()) failure = std::current_exception();
        }
    };
    platform::runOnThreads(std::min<std::size_t>(context.threads(), count), work);
    if (failure) std::rethrow_exception(failure);
}

}  // namespace fliphop
