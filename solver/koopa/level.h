#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "solver/core/integer.h"
#include "solver/core/run_context.h"
#include "solver/koopa/kernels.h"

namespace fliphop::koopa {

/// The longest row. Its distance, below cells² / 2, fits 63 bits.
constexpr std::int64_t kMostCells = 1'000'000'000;

/// A row of at least one cell, numbered from 0 at the left, with an index that counts and finds its bricks.
/// The shell's extra cell is no part of it.
class Level {
public:
    /// The row that is a non-negative number in binary.
    explicit Level(const Integer& number);

    /// A packed row, as kernels.h describes. Precondition: no bit is set beyond the last cell.
    Level(std::vector<std::uint64_t> words, std::int64_t cells);

    /// Each cell is a brick with the given chance. A seed gives the same row on every platform.
    static Level random(std::int64_t cells, int percent, std::uint64_t seed, const RunContext& context);

    std::int64_t cells() const { return m_cells; }
    std::int64_t bricks() const { return m_before.back().count; }
    bool hasBrick(std::int64_t cell) const {
        return (m_words[cell / kWordCells] >> cell % kWordCells & 1) != 0;
    }

    /// The bricks to the left of a cell, which may be one past the end.
    Tally before(std::int64_t cell) const;

    /// The cell of the brick that has `rank` others to its left.
    std::int64_t brick(std::int64_t rank) const;

    /// The sum of the cell numbers of the leftmost `count` bricks.
    std::int64_t moment(std::int64_t count) const;

    /// Whether number() gives this row back: it has no leading zero, or is the row 0.
    bool isNumber() const { return m_cells == 1 || hasBrick(0); }
    Integer number() const;
    /// The cells as '0' and '1'.
    std::string row() const;

    /// This level with a brick put in each of these cells in turn, or taken out of it.
    Level toggled(const std::vector<std::int64_t>& cells) const;

    bool operator==(const Level& other) const { return m_cells == other.m_cells && m_words == other.m_words; }

private:
    std::int64_t m_cells;
    std::vector<std::uint64_t> m_words;  ///< Whole blocks, and at least one spare cell.
    std::vector<Tally> m_before;         ///< Before each block, and after the last.
};

}  // namespace fliphop::koopa
