#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace fliphop::koopa {

/// Rows are packed with cell i in bit i % 64 of word i / 64, and indexed a block at a time.
constexpr std::int64_t kWordCells = 64;
constexpr std::int64_t kBlockWords = 8;
constexpr std::int64_t kBlockCells = kBlockWords * kWordCells;

/// Some bricks: how many they are, and the sum of their cell numbers.
struct Tally {
    std::int64_t count = 0;
    std::int64_t moment = 0;
};

/// Packs the '0' and '1' characters that `text` starts with as the cells from `cell` on, and returns how many
/// there were. Precondition: those cells are clear, and `words` has two words beyond the room for all of
/// `text`.
std::size_t packCells(std::string_view text, std::uint64_t* words, std::int64_t cell);

/// Sets running[b] to the tally of blocks 0..b, for each of the `blocks` blocks in `words`.
void tallyBlocks(const std::uint64_t* words, std::int64_t blocks, Tally* running);

}  // namespace fliphop::koopa
