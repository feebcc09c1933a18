#include "solver/hopping/block_maps.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "solver/hopping/sequence.h"

namespace fliphop::hopping {
namespace {

bool longerThan(std::int32_t n, int level, int ones) {
    return level >= 32 || (level >= 0 && blockLength(level, ones) > n);
}

}  // namespace

int anchorLevel(std::int32_t n) {
    int level = 0;
    while (!longerThan(n, level, 1)) ++level;
    return level;
}

void BlockMaps::Diagonal::reset(std::size_t entries) {
    m_used = 0;
    if (entries <= m_capacity) return;
    m_memory.reset();
    m_capacity = 0;
    m_memory = std::make_unique_for_overwrite<std::int32_t[]>(4 * entries);
    m_capacity = 2 * entries;
}

StepMap BlockMaps::Diagonal::take(std::size_t size) {
    StepMap map = vacant();
    map.size = size;
    m_used += size + StepMap::kPadding;
    return map;
}

// Counted from the bottom of the block, a loser at y makes the last stone at or below y − n − 1 the next one.
// The block is longer than n, so each distance leads to such a stone, which gives a step. Those steps that
// are still more than n above the bottom then hop again.
StepMap BlockMaps::mapFromStones(int level, int ones) {
    const std::int32_t n = m_n;
    const std::size_t count = std::size_t{1} << level;
    if (const std::size_t known = m_sums.size(); known < count + StepMap::kPadding) {
        m_sums.resize(count + StepMap::kPadding);
        for (std::size_t from = known; from < m_sums.size(); from = std::bit_floor(from) * 2) {
            // Each stretch between two powers of two repeats all before it, with one more bit set.
            const std::size_t half = std::bit_floor(from);
            const auto length = static_cast<std::int32_t>(blockLength(std::countr_zero(half), 0));
            for (std::size_t j = from - half, end = std::min(half, m_sums.size() - half); j < end; ++j)
                m_sums[half + j] = length + m_sums[j] + static_cast<std::int32_t>(j);
        }
    }
    if (m_stones.size() < count + StepMap::kPadding) m_stones.resize(count + StepMap::kPadding);
    const StepMap stones{m_stones.data(), m_stones.data(), count};
    listStones(m_sums.data(), ones, stones, m_threads);

    const auto lowestLanding = static_cast<std::int32_t>(blockLength(level, ones)) - n - 1;
    const std::size_t lowest = prefixWithin(level, ones, lowestLanding).gaps;
    StepMap map = m_current.vacant();
    map.size = count - lowest;
    startAbove(stones.values + lowest, -lowestLanding, map, m_threads);

    const std::size_t firstHigh = prefixWithin(level, ones, n).gaps + 1;
    for (std::size_t done = std::max(firstHigh, lowest) - lowest; done < map.size;) {
        const StepMap high{map.starts + done, map.values + done, map.size - done};
        map.size = done + compose(high, n + 1, stones, high, m_threads);
        if (map.values[map.size - 1] <= n) break;
        done = std::upper_bound(high.values, map.values + map.size, n) - map.values;
    }
    return m_current.take(map.size);
}

void BlockMaps::start(std::int32_t n, const Integer& anchor, unsigned threads) {
    m_threads = threads;
    m_n = n;
    m_anchor = anchor;
    m_anchorOnes = static_cast<int>(mpz_popcount(anchor.get_mpz_t()));
    m_sum = anchorLevel(n);
    m_above = {};
    m_levelAbove = 0;
    beginDiagonal();
}

int BlockMaps::lowestLevel() const {
    int lowest = 0;
    while (!longerThan(m_n, lowest, m_sum - lowest)) ++lowest;
    return lowest;
}

void BlockMaps::beginDiagonal() {
    std::swap(m_current, m_previous);
    ++m_sum;
    const int lowest = lowestLevel();
    m_level = lowest + 1;  // The first block with maps for both of its halves.
    while (m_level < m_sum && !longerThan(m_n, m_level - 1, m_sum - m_level)) ++m_level;

    // Every map keeps the order of 0..n seen as a ring, so a composition has at most one step more than its
    // second map.
    std::size_t entries = m_above.size + 1 + StepMap::kPadding;
    for (int level = lowest; level < m_sum; ++level)
        entries += StepMap::kPadding +
                   (level < m_level ? std::size_t{1} << level : m_previous.byLevel[level - 1].size + 1);
    m_current.reset(entries);

    if (std::ssize(m_current.byLevel) < m_sum) m_current.byLevel.resize(m_sum);
    for (int level = lowest; level < m_level; ++level)
        m_current.byLevel[level] = mapFromStones(level, m_sum - level);
}

// The gaps above the anchor are one block for each of its zero bits, and each of those lies on the next
// diagonal.
void BlockMaps::endDiagonal() {
    if (m_sum <= m_anchorOnes) return;
    m_levelAbove = mpz_scan0(m_anchor.get_mpz_t(), m_levelAbove);
    const StepMap& block = m_current.byLevel[m_levelAbove++];
    m_above =
        m_above.size == 0 ? block : m_current.take(compose(block, 0, m_above, m_current.vacant(), m_threads));
}

bool BlockMaps::advance() {
    if (m_level < m_sum) {
        // Walked backwards, block (level, ones) is (level − 1, ones + 1), from this diagonal, and then
        // (level − 1, ones), from the one before.
        const int half = m_level++ - 1;
        m_current.byLevel[half + 1] = m_current.take(
            compose(m_current.byLevel[half], 0, m_previous.byLevel[half], m_current.vacant(), m_threads));
        return true;
    }
    endDiagonal();
    // Once the map is constant, nothing further up matters. That is sure to happen, since the top gap on
    // diagonal n + 1 is too wide to cross.
    if (m_above.size == 1) return false;
    beginDiagonal();
    return true;
}

}  // namespace fliphop::hopping
