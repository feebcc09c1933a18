#pragma once

#include <string>
#include <vector>

#include "solver/check/user_table.h"
#include "solver/core/game.h"

namespace fliphop {

struct WrongRow {
    UserRow row;
    Integer expected;
};

/// How a user's table compares with the right one.
struct Findings {
    static constexpr std::size_t kMostListed = 1000;

    std::uint64_t checked = 0;
    std::uint64_t wrong = 0;
    /// The wrong rows of smallest n, in order of n and then of line.
    std::vector<WrongRow> listed;
    Integer leastKey;
    Integer greatestKey;
};

/// Checks every row of a table of any length, in bounded memory. Throws InputError, naming the line, for a
/// row that cannot be read, that the game cannot answer, or that takes the table past the game's limit.
Findings checkTable(const TextSource& text, const Checker& checker, const RunContext& context);

/// "60 rows checked, 1 wrong"
Message summaryOf(const Findings& findings);

/// "line 48: n = 47: found 9999, expected 12". Numbers of more than `longest` digits are shortened.
Message describe(const WrongRow& wrong, std::size_t longest = std::string::npos);

}  // namespace fliphop
