#include "solver/core/run_context.h"

#include <utility>

#include "solver/core/errors.h"
#include "solver/platform/platform.h"

namespace fliphop {

RunContext::RunContext(unsigned threads, std::stop_token stop, ProgressSink progress, CautionSink cautions)
    : m_threads(threads != 0 ? threads : platform::usableCores()),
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
