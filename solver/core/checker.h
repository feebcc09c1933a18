#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "solver/core/report.h"

namespace fliphop {

/// The values of a sequence at keys that are sorted and distinct.
using ValuesAt = std::function<NumberColumn(const NumberColumn& keys, const RunContext&)>;

/// A mistake that people make in solving a game, and the results that it would give.
struct Slip {
    Message cause;
    ValuesAt values;  ///< Throws InputError for keys that it cannot answer quickly.
    /// For a run: its first frames as text, each with its distance after a space.
    std::function<std::vector<std::string>(std::size_t most)> frames = {};
};

/// Something that a user can compare with their own work.
struct Lead {
    Message title;
    Request request;
};

/// The right values of a query, at whichever rows a user's table holds.
struct Checker {
    /// Returns the work that a row counts against mostWork, or 0 when any number of such rows may come. A row
    /// that is work fits 63 bits. Throws InputError for a row that the game cannot answer.
    std::function<std::uint64_t(const Integer& key)> admit;
    /// At admitted keys. It picks the cheaper of one pass and single solves.
    ValuesAt values;
    /// What to look at for a wrong row: its position, if it has one, and the values on the way to it.
    std::function<std::vector<Lead>(const Integer& key)> leads = {};
    /// The limit on the distinct rows of one table, and the same in words.
    std::uint64_t mostWork = 0;
    Message workLimit = {};

    std::vector<Slip> slips = {};
    /// What is new in the keys after `right` and up to `wrong`, if anything is.
    std::function<Message(const Integer& right, const Integer& wrong, const RunContext&)> special = {};

    /// For a run, whose keys count its frames and whose values are its distances: a frame as text.
    std::function<std::string(std::uint64_t index)> frame = {};
    std::uint64_t frames = 0;
};

}  // namespace fliphop
