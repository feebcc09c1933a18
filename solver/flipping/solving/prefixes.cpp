#include "solver/flipping/solving/prefixes.h"

#include <algorithm>

namespace fliphop::flipping {

Prefixes::Prefixes(std::uint32_t size)
    : m_bytes(size + 1 + 2 * kWindow), m_digits{ZeroedBytes(m_bytes), ZeroedBytes(m_bytes)} {
    std::fill_n(m_digits[0].data(), kWindow, kAbsent);
}

void Prefixes::set(std::uint32_t index, Nimber value) {
    for (; m_places < placesFor(value + 1); ++m_places) m_digits[m_places] = ZeroedBytes(m_bytes);
    for (int place = 0; place < m_places; ++place) digits(place)[index] = digitOf(value, place);
}

}  // namespace fliphop::flipping
