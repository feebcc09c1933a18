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

void NumberColumn::append(const NumberColumn& more) {
    if (m_size == 0) {
        *this = more;
        return;
    }
    const Integer difference = more.m_base - m_base;
    const Wide shift = difference < 0 ? -toWide(-difference) : toWide(difference);
    for (std::size_t row = 0; row < more.size(); ++row) push(shift + more.offset(row));
}

Chunk oneCell(const Integer& value) {
    return {NumberColumn::counting(value, 1)};
}

}  // namespace fliphop
