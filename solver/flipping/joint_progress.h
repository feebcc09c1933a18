#pragma once

#include <cstdint>
#include <mutex>
#include <vector>

#include "solver/core/run_context.h"

namespace fliphop::flipping {

/// Adds up the progress of parts of a job that run at the same time.
class JointProgress {
public:
    /// Each part counts in proportion to its cost.
    JointProgress(const RunContext& whole, std::vector<std::uint64_t> costs);

    /// The context of one part, for one thread. It lasts as long as this object.
    RunContext part(std::size_t index);

private:
    const RunContext& m_whole;
    std::vector<std::uint64_t> m_costs;
    double m_wholeCost;
    std::mutex m_mutex;
    double m_done = 0;
};

}  // namespace fliphop::flipping
