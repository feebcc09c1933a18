#include "solver/flipping/solving/lookahead.h"

#include <algorithm>
#include <bit>
#include <chrono>
#include <ranges>

namespace fliphop::flipping {
namespace {

using Clock = std::chrono::steady_clock;

/// With fewer far lengths, a window takes less time than moving its results between cores.
constexpr std::size_t kLeastLengths = 256;

/// A nearer window would be reached before it is ready.
constexpr std::uint32_t kLeastLead = 3;

/// About the time that the leader would take over a window itself, for each far length.
constexpr std::chrono::nanoseconds kPatience{2};

}  // namespace

unsigned Lookahead::scoutsFor(const Lengths& lengths, unsigned threads) {
    // The leader's own share of a window takes as long as scouting about this many lengths.
    constexpr std::size_t kLengthsPerScout = 250;
    constexpr std::size_t kMostScouts = 64;
    if (lengths.size() < kLeastLengths) return 0;
    return std::min<std::size_t>({threads - 1, lengths.size() / kLengthsPerScout, kMostScouts});
}

Lookahead::Lookahead(const Prefixes& prefixes, const BlockIndex& index, std::uint32_t windows,
                     unsigned mostScouts)
    : m_prefixes(prefixes),
      m_index(index),
      m_windows(windows),
      m_slots(reachFor(mostScouts)),
      m_mostScouts(mostScouts) {
    m_firstWindow = *std::ranges::partition_point(std::views::iota(0U, windows), [&](std::uint32_t window) {
        return mostScouts == 0 || index.farCount(window) < kLeastLengths;
    });
}

void Lookahead::enter(std::uint32_t window, Nimber bound) {
    if (window < m_firstWindow) return;
    m_leader.blocks[window % m_leader.blocks.size()].store(m_taken, std::memory_order_relaxed);
    m_leader.bound.store(bound, std::memory_order_release);
    m_leader.window.store(window, std::memory_order_release);
    m_taken = 0;

    const Slot& slot = m_slots[window % m_slots.size()];
    std::uint32_t state = slot.state.load(std::memory_order_acquire);
    if (state == 2 * window) {
        const auto deadline = Clock::now() + kPatience * m_index.farCount(window);
        while (state == 2 * window && Clock::now() < deadline)
            state = slot.state.load(std::memory_order_acquire);
    }
    m_entered = state == 2 * window + 1 ? &slot : nullptr;
}

const Seen* Lookahead::take(Nimber block) {
    if (block >= BlockIndex::kRecords) return nullptr;
    const std::uint64_t bit = 1ULL << block;
    m_taken |= bit;
    if (m_entered == nullptr || (m_entered->blocks & bit) == 0) return nullptr;
    return &m_entered->seen[std::popcount(m_entered->blocks & (bit - 1))];
}

std::uint64_t Lookahead::guess(std::uint32_t leader) const {
    const std::size_t kept = m_leader.blocks.size();
    std::uint64_t blocks = 0;
    for (std::size_t back = 0; back < std::min<std::size_t>({m_scouts, m_mostScouts, kept}); ++back)
        blocks |= m_leader.blocks[(leader - back) % kept].load(std::memory_order_relaxed);
    return blocks;
}

bool Lookahead::scout(BlockIndex::Reader& reader) {
    const std::uint32_t leader = m_leader.window.load(std::memory_order_acquire);
    if (leader == 0) return false;
    const std::uint32_t end = std::min<std::uint32_t>(leader + m_slots.size(), m_windows);
    for (std::uint32_t window = leader + kLeastLead; window < end; ++window) {
        // The slot's earlier windows are all behind the leader, so nobody reads it any more.
        Slot& slot = m_slots[window % m_slots.size()];
        std::uint32_t state = slot.state.load(std::memory_order_relaxed);
        if (state % 2 == 0 || state > 2 * window || !slot.state.compare_exchange_strong(state, 2 * window))
            continue;
        slot.blocks = guess(leader);
        const Nimber bound = m_leader.bound.load(std::memory_order_acquire);
        slot.seen.resize(std::max<std::size_t>(slot.seen.size(), std::popcount(slot.blocks)));
        Seen* seen = slot.seen.data();
        for (std::uint64_t left = slot.blocks; left != 0; left &= left - 1) {
            const Nimber block = std::countr_zero(left);
            findSeen(m_prefixes, {window, block, bound}, reader.select(window, block, {}), *seen++);
        }
        slot.state.store(2 * window + 1, std::memory_order_release);
        return true;
    }
    return false;
}

bool Lookahead::claim() {
    Stage unclaimed = Stage::Unclaimed;
    return m_stage.compare_exchange_strong(unclaimed, Stage::Led);
}

void Lookahead::finish() {
    const std::lock_guard lock(m_napMutex);
    m_stage = Stage::Finished;
    m_leaderDone.notify_all();
}

// A scout with nothing to do suggests a leader that has lost its core, perhaps to that very scout. So it
// naps, twice as long each time, and only a long spell of steady work shortens its naps again.
void Lookahead::scoutWhileLed() {
    constexpr std::chrono::microseconds kShortestNap{100};
    constexpr std::chrono::microseconds kLongestNap{20'000};
    constexpr std::chrono::microseconds kSpin{10};
    constexpr unsigned kSpell = 256;
    if (m_stage != Stage::Led || m_scouts++ >= m_mostScouts) return;
    BlockIndex::Reader reader(m_index);
    std::chrono::microseconds nap = kShortestNap;
    const auto spin = kSpin + 4 * kPatience * m_index.farCount(m_windows);
    unsigned scouted = 0;
    while (m_stage == Stage::Led) {
        bool worked = scout(reader);
        if (!worked)
            for (const auto deadline = Clock::now() + spin; !worked && Clock::now() < deadline;)
                worked = scout(reader);
        if (worked) {
            if (++scouted % kSpell == 0) nap = std::max(nap / 2, kShortestNap);
            continue;
        }
        std::unique_lock lock(m_napMutex);
        m_leaderDone.wait_for(lock, nap, [this] { return m_stage != Stage::Led; });
        scouted = 0;
        if (m_leader.window != 0) nap = std::min(2 * nap, kLongestNap);
    }
}

}  // namespace fliphop::flipping
