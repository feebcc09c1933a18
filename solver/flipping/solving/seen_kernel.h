#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "solver/flipping/solving/prefixes.h"

namespace fliphop::flipping {

/// Values are looked up in aligned blocks of this many.
constexpr Nimber kBlock = 128;

/// The values of one block that each disc of one window sees: bit v of [half][t] says that P[start + t − l]
/// is value 64·half + v of the block, for some length l.
struct alignas(64) Seen {
    std::array<std::array<std::uint64_t, kWindow>, kBlock / 64> bits;
};

/// A window of discs, and a block of values.
struct SeenQuestion {
    std::uint32_t window;  ///< It starts at window · kWindow.
    Nimber block;          ///< It starts at block · kBlock, which is below the bound.
    Nimber bound;          ///< A power of two above every prefix that the lengths reach.
};

/// Sets `seen` to what the lengths show. Precondition: no length exceeds the next window's start.
void findSeen(const Prefixes& prefixes, SeenQuestion question, std::span<const std::uint32_t> lengths,
              Seen& seen);

/// How far past their ends selectLengths reads its inputs and writes its output.
constexpr std::size_t kSelectionSlack = 16;

/// Copies to `selected` each length whose mark has the bit set, and returns how many. Precondition: the
/// marks in the slack are zero.
std::size_t selectLengths(std::span<const std::uint32_t> lengths, const std::uint32_t* marks, int bit,
                          std::uint32_t* selected);

}  // namespace fliphop::flipping
