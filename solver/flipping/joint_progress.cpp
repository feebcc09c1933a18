#include "solver/flipping/joint_progress.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace fliphop::flipping {

JointProgress::JointProgress(const RunContext& whole, std::vector<std::uint64_t> costs)
    : m_whole(whole),
      m_costs(std::move(costs)),
      m_wholeCost(std::max(1.0, std::accumulate(m_costs.begin(), m_costs.end(), 0.0))) {}

RunContext JointProgress::part(std::size_t index) {
    const double share = m_costs[index] / m_wholeCost;
    return RunContext(1, m_whole.stopToken(), [this, share, reported = 0.0](double fraction) mutable {
        // Small steps are saved up, so that threads seldom meet at the lock.
        if (fraction < 1 && (fraction - reported) * share < 1e-4) return;
        const std::lock_guard lock(m_mutex);
        m_done += share * (fraction - std::exchange(reported, fraction));
        m_whole.advance(std::min(m_done, 1.0));
    });
}

}  // namespace fliphop::flipping
