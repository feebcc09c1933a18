#pragma once

#include <optional>
#include <vector>

#include "solver/flipping/counting/bit_planes.h"

namespace fliphop::flipping {

/// Counts a strip's runs by value, in whichever way is fastest for the values that are asked for.
class RunCounter {
public:
    /// The values are sorted, and below the strip's bound. The strip must outlive the counter.
    RunCounter(const Strip& strip, std::vector<Nimber> values, const RunContext& context);

    /// Counts every value.
    RunCounter(const Strip& strip, const RunContext& context);

    /// The runs that end in the stretch. The counts of values that were not asked for mean nothing.
    RunCounts count(Stretch stretch, const RunContext& context) const;

    RunCounts countAll(const RunContext& context) const { return count({1, m_strip.size() + 1}, context); }

private:
    /// A few milliseconds of work: the runs that end in a stretch and have one of the lengths.
    struct Task {
        Stretch stretch;
        std::span<const std::uint32_t> lengths;
    };

    std::vector<Task> tallyTasks(Stretch stretch) const;
    std::vector<Task> planeTasks(Stretch stretch) const;

    const Strip& m_strip;
    std::vector<Nimber> m_values;
    std::optional<BitPlanes> m_planes;
    std::vector<Lengths> m_classes;  ///< With bit planes, the lengths apart by their remainder modulo 8.
};

}  // namespace fliphop::flipping
