#include "tests/reference/flipping_play.h"

#include <set>

namespace fliphop::flipping {

PlainBoard::PlainBoard(BoardSize size, const Rule& widths, const Rule& heights)
    : m_size(size),
      m_widths(widths.lengthsUpTo(size.columns)),
      m_heights(heights.lengthsUpTo(size.rows)),
      m_white(size.columns * size.rows, true) {}

void PlainBoard::flip(const Rectangle& rectangle) {
    rectangle.forEachDisc([this](Disc disc) { m_white[indexOf(disc)].flip(); });
}

std::vector<Rectangle> PlainBoard::legalMoves() const {
    std::vector<Rectangle> moves;
    for (std::uint32_t x = 1; x <= m_size.columns; ++x)
        for (std::uint32_t y = 1; y <= m_size.rows; ++y)
            for (const std::uint32_t width : m_widths)
                for (const std::uint32_t height : m_heights)
                    if (isWhite({x, y}) && width <= x && height <= y) moves.push_back({x, y, width, height});
    return moves;
}

std::uint32_t PlainBoard::value() {
    if (const auto known = m_values.find(m_white); known != m_values.end()) return known->second;
    std::set<std::uint32_t> reached;
    for (const Rectangle& move : legalMoves()) reached.insert(valueAfter(move));
    std::uint32_t mex = 0;
    while (reached.contains(mex)) ++mex;
    return m_values[m_white] = mex;
}

std::uint32_t PlainBoard::valueAfter(const Rectangle& move) {
    flip(move);
    const std::uint32_t reached = value();
    flip(move);
    return reached;
}

}  // namespace fliphop::flipping
