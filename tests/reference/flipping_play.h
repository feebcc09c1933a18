#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "solver/flipping/board_size.h"
#include "solver/flipping/play/rectangle.h"

namespace fliphop::flipping {

/// The flipping game with every disc stored and every move tried. It knows the rules and no theory.
class PlainBoard {
public:
    PlainBoard(BoardSize size, const Rule& widths, const Rule& heights);

    bool isWhite(Disc disc) const { return m_white[indexOf(disc)]; }
    void flip(const Rectangle& rectangle);

    /// Sorted.
    std::vector<Rectangle> legalMoves() const;

    /// The least number that is not the value of a position one move on. The player to move loses at 0.
    std::uint32_t value();
    std::uint32_t valueAfter(const Rectangle& move);

private:
    std::size_t indexOf(Disc disc) const { return (disc.y - 1) * m_size.columns + disc.x - 1; }

    BoardSize m_size;
    Lengths m_widths;
    Lengths m_heights;
    std::vector<bool> m_white;
    std::unordered_map<std::vector<bool>, std::uint32_t> m_values;
};

}  // namespace fliphop::flipping
