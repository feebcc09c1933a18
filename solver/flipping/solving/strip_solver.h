#pragma once

#include <bit>
#include <cstdint>
#include <deque>
#include <vector>

#include "solver/core/run_context.h"
#include "solver/flipping/solving/lookahead.h"

namespace fliphop::flipping {

/// Fills in the prefixes of one strip. P[i] is the value nearest to P[i − 1], as XOR measures it, that is no
/// P[i − l]. It is seldom far, so only the few blocks of values that a window's walk enters are looked at.
class StripSolver {
public:
    /// A disc's own step takes about as long as this many (position, length) pairs.
    static constexpr std::uint64_t kPairsPerStep = 200;

    StripSolver(const Lengths& lengths, std::uint32_t size, unsigned threads, Prefixes& prefixes);

    /// Walks the strip, unless another thread has begun to.
    void lead(const RunContext& context);

    /// Speeds up lead() for as long as it is running. Any number of other threads may call this.
    void help() { m_lookahead.scoutWhileLed(); }

    /// A power of two above every prefix so far.
    Nimber bound() const { return std::bit_ceil(m_allBits + 1); }

private:
    /// What the discs of the current window see of 64 values, with room for marks beyond its end.
    using Row = std::array<std::uint64_t, 2 * kLargeTile.discs()>;

    struct OpenBlock {
        Nimber block = 0;
        std::array<Row, kLargeTile.values() / 64> rows{};
    };

    void walk(std::uint32_t window, const RunContext& context);

    /// The row that holds a value, worked out when the window first needs it.
    std::uint64_t* rowOf(std::uint32_t window, Nimber value);

    std::uint32_t m_size;
    Prefixes& m_prefixes;
    BlockIndex m_index;
    Lookahead m_lookahead;

    alignas(64) BlockIndex::Reader m_reader;
    bool m_hasUnit;          ///< Whether 1 is a length.
    Lengths m_shortLengths;  ///< The others that fit inside a window.
    std::deque<OpenBlock> m_blocks;
    std::size_t m_openBlocks = 0;
    Nimber m_last = 0;     ///< The latest prefix,
    Nimber m_allBits = 0;  ///< and the OR of them all.
};

}  // namespace fliphop::flipping
