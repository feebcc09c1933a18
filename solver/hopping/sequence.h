#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "solver/core/integer.h"

// Stone k lies at the counter s(k), the number of ones in the binary forms of 0..k, so the gap before it is
// popcount(k). The block (level, ones) is an aligned run of 2^level gaps whose indices share `ones` high
// bits.

namespace fliphop::hopping {

/// s(k), in time linear in the length of k.
Integer counterAt(const Integer& k);

/// The sum of the gaps of a block.
template <class Number = std::int64_t>
constexpr Number blockLength(int level, std::int64_t ones) {
    return (static_cast<Number>(2 * ones + level) << level) / 2;
}

/// The first gaps of a block: how many, and their sum.
struct Prefix {
    std::int64_t gaps = 0;
    std::int64_t length = 0;
};

/// The longest prefix of a block that fits in `room`, short of the whole block.
Prefix prefixWithin(int level, std::int64_t ones, std::int64_t room);

/// The stones round an origin of any size, in small numbers. An index counts stones from the origin and an
/// offset counts along the counter from it; both may be negative. Indices stay within kReach, and at or
/// above stone 0.
class Stones {
    static constexpr int kLevel = 44;

public:
    static constexpr std::int64_t kReach = std::int64_t{1} << kLevel;

    /// How many stones ahead, and how far along the counter behind, a view or a topic may go.
    static constexpr std::int64_t kSight = kReach / 4;

    explicit Stones(Integer origin);

    const Integer& origin() const { return m_origin; }
    const Integer& originCounter() const { return m_originCounter; }

    /// The offset of stone 0, or else of a place as far back as is in sight.
    std::int64_t lowestInSight() const { return -toSigned(std::min<Integer>(m_originCounter, kSight)); }
    std::int64_t gapBefore(std::int64_t index) const;
    std::int64_t offset(std::int64_t index) const;

    /// The offsets of `count` stones in a row. Precondition: first >= 0.
    std::vector<std::uint64_t> offsets(std::int64_t first, std::size_t count) const;

    /// The last stone at or below an offset. Precondition: there is one, and the origin has under 10^5 bits.
    std::int64_t indexAtOrBelow(std::int64_t offset) const;

    struct Stone {
        std::int64_t index;
        std::int64_t offset;
    };

    /// The same from a stone further on, in time that goes with the logarithm of the way back.
    Stone backFrom(Stone stone, std::int64_t offset) const;

private:
    /// The sum of the gaps from the start of the first block up to a stone, modulo 2^64.
    std::uint64_t lengthUpTo(std::int64_t index) const;

    Integer m_origin;
    Integer m_originCounter;
    std::array<std::int64_t, 3> m_ones{};  ///< Of the block that holds the origin, and the two beside it.
    std::int64_t m_place;                  ///< Of the origin, from the start of the first block.
    std::uint64_t m_originLength;
};

}  // namespace fliphop::hopping
