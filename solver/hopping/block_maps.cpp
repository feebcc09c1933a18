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
StepMap BlockMaps::mapFromStones(std::int32_t n, int level, int ones) {
    const std::size_t count = std::size_t{1} << level;
    while (m_sums.size() < count + StepMap::kPadding) {
        const std::size_t half = m_sums.size();
        const auto length = static_cast<std::int32_t>(blockLength(std::countr_zero(half), 0));
        m_sums.resize(2 * half);
        for (std::size_t j = 0; j < half; ++j)
            m_sums[half + j] = length + m_sums[j] + static_cast<std::int32_t>(j);
    }
    if (m_stones.size() < count + StepMap::kPadding) m_stones.resize(count + StepMap::kPadding);
    const StepMap stones{m_stones.data(), m_stones.data(), count};
    listStones(m_sums.data(), ones, stones);

    const auto lowestLanding = static_cast<std::int32_t>(blockLength(level, ones)) - n - 1;
    const std::size_t lowest = prefixWithin(level, ones, lowestLanding).gaps;
    StepMap map = m_current.vacant();
    map.size = count - lowest;
    startAbove(stones.values + lowest, -lowestLanding, map);

    const std::size_t firstHigh = prefixWithin(level, ones, n).gaps + 1;
    for (std::size_t done = std::max(firstHigh, lowest) - lowest; done < map.size;) {
        const StepMap high{map.starts + done, map.values + done, map.size - done};
        map.size = done + compose(high, n + 1, stones, high);
        if (map.values[map.size - 1] <= n) break;
        done = std::upper_bound(high.values, map.values + map.size, n) - map.values;
    }
    return m_current.take(map.size);
}

// Walked backwards, block (level, ones) is (level − 1, ones + 1), from this diagonal, and then
// (level − 1, ones), from the one before. Every map keeps the order of 0..n seen as a ring, so a composition
// has at most one step more than its second map.
void BlockMaps::nextDiagonal(std::int32_t n, int sum, std::size_t spareSteps) {
    std::swap(m_current, m_previous);
    int lowest = 0;
    while (!longerThan(n, lowest, sum - lowest)) ++lowest;
    int halved = lowest + 1;  // From here up, both halves of a block have maps.
    while (halved < sum && !longerThan(n, halved - 1, sum - halved)) ++halved;

    std::size_t entries = spareSteps + StepMap::kPadding;
    for (int level = lowest; level < sum; ++level)
        entries += StepMap::kPadding +
                   (level < halved ? std::size_t{1} << level : m_previous.byLevel[level - 1].size + 1);
    m_current.reset(entries);

    std::vector<StepMap>& maps = m_current.byLevel;
    if (std::ssize(maps) < sum) maps.resize(sum);
    for (int level = lowest; level < halved; ++level) maps[level] = mapFromStones(n, level, sum - level);
    for (int level = halved; level < sum; ++level)
        maps[level] =
            m_current.take(compose(maps[level - 1], 0, m_previous.byLevel[level - 1], m_current.vacant()));
}

// The gaps above the anchor are one block for each of its zero bits, and each of those lies on the next
// diagonal. Once their composition is constant, nothing further up matters. That is sure to happen: the top
// gap on diagonal n + 1 is too wide to cross.
std::int32_t BlockMaps::distanceToLoser(std::int32_t n, const Integer& anchor, const RunContext& context) {
    const auto anchorOnes = static_cast<int>(mpz_popcount(anchor.get_mpz_t()));
    StepMap above;
    mp_bitcnt_t level = 0;
    for (int sum = anchorLevel(n) + 1; above.size != 1; ++sum) {
        context.checkpoint();
        nextDiagonal(n, sum, above.size + 1);
        if (sum <= anchorOnes) continue;
        level = mpz_scan0(anchor.get_mpz_t(), level);
        const StepMap& block = m_current.byLevel[level++];
        above = above.size == 0 ? block : m_current.take(compose(block, 0, above, m_current.vacant()));
    }
    return above.values[0];
}

}  // namespace fliphop::hopping
