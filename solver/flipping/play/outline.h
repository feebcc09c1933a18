#pragma once

#include <cstdint>
#include <vector>

#include "solver/flipping/play/rectangle.h"

namespace fliphop::flipping {

/// The vertices of the outline of the white discs, sorted. The vertex (x, y) is the upper right corner of
/// that disc; those on the left and bottom edges of the board are left out. A disc is white exactly when an
/// odd number of vertices lie at, above or to the right of it:
///
///     ○ ○ ○ ○'      Three vertices ('): (4, 3), and (1, 2) and (3, 2) from the move 3 2 2 2,
///     ○'● ●'○       whose other two corners are on the bottom edge.
///     ○ ● ● ○
using Outline = std::vector<Disc>;

/// Tests whether a vertex lies at, above or to the right of a disc.
inline auto reaches(Disc disc) {
    return [disc](Disc vertex) { return vertex.x >= disc.x && vertex.y >= disc.y; };
}

/// An outline that tells a disc's colour without a look at every vertex. The index is at most as large as the
/// outline itself.
class IndexedOutline {
public:
    IndexedOutline(Outline vertices, Disc leastCorner);

    const Outline& vertices() const { return m_vertices; }
    bool isWhite(Disc disc) const;

    Disc leastCorner() const { return m_leastCorner; }
    /// The number of vertices that reach leastCorner().
    std::size_t playable() const { return m_playable; }

private:
    Outline m_vertices;
    Disc m_leastCorner;
    std::size_t m_playable = 0;
    std::size_t m_words = 1;  ///< In a row of bits, one bit for each x.
    std::size_t m_step = 0;
    /// Row r tells, for each x, whether an odd number of the last (r + 1) · m_step vertices have that x.
    std::vector<std::uint64_t> m_rows;
};

}  // namespace fliphop::flipping
