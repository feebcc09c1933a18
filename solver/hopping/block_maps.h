#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "solver/core/integer.h"
#include "solver/core/run_context.h"
#include "solver/hopping/step_map.h"

namespace fliphop::hopping {

/// The largest n.
constexpr std::int32_t kLongestHop = 10'000'000;

/// The lowest level at which every block above stone 0's own is longer than n.
int anchorLevel(std::int32_t n);

/// Finds how far ahead the next losing counter lies. Walking back over a gap adds it to that distance, which
/// becomes 0 when it passes n. So a block is a map on 0..n, and a step function once it is longer than n.
/// The object is only memory to reuse between calls: give each thread its own.
class BlockMaps {
public:
    /// The distance from stone `anchor` to the first losing counter at or after it.
    /// Precondition: the lowest anchorLevel(n) bits of `anchor` are ones.
    std::int32_t distanceToLoser(std::int32_t n, const Integer& anchor, const RunContext& context);

private:
    /// The maps of the blocks with one sum of level and ones, end to end in one allocation.
    class Diagonal {
    public:
        /// Forgets the maps, and makes room for that many entries, padding included.
        void reset(std::size_t entries);
        /// Where the next map is to be written.
        StepMap vacant() const { return {m_memory.get() + m_used, m_memory.get() + m_capacity + m_used}; }
        /// Takes the map that was written there.
        StepMap take(std::size_t size);

        std::vector<StepMap> byLevel;

    private:
        std::unique_ptr<std::int32_t[]> m_memory;
        std::size_t m_capacity = 0;
        std::size_t m_used = 0;
    };

    void nextDiagonal(std::int32_t n, int sum, std::size_t spareSteps);
    StepMap mapFromStones(std::int32_t n, int level, int ones);

    Diagonal m_current;
    Diagonal m_previous;
    std::vector<std::int32_t> m_sums = {0};  ///< Entry j is the sum of popcount(i) over i < j.
    std::vector<std::int32_t> m_stones;
};

}  // namespace fliphop::hopping
