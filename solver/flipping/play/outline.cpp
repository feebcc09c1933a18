#include "solver/flipping/play/outline.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace fliphop::flipping {

IndexedOutline::IndexedOutline(Outline vertices, Disc leastCorner)
    : m_vertices(std::move(vertices)),
      m_leastCorner(leastCorner),
      m_playable(std::ranges::count_if(m_vertices, reaches(leastCorner))) {
    std::uint32_t widest = 0;
    for (const Disc vertex : m_vertices) widest = std::max(widest, vertex.x);
    constexpr std::size_t kShortestStep = 64;
    m_words = widest / 64 + 1;
    m_step = std::max(kShortestStep, m_words);
    m_rows.resize(m_vertices.size() / m_step * m_words);
    auto vertex = m_vertices.rbegin();
    for (auto row = m_rows.begin(); row != m_rows.end(); row += m_words) {
        if (row != m_rows.begin()) std::copy(row - m_words, row, row);
        for (const auto end = vertex + m_step; vertex != end; ++vertex)
            row[vertex->x / 64] ^= std::uint64_t{1} << vertex->x % 64;
    }
}

bool IndexedOutline::isWhite(Disc disc) const {
    const auto first = std::ranges::lower_bound(m_vertices, disc);
    const std::size_t rows = (m_vertices.end() - first) / m_step;
    std::uint64_t bits = 0;
    if (const std::size_t word = disc.x / 64; rows > 0 && word < m_words) {
        const std::uint64_t* row = &m_rows[(rows - 1) * m_words];
        bits = row[word] >> disc.x % 64;
        for (std::size_t later = word + 1; later < m_words; ++later) bits ^= row[later];
    }
    // The vertices from `first` on are all in the disc's row or above it.
    const auto toTheRight = [disc](Disc vertex) { return vertex.x >= disc.x; };
    return (std::popcount(bits) + std::count_if(first, m_vertices.end() - rows * m_step, toTheRight)) % 2 !=
           0;
}

}  // namespace fliphop::flipping
