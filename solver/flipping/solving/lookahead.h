#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <vector>

#include "solver/flipping/solving/block_index.h"

namespace fliphop::flipping {

/// Spreads one strip over many threads. Only the leader, which walks the strip, knows which blocks a window
/// needs, but they are nearly always those of the last few. So scouts work out what the far lengths show of
/// those blocks, a few windows ahead. The leader does whatever they have not, so a scout that guesses wrong
/// or loses its core costs time and nothing else.
class Lookahead {
public:
    /// How many windows the scouts may get ahead.
    static std::uint32_t reachFor(unsigned threads);

    Lookahead(const Prefixes& prefixes, const BlockIndex& index, std::uint32_t windows, unsigned threads);

    /// The leader has finished every window before this one, and their values are below the bound.
    void enter(std::uint32_t window, Nimber bound);

    /// The leader needs a block for the window that it has entered. Gives what the far lengths show, or null.
    const Seen* take(Nimber block);

    /// Scouts one window, or returns false when there is none to scout just now.
    bool scout(BlockIndex::Reader& reader);

    /// Counts the calling thread among the scouts, which guess more widely the more there are.
    void enlist() { ++m_scouts; }

private:
    /// One window's results. Its state is 2·window while a scout fills it, and 2·window + 1 afterwards.
    struct alignas(64) Slot {
        std::atomic<std::uint32_t> state = 1;
        std::uint32_t blocks = 0;  ///< A bit for each block that it holds.
        std::vector<Seen> seen;    ///< In the order of those bits.
    };

    /// The blocks of the windows just before and including the leader's, a bit each.
    std::uint32_t guess(std::uint32_t leader) const;

    const Prefixes& m_prefixes;
    const BlockIndex& m_index;
    std::uint32_t m_firstWindow;  ///< Earlier ones take less time than handing them over.
    std::uint32_t m_windows;
    std::vector<Slot> m_slots;
    std::atomic<unsigned> m_scouts = 0;

    /// Written by the leader.
    struct alignas(64) {
        std::atomic<std::uint32_t> window = 0;
        std::atomic<Nimber> bound = 1;
        std::array<std::atomic<std::uint32_t>, 8> blocks{};  ///< Of the last few windows.
    } m_leader;

    alignas(64) const Slot* m_entered = nullptr;  ///< The leader's window's, if it was scouted.
    std::uint32_t m_taken = 0;
};

}  // namespace fliphop::flipping
