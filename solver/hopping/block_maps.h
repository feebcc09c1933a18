#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "solver/core/integer.h"
#include "solver/hopping/step_map.h"

namespace fliphop::hopping {

/// The largest n of a game or a table, and of a single M(n).
constexpr std::int32_t kLongestHop = 10'000'000;
constexpr std::int32_t kLongestSolvedHop = 100'000'000;

/// The lowest level at which every block above stone 0's own is longer than n.
int anchorLevel(std::int32_t n);

/// Finds how far ahead the next losing counter lies. Walking back over a gap adds it to that distance, which
/// becomes 0 when it passes n. So a block is a map on 0..n, and a step function once it is longer than n.
///
/// A search goes one composition at a time, so that a thread can take turns among several. The object keeps
/// its memory for the next search.
class BlockMaps {
public:
    /// Precondition: the lowest anchorLevel(n) bits of the stone `anchor` are ones.
    void start(std::int32_t n, const Integer& anchor, unsigned threads = 1);

    /// Returns whether there is more to do.
    bool advance();

    /// The distance from the anchor to the first losing counter at or after it, once there is no more to do.
    std::int32_t distanceToLoser() const { return m_above.values[0]; }

    /// The map of the gaps above the anchor that are known, which reach up to this bit. Precondition: a
    /// diagonal has just ended, which is when the level changes.
    const StepMap& above() const { return m_above; }
    /// Once there is no more to do, the walk back from stone 2^top() − 1 is settled at the anchor. These are
    /// the maps of its first 2^level gaps, for each level from lowestLevel() to top() − 1.
    int top() const { return m_sum; }
    int lowestLevel() const;
    const StepMap& belowTop(int level) const { return m_current.byLevel[level]; }

    int levelAbove() const { return static_cast<int>(m_levelAbove); }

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

    void beginDiagonal();
    void endDiagonal();
    StepMap mapFromStones(int level, int ones);

    std::int32_t m_n = 0;
    unsigned m_threads = 1;
    Integer m_anchor;
    int m_anchorOnes = 0;
    int m_sum = 0;                 ///< Of level and ones, on the current diagonal.
    int m_level = 0;               ///< Of its next map.
    StepMap m_above;               ///< The gaps above the anchor, as far as they are known,
    mp_bitcnt_t m_levelAbove = 0;  ///< which is up to this bit of it.
    Diagonal m_current;
    Diagonal m_previous;
    std::vector<std::int32_t> m_sums = {0};  ///< Entry j is the sum of popcount(i) over i < j.
    std::vector<std::int32_t> m_stones;
};

}  // namespace fliphop::hopping
