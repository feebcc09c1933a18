#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "solver/flipping/solving/prefixes.h"

namespace fliphop::flipping {

/// The kernel takes a *window* of discs and a *block* of values at a time. Smaller ones let more lengths be
/// skipped, but would leave the widest vectors half empty.
struct Tile {
    int windowBits;
    int blockBits;

    constexpr std::uint32_t discs() const { return 1U << windowBits; }
    constexpr Nimber values() const { return 1U << blockBits; }
};

constexpr Tile kSmallTile = {5, 6};
constexpr Tile kLargeTile = {6, 7};

/// That of this processor's kernel.
Tile kernelTile();

/// The values of one block that each disc of one window sees: bit v of [part][t] says that P[start + t − l]
/// is value 64·part + v of the block, for some length l.
struct alignas(64) Seen {
    std::array<std::array<std::uint64_t, kLargeTile.discs()>, kLargeTile.values() / 64> bits;
};

/// A window and a block, each by its number.
struct SeenQuestion {
    std::uint32_t window;
    Nimber block;  ///< It starts below the bound.
    Nimber bound;  ///< A power of two above every prefix that the lengths reach.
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
