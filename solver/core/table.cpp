#include "solver/core/table.h"

#include <numeric>
#include <utility>

namespace fliphop {

NumberColumn::NumberColumn(std::vector<std::uint64_t> offsets, Integer base)
    : m_base(std::move(base)), m_size(offsets.size()), m_low(std::move(offsets)) {}

NumberColumn NumberColumn::counting(Integer first, std::size_t count) {
    NumberColumn column({}, std::move(first));
    column.m_size = count;
    return column;
}

void NumberColumn::push(Wide offset) {
    if (m_low.size() < m_size) {
        m_low.resize(m_size);
        std::iota(m_low.begin(), m_low.end(), std::uint64_t{0});
    }
    if (const auto high = static_cast<std::uint64_t>(offset >> 64); high != 0 || !m_high.empty()) {
        m_high.resize(m_size);
        m_high.push_back(high);
    }
    m_low.push_back(static_cast<std::uint64_t>(offset));
    ++m_size;
}

void NumberColumn::clear() {
    m_size = 0;
    m_low.clear();
    m_high.clear();
}

void NumberColumn::append(const NumberColumn& more) {
    if (m_size == 0) {
        *this = more;
        return;
    }
    const auto shift = static_cast<Wide>(toSignedWide(more.m_base - m_base));
    if (shift == 0 && m_high.empty() && more.m_high.empty() && m_low.size() == m_size &&
        !more.m_low.empty()) {
        m_low.insert(m_low.end(), more.m_low.begin(), more.m_low.end());
        m_size = m_low.size();
        return;
    }
    for (std::size_t row = 0; row < more.size(); ++row) push(shift + more.offset(row));
}

NumberColumn NumberColumn::slice(std::size_t begin, std::size_t end) const {
    if (m_low.empty()) return counting(m_base + begin, end - begin);
    NumberColumn part({m_low.begin() + begin, m_low.begin() + end}, m_base);
    if (!m_high.empty()) part.m_high.assign(m_high.begin() + begin, m_high.begin() + end);
    return part;
}

std::size_t countZeros(const NumberColumn& column) {
    std::size_t zeros = 0;
    for (std::size_t row = 0; row < column.size(); ++row) zeros += column.offset(row) == 0 ? 1 : 0;
    return column.base() == 0 ? zeros : 0;
}

RealReader::RealReader(const Integer& base) {
    constexpr std::size_t kMostBits = 126;
    if (mpz_sizeinbase(base.get_mpz_t(), 2) > kMostBits)
        m_huge = toReal(base);
    else
        m_base = toWide(base);
}

Chunk oneCell(const Integer& value) {
    return {NumberColumn::counting(value, 1)};
}

}  // namespace fliphop
