#include "app/charts/point_set.h"

#include <bit>

namespace fliphop {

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
