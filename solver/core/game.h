#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/core/position.h"
#include "solver/core/query.h"

namespace fliphop {

struct Chapter;
class Teacher;

/// What a study needs to know of a game, short of playing it.
struct Play {
    Arguments firstSetup;  ///< What the Play page starts with.
    /// The one spelling of a move, such as "+4" for "4". Throws InputError for text that is no move at all.
    std::function<std::string(std::string_view move)> spellMove;
    /// A few words for a game that has no title: "Flipping 5×5". The set-up may be unsound.
    std::function<Message(const Arguments& setup)> name;
    std::vector<std::string> views;  ///< The keys of its View.
    bool hasFrames = false;          ///< It is watched as well as changed.

    /// A move as people read it: "1×3 at (4, 3)".
    std::function<Message(std::string_view move)> wordMove;
    /// The questions that any of its positions can be made, each with its entry in a menu.
    std::vector<std::pair<Message, Topic>> questions;
    /// For a chapter's current position. Throws InputError.
    std::function<std::shared_ptr<const Teacher>(const Chapter&, const RunContext&)> teacher;
    /// A set-up with a question. `turn` counts the exercises, so that the kinds of question take turns.
    std::function<Chapter(int level, std::uint64_t turn, Random&, const RunContext&)> exercise;
};

/// A game's entry in the catalog.
struct Game {
    std::string name;  ///< "flipping"
    Message title;     ///< "Flipping"
    Message summary;
    /// The catalog adds "practice", and the query that checks users' tables against those that have a
    /// checker.
    std::vector<Query> queries;
    Play play;
    /// Questions that a chart answers, each with the words of its query.
    std::vector<std::pair<Message, std::string>> chartPresets = {};

    /// Throws InputError for an unknown name.
    const Query& query(std::string_view queryName) const;

    /// The first chart with a checker: what users' tables are checked against unless they say otherwise, and
    /// what the Charts page starts with.
    const Query& table() const;
};

}  // namespace fliphop
