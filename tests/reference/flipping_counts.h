#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "solver/flipping/rule.h"

namespace fliphop::flipping::reference {

/// Entry [a][b] is a ⊗ b, from its definition as a mex. Precondition: the nimbers below `field` are a field.
std::vector<std::vector<std::uint32_t>> productTable(std::uint32_t field);

/// a ⊗ b, by multiplying out powers of two.
std::uint32_t product(std::uint32_t a, std::uint32_t b);

/// A strip, with the value of every move looked at.
struct PlainStrip {
    PlainStrip(Lengths allowed, std::uint32_t size);

    std::uint32_t run(std::uint32_t disc, std::uint32_t length) const {
        return prefix[disc] ^ prefix[disc - length];
    }

    /// The runs of each value below the bound that end at discs first ≤ i < end.
    std::vector<std::uint64_t> countRuns(std::uint32_t first, std::uint32_t end, std::uint32_t bound) const;

    Lengths lengths;
    std::vector<std::uint32_t> prefix;
};

/// x, y, width and height.
using Move = std::array<std::uint64_t, 4>;

/// The first `limit` winning first moves, by trying each in order.
std::vector<Move> winningMoves(const PlainStrip& across, const PlainStrip& up, std::size_t limit);

}  // namespace fliphop::flipping::reference
