#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "solver/flipping/rule.h"

namespace fliphop::flipping {

/// The longest side whose winning moves are counted by its rule's period.
constexpr std::uint64_t kMostPeriodicSide = 1'000'000'000'000'000'000;

/// The size of a board that may be too large to hold.
struct LongSize {
    std::uint64_t columns = 0;
    std::uint64_t rows = 0;

    /// Reads "N" or "COLUMNSxROWS". Throws InputError unless each side is a number from 1 to its most.
    static LongSize parse(std::string_view text, std::uint64_t mostColumns, std::uint64_t mostRows);

    /// The canonical spelling: "5" for a square board, else "5x3".
    std::string text() const;
};

struct BoardSize {
    std::uint32_t columns = 0;
    std::uint32_t rows = 0;

    static BoardSize parse(std::string_view text, std::uint32_t mostSide = kMostSide);

    std::string text() const { return LongSize{columns, rows}.text(); }

    bool operator==(const BoardSize&) const = default;
};

}  // namespace fliphop::flipping
