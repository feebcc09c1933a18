#pragma once

#include "solver/core/arguments.h"
#include "solver/flipping/strip.h"

namespace fliphop::flipping {

/// The longest side for a table or a chart of moves, which count the runs of every value.
constexpr std::uint32_t kMostTabledSide = 10'000'000;

/// A table of no more rows may go on to kMostSide. A denser rule has fewer, as it has a shorter side.
constexpr std::uint32_t kMostHighRows = 1'000'000;

/// "W(5)" or "W(5x3)".
inline Message countName(const std::string& size) {
    return Message::plain("W(%1)", {Message::plain(size)});
}

/// The rules for both axes, as the queries take them.
struct BoardRules {
    Rule widths;
    Rule heights;

    /// Reads "widths" and "heights". Throws InputError.
    static BoardRules read(const Arguments& arguments);

    /// Throws InputError, tied to `parameter`, for a side beyond what its rule allows in a job that takes
    /// `standardLimit` under the standard rules.
    void requireSize(BoardSize size, std::uint32_t standardLimit, const std::string& parameter) const;

    Strips solve(BoardSize size, const RunContext& context) const {
        return solveStrips(size, widths, heights, context);
    }

    /// The request that shows a board of that size on the Play page.
    Request open(const std::string& size) const;

    /// "Widths are squares, and heights are triangular numbers"
    Message label() const;
};

}  // namespace fliphop::flipping
