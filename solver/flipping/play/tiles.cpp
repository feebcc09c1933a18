#include "solver/flipping/play/tiles.h"

#include <algorithm>

namespace fliphop::flipping {
namespace {

/// One row of discs that moves down the board, seen as tiles. Columns count from 1 at the left of the region,
/// and the edge numbered x lies between columns x and x + 1.
class Sweep {
public:
    Sweep(const Rectangle& region, std::uint32_t step, std::uint32_t columns)
        : m_left(region.x - region.width),
          m_width(region.width),
          m_step(step),
          m_shades(columns),
          m_isEdge(region.width),
          m_edgesInside(columns) {}

    /// Steps down over a row of vertices. Taken in pairs from the right, they end the runs that change
    /// colour. Where `crossed` is given, it marks the tiles that such a run touches.
    void pass(Outline::const_reverse_iterator vertex, const Outline::const_reverse_iterator& end,
              std::uint8_t* crossed) {
        while (vertex != end) {
            const std::uint32_t last = toggleEdge(*vertex++);
            const std::uint32_t before = vertex != end ? toggleEdge(*vertex++) : 0;
            if (before == last) continue;
            const std::uint32_t first = before / m_step;
            const std::uint32_t touched = (last + m_step - 1) / m_step;
            toggle(m_shades.data(), first, last == m_width ? touched : last / m_step);
            if (crossed != nullptr)
                for (std::uint32_t column = first; column < touched; ++column)
                    crossed[column] |= Tiles::kMixed;
        }
    }

    const std::vector<std::uint8_t>& shades() const { return m_shades; }

private:
    static void toggle(std::uint8_t* shades, std::size_t from, std::size_t to) {
        for (std::size_t column = from; column < to; ++column) shades[column] ^= Tiles::kWhite;
    }

    /// Starts or ends the edge below a vertex, and returns its number, kept within the region.
    std::uint32_t toggleEdge(Disc vertex) {
        const std::uint32_t edge = std::clamp(vertex.x, m_left, m_left + m_width) - m_left;
        if (edge % m_step != 0 && edge != m_width) {
            m_isEdge[edge].flip();
            const std::uint32_t column = edge / m_step;
            m_edgesInside[column] += m_isEdge[edge] ? 1 : -1;
            m_shades[column] &= Tiles::kWhite;
            if (m_edgesInside[column] != 0) m_shades[column] |= Tiles::kMixed;
        }
        return edge;
    }

    std::uint32_t m_left;
    std::uint32_t m_width;
    std::uint32_t m_step;
    std::vector<std::uint8_t> m_shades;
    std::vector<bool> m_isEdge;
    std::vector<int> m_edgesInside;
};

}  // namespace

// A tile is of one colour when its top row is, and no run inside it changes colour from one row to the next.
Tiles tile(const Outline& outline, const Rectangle& region, std::uint32_t step) {
    Tiles tiles{(region.width + step - 1) / step, (region.height + step - 1) / step, {}};
    tiles.shades.resize(std::size_t{tiles.columns} * tiles.rows);
    Sweep sweep(region, step, tiles.columns);
    auto next = outline.rbegin();
    const auto descendTo = [&](std::uint32_t y, std::uint8_t* crossed) {
        while (next != outline.rend() && next->y >= y) {
            const auto end =
                std::find_if(next, outline.rend(), [&](Disc vertex) { return vertex.y != next->y; });
            sweep.pass(next, end, crossed);
            next = end;
        }
    };
    for (std::uint32_t row = tiles.rows; row-- > 0;) {
        std::uint8_t* shades = &tiles.shades[std::size_t{row} * tiles.columns];
        const std::uint32_t bottom = region.lowerLeft().y + row * step;
        descendTo(std::min(bottom + step - 1, region.y), nullptr);
        std::ranges::copy(sweep.shades(), shades);
        descendTo(bottom, shades);
    }
    return tiles;
}

}  // namespace fliphop::flipping
