#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/core/query.h"

namespace fliphop {

/// The right values of a game's `table`, at whichever rows a user's table holds.
struct Checker {
    /// Throws InputError for a row that the game cannot answer.
    std::function<void(const Integer& key)> admit;
    /// The values at admitted keys, which are sorted and distinct. Picks the cheaper of one pass and single
    /// solves, and refuses at once a set of rows that is more work than the limits allow.
    std::function<std::vector<Integer>(const std::vector<Integer>& keys, const RunContext&)> values;
    /// The request that shows a row on the Play page.
    std::function<Request(const Integer& key)> opens;
};

/// A game's entry in the catalog.
struct Game {
    std::string name;   ///< "flipping"
    std::string title;  ///< "Flipping"
    std::string summary;
    /// One of them is "table", whose options `check` takes too.
    std::vector<Query> queries;
    /// Takes the options of "table", defaults filled in.
    std::function<Checker(const Arguments&)> checker;

    /// Throws InputError for an unknown name.
    const Query& query(std::string_view queryName) const;
};

}  // namespace fliphop
