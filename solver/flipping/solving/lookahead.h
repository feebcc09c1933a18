#pragma once

#include <array>
#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <vector>

#include "solver/flipping/solving/block_index.h"

namespace fliphop::flipping {

/// Spreads one strip over many threads. Only the leader, which walks the strip, knows which blocks a window
/// needs, but they are nearly always those of the last few. So scouts work out what the far lengths show of
/// those blocks, a few windows ahead. The leader does whatever they have not, so a scout that guesses wrong
/// or loses its core costs time and nothing else.
class Lookahead {
public:
    /// How many of the threads a leader can keep busy as scouts.
    static unsigned scoutsFor(const Lengths& lengths, unsigned threads);

    /// How many windows that many scouts may get ahead.
    static std::uint32_t reachFor(unsigned scouts) { return 2 * scouts + 6; }

    Lookahead(const Prefixes& prefixes, const BlockIndex& index, std::uint32_t windows, unsigned mostScouts);

    /// The leader has finished every window before this one, and their values are below the bound.
    void enter(std::uint32_t window, Nimber bound);

    /// The leader needs a block for the window that it has entered. Gives what the far lengths show, or null.
    const Seen* take(Nimber block);

    /// Makes the calling thread the leader, unless there has been one. It must then call finish().
    bool claim();
    void finish();

    /// Scouts until the leader is done. Returns at once if there is no leader, or scouts enough.
    void scoutWhileLed();

private:
    enum class Stage { Unclaimed, Led, Finished };

    /// One window's results. Its state is 2·window while a scout fills it, and 2·window + 1 afterwards.
    struct alignas(64) Slot {
        std::atomic<std::uint32_t> state = 1;
        std::uint64_t blocks = 0;  ///< A bit for each block that it holds.
        std::vector<Seen> seen;    ///< In the order of those bits.
    };

    /// Scouts one window, or returns false when there is none to scout just now.
    bool scout(BlockIndex::Reader& reader);

    /// The blocks of the windows just before and including the leader's, a bit each.
    std::uint64_t guess(std::uint32_t leader) const;

    const Prefixes& m_prefixes;
    const BlockIndex& m_index;
    std::uint32_t m_firstWindow;  ///< Earlier ones take less time than handing them over.
    std::uint32_t m_windows;
    std::vector<Slot> m_slots;
    unsigned m_mostScouts;
    std::atomic<unsigned> m_scouts = 0;
    std::atomic<Stage> m_stage = Stage::Unclaimed;
    std::mutex m_napMutex;
    std::condition_variable m_leaderDone;

    /// Written by the leader.
    struct alignas(64) {
        std::atomic<std::uint32_t> window = 0;
        std::atomic<Nimber> bound = 1;
        std::array<std::atomic<std::uint64_t>, 8> blocks{};  ///< Of the last few windows.
    } m_leader;

    alignas(64) const Slot* m_entered = nullptr;  ///< The leader's window's, if it was scouted.
    std::uint64_t m_taken = 0;
};

}  // namespace fliphop::flipping
