#pragma once

#include <string>
#include <vector>

#include "solver/check/rows.h"
#include "solver/core/game.h"

namespace fliphop {

struct WrongRow {
    UserRow row;
    Integer expected;
    std::string expectedFrame = {};
};

/// How a user's table compares with the right one.
struct Findings {
    static constexpr std::size_t kMostListed = 1000;

    Request subject;        ///< The query that it was checked against, with all its options and no range.
    bool inferred = false;  ///< The table itself said so.
    std::uint64_t checked = 0;
    std::uint64_t wrong = 0;
    /// The wrong rows of smallest n, in order of n and then of line.
    std::vector<WrongRow> listed;
    Integer leastKey;
    Integer greatestKey;
    Message cause;    ///< A mistake that explains every wrong row, if there is one.
    Message special;  ///< What is new at the first wrong n, if anything is.
    Rows rows;        ///< Sorted. Empty unless they were to be kept.
};

struct CheckOptions {
    /// Those of the game's check query, with no defaults filled in.
    Arguments arguments = {};
    /// What the values are when neither those nor the table say; the game's table if its query is empty.
    Request usual = {};
    bool keepRows = false;
    /// Called with each wrong row. They come in order of n within each million lines.
    std::function<void(const WrongRow&)> eachWrong = {};
};

/// Checks every row of a table of any length, in bounded memory. Throws InputError, naming the line, for a
/// row that cannot be read, that the game cannot answer, or that takes the table past the game's limit.
Findings checkTable(const TextSource& text, const Game& game, const CheckOptions& options,
                    const RunContext& context);

/// "60 rows checked, 1 wrong"
Message summaryOf(const Findings& findings);

/// "line 48: n = 47: found 9999, expected 12". Numbers of more than `longest` digits are shortened.
Message describe(const WrongRow& wrong, std::size_t longest = std::string::npos);

}  // namespace fliphop
