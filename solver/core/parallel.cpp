#include "solver/core/parallel.h"

#include <pthread.h>
#include <sched.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

namespace fliphop {
namespace {

/// Some schedulers keep a new thread on its creator's core for several milliseconds, which is all that a
/// small job lasts. This moves a thread off that core, and then leaves it free to run anywhere again.
class CoreSpreader {
public:
    CoreSpreader() {
        const int core = sched_getcpu();
        m_usable = core >= 0 && sched_getaffinity(0, sizeof m_allowed, &m_allowed) == 0;
        m_others = m_allowed;
        if (m_usable) CPU_CLR(core, &m_others);
    }

    void moveAway(pthread_t thread) const {
        if (m_usable && pthread_setaffinity_np(thread, sizeof m_others, &m_others) == 0)
            pthread_setaffinity_np(thread, sizeof m_allowed, &m_allowed);
    }

private:
    cpu_set_t m_allowed{};
    cpu_set_t m_others{};
    bool m_usable = false;
};

}  // namespace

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
        const CoreSpreader spreader;
        std::vector<std::jthread> helpers;
        helpers.reserve(workers);
        for (unsigned worker = 1; worker < workers; ++worker) {
            try {
                // Only one of the two has the core, and it may be either, so both try.
                helpers.emplace_back([&, worker] {
                    spreader.moveAway(pthread_self());
                    work(worker);
                });
                spreader.moveAway(helpers.back().native_handle());
            } catch (const std::system_error&) {
                break;  // The system has no more threads to give; those already started do the work.
            }
        }
        work(0);
    }
    if (failure) std::rethrow_exception(failure);
}

}  // namespace fliphop
