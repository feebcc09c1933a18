#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "solver/flipping/counting/runs.h"

namespace fliphop::flipping {

/// Rows of bits, all of one length.
class BitRows {
public:
    BitRows(int rows, std::size_t bits);

    std::uint8_t* row(int index) { return m_bytes.data() + index * m_stride; }
    const std::uint8_t* row(int index) const { return m_bytes.data() + index * m_stride; }
    std::size_t stride() const { return m_stride; }

private:
    std::size_t m_stride;
    ZeroedBytes m_bytes;
};

/// A strip's prefixes with a row for each bit, so that one vector operation works on a bit of 512 runs.
class BitPlanes {
public:
    /// Precondition: the strip's bound is at most Prefixes::kNarrowBound.
    BitPlanes(const Strip& strip, const RunContext& context);

    /// The most discs in a tile, which stays in a core's own cache.
    static constexpr std::uint32_t kTile = 1 << 17;

    /// Whether count() can take those values, and in less time than a Tally.
    static bool suits(std::span<const Nimber> values, Nimber bound);

    /// Adds to the counts of the values, which are sorted, the runs that end in a tile and have one of the
    /// lengths. Precondition: the lengths rise, are equal modulo 8 and
    /// are below the tile's end.
    void count(std::span<const Nimber> values, Stretch tile, std::span<const std::uint32_t> lengths,
               RunCounts& counts) const;

private:
    int m_planes;
    BitRows m_bits;
};

}  // namespace fliphop::flipping
