#include "solver/hopping/sequence.h"

#include <bit>
#include <utility>

namespace fliphop::hopping {
namespace {

/// Twice the sum of the gaps that one word of a count stands for. Each of its set bits is a whole block, and
/// doubling keeps the half in blockLength whole. The word's lowest bit is at `level`, which the result is
/// still to be shifted by, and `onesAbove` bits are set in the higher words.
Wide twiceLength(std::uint64_t word, std::uint64_t level, std::uint64_t onesAbove) {
    Wide sum = 0;
    for (std::uint64_t ones = onesAbove + std::popcount(word); word != 0; word &= word - 1)
        sum += Wide{2 * --ones + level + std::countr_zero(word)} * (word & -word);
    return sum;
}

}  // namespace

Integer counterAt(const Integer& k) {
    static_assert(GMP_NUMB_BITS == 64);
    const Integer count = k + 1;
    const auto words = static_cast<mp_size_t>(mpz_size(count.get_mpz_t()));
    Integer twice;
    mp_limb_t* digits = mpz_limbs_write(twice.get_mpz_t(), words + 1);
    std::uint64_t onesAbove = mpz_popcount(count.get_mpz_t());
    Wide carry = 0;
    for (mp_size_t i = 0; i <= words; ++i) {
        const std::uint64_t word = mpz_getlimbn(count.get_mpz_t(), i);
        onesAbove -= std::popcount(word);
        carry += twiceLength(word, 64 * i, onesAbove);
        digits[i] = static_cast<mp_limb_t>(carry);
        carry >>= 64;
    }
    mpz_limbs_finish(twice.get_mpz_t(), words + 1);
    return twice >> 1;
}

Prefix prefixWithin(int level, std::int64_t ones, std::int64_t room) {
    Prefix prefix;
    while (--level >= 0) {
        const std::int64_t half = blockLength(level, ones);
        const std::int64_t fits = prefix.length + half <= room ? 1 : 0;
        prefix.length += fits * half;
        prefix.gaps += fits << level;
        ones += fits;
    }
    return prefix;
}

Stones::Stones(Integer origin) : m_origin(std::move(origin)), m_originCounter(counterAt(m_origin)) {
    Integer block = (m_origin >> kLevel) - 1;
    m_place = toSigned(m_origin - (block << kLevel));
    for (std::int64_t& ones : m_ones) {
        ones = block < 0 ? 0 : static_cast<std::int64_t>(mpz_popcount(block.get_mpz_t()));
        ++block;
    }
    m_originLength = lengthUpTo(0);
}

std::int64_t Stones::gapBefore(std::int64_t index) const {
    const std::uint64_t place = m_place + index;
    return m_ones[place / kReach] + std::popcount(place % kReach);
}

std::uint64_t Stones::lengthUpTo(std::int64_t index) const {
    const std::uint64_t place = m_place + index;
    Wide length = twiceLength(place % kReach + 1, 0, m_ones[place / kReach]) / 2;
    for (std::size_t block = 0; block < place / kReach; ++block)
        length += blockLength<Wide>(kLevel, m_ones[block]);
    return static_cast<std::uint64_t>(length);
}

std::int64_t Stones::offset(std::int64_t index) const {
    return static_cast<std::int64_t>(lengthUpTo(index) - m_originLength);
}

std::vector<std::uint64_t> Stones::offsets(std::int64_t first, std::size_t count) const {
    std::vector<std::uint64_t> result(count);
    std::uint64_t here = offset(first);
    std::int64_t gap = gapBefore(first);
    std::uint64_t place = m_place + first;
    for (std::uint64_t& slot : result) {
        slot = here;
        // Counting up sets one bit and clears those below it.
        const int cleared = std::countr_zero(++place);
        gap = cleared < kLevel ? gap + 1 - cleared : m_ones[place / kReach];
        here += gap;
    }
    return result;
}

std::int64_t Stones::indexAtOrBelow(std::int64_t offset) const {
    auto room = static_cast<std::int64_t>(m_originLength) + offset;
    std::size_t block = 0;
    for (; room >= blockLength(kLevel, m_ones[block]); ++block) room -= blockLength(kLevel, m_ones[block]);
    return static_cast<std::int64_t>(block) * kReach + prefixWithin(kLevel, m_ones[block], room).gaps - 1 -
           m_place;
}

Stones::Stone Stones::backFrom(Stone stone, std::int64_t offset) const {
    // Back by ever larger blocks, and then forward within the last of them.
    int level = 0;
    std::int64_t ones = 0;
    for (; stone.offset > offset; stone.offset -= blockLength(level, ones)) {
        level = std::countr_zero(static_cast<std::uint64_t>((m_place + stone.index + 1) | kReach));
        stone.index -= std::int64_t{1} << level;
        ones = gapBefore(stone.index + 1);
    }
    const Prefix prefix = prefixWithin(level, ones, offset - stone.offset);
    return {stone.index + prefix.gaps, stone.offset + prefix.length};
}

}  // namespace fliphop::hopping
