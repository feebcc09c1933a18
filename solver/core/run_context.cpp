#include "solver/core/run_context.h"

#include <sched.h>

#include <algorithm>
#include <thread>
#include <utility>

#include "solver/core/errors.h"

namespace fliphop {
namespace {

/// The cores that this process may use, which under taskset or in a container are not all there are.
unsigned usableCores() {
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
    return std::max(1U, std::thread::hardware_concurrency());
}

}  // namespace

RunContext::RunContext(unsigned threads, std::stop_token stop, ProgressSink progress, CautionSink cautions)
    : m_threads(threads != 0 ? threads : usableCores()),
      m_stop(std::move(stop)),
      m_progress(std::move(progress)),
      m_cautions(std::move(cautions)) {}

void RunContext::checkpoint() const {
    if (m_stop.stop_requested()) throw Cancelled();
}

void RunContext::advance(double fraction) const {
    checkpoint();
    if (m_progress) m_progress(fraction);
}

RunContext RunContext::phase(double from, double to) const {
    if (!m_progress) return *this;
    return RunContext(
        m_threads, m_stop,
        [whole = m_progress, from, to](double fraction) { whole(from + fraction * (to - from)); },
        m_cautions);
}

}  // namespace fliphop
