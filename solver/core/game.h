#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/core/query.h"

namespace fliphop {

/// The right values of a game's table, at whichever rows a user's table holds.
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
    Message workLimit = {};
};

/// What a study needs to know of a game, short of playing it.
struct Play {
    Arguments firstSetup;  ///< What the Play page starts with.
    /// The one spelling of a move, such as "+4" for "4". Throws InputError for text that is no move at all.
    std::function<std::string(std::string_view move)> spellMove;
    /// A few words for a game that has no title: "Flipping 5×5". The set-up may be unsound.
    std::function<Message(const Arguments& setup)> name;
    std::vector<std::string> views;  ///< The keys of its View.
    bool hasFrames = false;          ///< It is watched as well as changed.
};

/// A game's entry in the catalog.
struct Game {
    std::string name;  ///< "flipping"
    Message title;     ///< "Flipping"
    Message summary;
    /// Just one of them has a checker. The catalog adds the query that checks against it.
    std::vector<Query> queries;
    Play play;

    /// Throws InputError for an unknown name.
    const Query& query(std::string_view queryName) const;

    /// The query that users' tables are checked against, and that the Charts page starts with.
    const Query& table() const;
};

}  // namespace fliphop
