#include "solver/core/parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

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
    {
        const std::size_t workers = std::min<std::size_t>(context.threads(), count);
        std::vector<std::jthread> helpers;
        helpers.reserve(workers);
        for (unsigned worker = 1; worker < workers; ++worker) {
            try {
                helpers.push_back(platform::startThread([&, worker] { work(worker); }));
            } catch (const std::system_error&) {
                break;  // The system has no more threads to give; those already started do the work.
            }
        }
        work(0);
    }
    if (failure) std::rethrow_exception(failure);
}

}  // namespace fliphop
