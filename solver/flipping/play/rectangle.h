#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

#include "solver/core/message.h"

namespace fliphop::flipping {

/// Columns count from 1 at the left, rows from 1 at the bottom. Discs are ordered by row, then by column.
struct Disc {
    std::uint32_t x = 0;
    std::uint32_t y = 0;

    bool operator==(const Disc&) const = default;
    std::strong_ordering operator<=>(const Disc& other) const {
        return y != other.y ? y <=> other.y : x <=> other.x;
    }
};

/// A block of discs, such as a move: its upper right disc is (x, y), and it extends left and down.
struct Rectangle {
    std::uint32_t x = 0;
    std::uint32_t y = 0;
    std::uint32_t width = 0;
    std::uint32_t height = 0;

    /// Reads "x y width height". Throws InputError unless these are four positive numbers.
    static Rectangle parse(std::string_view text);

    /// The smallest rectangle that holds both discs.
    static Rectangle spanning(Disc one, Disc other);

    std::string text() const;
    /// "1×3 at (4, 3)"
    Message words() const;

    Disc upperRight() const { return {x, y}; }
    Disc lowerLeft() const { return {x - width + 1, y - height + 1}; }

    bool contains(Disc disc) const {
        // Past the right or the top, the difference wraps round and is too large.
        return std::min<int>(x - disc.x < width, y - disc.y < height) != 0;
    }

    /// Row by row from the bottom.
    template <class Visit>
    void forEachDisc(Visit visit) const {
        for (std::uint32_t row = y - height + 1; row <= y; ++row)
            for (std::uint32_t column = x - width + 1; column <= x; ++column) visit(Disc{column, row});
    }

    auto operator<=>(const Rectangle&) const = default;
};

}  // namespace fliphop::flipping
