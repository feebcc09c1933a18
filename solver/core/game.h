#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/core/query.h"

namespace fliphop {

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
    /// The catalog adds the query that checks users' tables against those that have a checker.
    std::vector<Query> queries;
    Play play;

    /// Throws InputError for an unknown name.
    const Query& query(std::string_view queryName) const;

    /// The first chart with a checker: what users' tables are checked against unless they say otherwise, and
    /// what the Charts page starts with.
    const Query& table() const;
};

}  // namespace fliphop
