#include "solver/core/table.h"

#include <numeric>
#include <utility>

namespace fliphop {

template <class Change>
void NumberColumn::changeWords(Change change) {
    if (!m_words) {
        m_words = std::make_shared<Words>(Words{std::vector<std::uint64_t>(m_size), {}});
        std::iota(m_words->low.begin(), m_words->low.end(), std::uint64_t{0});
    } else if (m_words.use_count() > 1) {
        m_words = std::make_shared<Words>(*m_words);
    }
    change(*m_words);
    m_size = m_words->low.size();
    m_low = m_words->low.data();
    m_high = m_words->high.empty() ? nullptr : m_words->high.data();
}

NumberColumn::NumberColumn(std::vector<std::uint64_t> offsets, Integer base) : m_base(std::move(base)) {
    if (!offsets.empty()) changeWords([&](Words& words) { words.low = std::move(offsets); });
}

NumberColumn NumberColumn::counting(Integer first, std::size_t count) {
    NumberColumn column({}, std::move(first));
    column.m_size = count;
    return column;
}

void NumberColumn::push(Wide offset) {
    changeWords([&](Words& words) {
        if (const auto high = static_cast<std::uint64_t>(offset >> 64); high != 0 || !words.high.empty()) {
            words.high.resize(m_size);
            words.high.push_back(high);
        }
        words.low.push_back(static_cast<std::uint64_t>(offset));
    });
}

void NumberColumn::append(const NumberColumn& more) {
    if (m_size == 0 && !m_words) {
        *this = more;
        return;
    }
    if (m_size == 0) m_base = more.m_base;
    const auto shift = static_cast<Wide>(toSignedWide(more.m_base - m_base));
    if (shift == 0 && m_high == nullptr && more.m_high == nullptr && more.m_low != nullptr)
        return changeWords(
            [&](Words& words) { words.low.insert(words.low.end(), more.m_low, more.m_low + more.m_size); });
    for (std::size_t row = 0; row < more.size(); ++row) push(shift + more.offset(row));
}

void NumberColumn::clear() {
    if (m_words.use_count() != 1) {
        *this = {};
        return;
    }
    changeWords([](Words& words) {
        words.low.clear();
        words.high.clear();
    });
}

NumberColumn NumberColumn::slice(std::size_t begin, std::size_t end) const {
    if (m_low == nullptr) return counting(m_base + begin, end - begin);
    NumberColumn part({m_low + begin, m_low + end}, m_base);
    if (m_high != nullptr)
        part.changeWords([&](Words& words) { words.high.assign(m_high + begin, m_high + end); });
    return part;
}

std::size_t countZeros(const NumberColumn& column) {
    std::size_t zeros = 0;
    for (std::size_t row = 0; row < column.size(); ++row) zeros += column.offset(row) == 0 ? 1 : 0;
    return column.base() == 0 ? zeros : 0;
}

RealReader::RealReader(const Integer& base) {
    constexpr std::size_t kMostBits = 126;
    if (bitLength(base) > kMostBits)
        m_huge = toReal(base);
    else
        m_base = toWide(base);
}

Chunk oneCell(const Integer& value) {
    return {NumberColumn::counting(value, 1)};
}

}  // namespace fliphop
