#include "app/charts/point_set.h"

#include <bit>

namespace fliphop {

std::size_t PointSet::count(std::size_t begin, std::size_t end) const {
    const auto before = [this](std::size_t point) {
        return std::popcount(m_words[point / kWordBits] & ~(~std::uint64_t{0} << point % kWordBits));
    };
    std::size_t members = 0;
    for (std::size_t word = begin / kWordBits; word < end / kWordBits; ++word)
        if (m_words[word] != 0) members += std::popcount(m_words[word]);
    return members + before(end) - before(begin);
}

std::optional<std::size_t> PointSet::firstFrom(std::size_t point) const {
    std::size_t word = point / kWordBits;
    std::uint64_t bits = m_words[word] & ~std::uint64_t{0} << point % kWordBits;
    for (; bits == 0; bits = m_words[word])
        if (++word == m_words.size()) return std::nullopt;
    return word * kWordBits + std::countr_zero(bits);
}

std::optional<std::size_t> PointSet::lastBefore(std::size_t point) const {
    std::size_t word = point / kWordBits;
    std::uint64_t bits = m_words[word] & ~(~std::uint64_t{0} << point % kWordBits);
    for (; bits == 0; bits = m_words[word])
        if (word-- == 0) return std::nullopt;
    return word * kWordBits + std::bit_width(bits) - 1;
}

}  // namespace fliphop
