#include "solver/koopa/level.h"

#include <algorithm>
#include <array>
#include <bit>
#include <random>
#include <utility>

namespace fliphop::koopa {
namespace {

std::uint64_t mirrored(std::uint64_t word) {
    word = (word >> 1 & 0x5555555555555555) | (word & 0x5555555555555555) << 1;
    word = (word >> 2 & 0x3333333333333333) | (word & 0x3333333333333333) << 2;
    word = (word >> 4 & 0x0F0F0F0F0F0F0F0F) | (word & 0x0F0F0F0F0F0F0F0F) << 4;
    return __builtin_bswap64(word);
}

std::int64_t binaryLength(const Integer& number) {
    return bitLength(number);
}

std::int64_t wordsFor(std::int64_t cells) {
    return (cells + kWordCells - 1) / kWordCells;
}

std::vector<std::uint64_t> packed(const Integer& number) {
    const std::int64_t cells = binaryLength(number);
    std::vector<std::uint64_t> words(wordsFor(cells));
    const Integer flushLeft = number << (words.size() * kWordCells - cells);
    mpz_export(words.data(), nullptr, 1, sizeof(std::uint64_t), 0, 0, flushLeft.get_mpz_t());
    std::ranges::transform(words, words.begin(), mirrored);
    return words;
}

}  // namespace

Level::Level(const Integer& number) : Level(packed(number), binaryLength(number)) {}

Level::Level(std::vector<std::uint64_t> words, std::int64_t cells)
    : m_cells(cells), m_words(std::move(words)) {
    const std::int64_t blocks = cells / kBlockCells + 1;
    m_words.resize(blocks * kBlockWords);
    m_before.resize(blocks + 1);
    tallyBlocks(m_words.data(), blocks, &m_before[1]);
}

Level Level::random(std::int64_t cells, int percent, std::uint64_t seed, const RunContext& context) {
    // The standard fixes this engine's output, but not that of its distributions.
    std::mt19937_64 engine(seed);
    std::vector<std::uint64_t> words(wordsFor(cells));
    for (std::int64_t cell = 0; cell < cells; ++cell) {
        if (cell % (1 << 18) == 0) context.advance(static_cast<double>(cell) / cells);
        const bool isBrick = static_cast<int>(engine() % 100) < percent;
        words[cell / kWordCells] |= std::uint64_t{isBrick} << cell % kWordCells;
    }
    return {std::move(words), cells};
}

Tally Level::before(std::int64_t cell) const {
    const std::int64_t block = cell / kBlockCells;
    const std::int64_t whole = cell % kBlockCells / kWordCells;
    std::array<std::uint64_t, kBlockWords> part{};
    std::copy_n(&m_words[block * kBlockWords], whole + 1, part.begin());
    part[whole] &= (std::uint64_t{1} << cell % kWordCells) - 1;
    Tally inside;
    tallyBlocks(part.data(), 1, &inside);
    return {m_before[block].count + inside.count,
            m_before[block].moment + inside.moment + inside.count * block * kBlockCells};
}

std::int64_t Level::brick(std::int64_t rank) const {
    const auto block = std::ranges::upper_bound(m_before, rank, {}, &Tally::count) - 1;
    rank -= block->count;
    for (std::int64_t at = (block - m_before.begin()) * kBlockWords;; ++at) {
        std::uint64_t word = m_words[at];
        if (const int count = std::popcount(word); rank >= count) {
            rank -= count;
            continue;
        }
        for (; rank > 0; --rank) word &= word - 1;
        return at * kWordCells + std::countr_zero(word);
    }
}

std::int64_t Level::moment(std::int64_t count) const {
    return count == bricks() ? m_before.back().moment : before(brick(count)).moment;
}

Integer Level::number() const {
    std::vector<std::uint64_t> words(wordsFor(m_cells));
    std::transform(m_words.begin(), m_words.begin() + words.size(), words.begin(), mirrored);
    Integer flushLeft;
    mpz_import(flushLeft.get_mpz_t(), words.size(), 1, sizeof(std::uint64_t), 0, 0, words.data());
    return flushLeft >> (words.size() * kWordCells - m_cells);
}

std::string Level::row() const {
    std::string text(m_cells, '0');
    for (std::int64_t cell = 0; cell < m_cells; ++cell) text[cell] += static_cast<char>(hasBrick(cell));
    return text;
}

Level Level::toggled(const std::vector<std::int64_t>& cells) const {
    std::vector<std::uint64_t> words = m_words;
    for (const std::int64_t cell : cells) words[cell / kWordCells] ^= std::uint64_t{1} << cell % kWordCells;
    return {std::move(words), m_cells};
}

}  // namespace fliphop::koopa
