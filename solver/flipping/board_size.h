#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "solver/flipping/rule.h"

namespace fliphop::flipping {

struct BoardSize {
    std::uint32_t columns = 0;
    std::uint32_t rows = 0;

    /// Reads "N" or "COLUMNSxROWS". Throws InputError unless each side is a number in 1..mostSide.
    static BoardSize parse(std::string_view text, std::uint32_t mostSide = kMostSide);

    /// The canonical spelling: "5" for a square board, else "5x3".
    std::string text() const;

    bool operator==(const BoardSize&) const = default;
};

}  // namespace fliphop::flipping
