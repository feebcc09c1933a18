#include "solver/flipping/solving/gapless.h"

#include <algorithm>
#include <bit>

namespace fliphop::flipping {

std::optional<Gapless> Gapless::match(const Lengths& lengths, std::uint32_t size) {
    if (lengths.size() == size) return Gapless(false);
    const auto odd = [](std::uint32_t length) { return length % 2 == 1; };
    if (lengths.size() == (size + 1) / 2 && std::ranges::all_of(lengths, odd)) return Gapless(true);
    return std::nullopt;
}

Nimber Gapless::bound(std::uint32_t discs) const {
    return m_oddOnly ? 2 : std::bit_ceil(discs + 1);
}

void Gapless::findLengths(std::uint32_t disc, Nimber value, Lengths& lengths) const {
    if (m_oddOnly) {
        for (std::uint32_t length = 1; value == 1 && length <= disc; length += 2) lengths.push_back(length);
        return;
    }
    std::uint32_t difference = value;  // Its Gray code is the value.
    for (int shift = 1; shift < 32; shift *= 2) difference ^= difference >> shift;
    if (const std::uint32_t before = disc ^ difference; before < disc) lengths.push_back(disc - before);
}

std::vector<std::uint64_t> Gapless::countRuns(std::uint32_t discs, Nimber valueBound) const {
    std::vector<std::uint64_t> counts(valueBound);
    const std::uint64_t ends = discs + 1;
    if (m_oddOnly) {
        counts[1] = ends / 2 * (ends - ends / 2);
        return counts;
    }
    // The Gray code is linear, so the run between ends j < i is worth prefix(i ⊕ j). Each difference belongs
    // to one run for every i that has the difference's top bit set.
    for (std::uint32_t top = 1; top <= discs; top *= 2) {
        const std::uint64_t runs =
            ends / (2 * top) * top + std::max<std::uint64_t>(ends % (2 * top), top) - top;
        std::fill_n(counts.begin() + top, top, runs);  // The code keeps the top bit, and permutes the rest.
    }
    return counts;
}

}  // namespace fliphop::flipping
