#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/core/query.h"

namespace fliphop {

/// The right values of a game's `table`, at whichever rows a user's table holds.
struct Checker {
    /// Returns the work that a row counts against mostWork, or 0 when any number of such rows may come.
    /// Throws InputError for a row that the game cannot answer.
    std::function<std::uint64_t(const Integer& key)> admit;
    /// The values at admitted keys, which are sorted and distinct. Picks the cheaper of one pass and single
    /// solves.
    std::function<std::vector<Integer>(const std::vector<Integer>& keys, const RunContext&)> values;
    /// The request that shows a row on the Play page.
    std::function<Request(const Integer& key)> opens;
    /// The limit on the distinct rows of one table, and the same in words.
    std::uint64_t mostWork = 0;
    std::string workLimit = {};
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
