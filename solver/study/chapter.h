#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "solver/core/query.h"
#include "solver/core/shared_list.h"

namespace fliphop {

struct Move {
    /// The number of the move that it follows. Moves count from 1, and 0 is the start.
    std::size_t parent = 0;
    std::string text;       ///< In its game's one spelling, so that equal moves have equal text.
    std::string note = {};  ///< Markdown, with lines that end in LF.

    bool operator==(const Move&) const = default;
};

/// One game with all its variations, or one chart. It is a value that is cheap to copy, and holds no rules.
struct Chapter {
    std::string game;
    Arguments setup = {};  ///< For a chart, the arguments of its query.
    /// Each comes after the move that it follows. Of those that follow the same move, the first is the main
    /// line, and no two are the same.
    SharedList<Move> moves = {};
    std::string chart = {};  ///< The name of a chart's query. Empty for a game.
    std::string title = {};  ///< One line. Empty when it goes by its set-up.
    std::string note = {};
    /// What it asks about its current position, if it is a question.
    Topic question = {};
    int practice = 0;  ///< The level of an exercise that FlipHop made; else 0.

    // The place. It is saved, but to change it is not to edit the chapter.
    std::size_t current = 0;  ///< The move after which play stands.
    std::uint64_t frame = 0;
    View view = {};
    Topic why = {};  ///< The explanation that is open.

    bool isChart() const { return !chart.empty(); }
    Request request() const { return {game, chart, setup}; }
    const Move& move(std::size_t number) const { return moves[number - 1]; }

    /// The numbers of the moves from the start up to this one.
    std::vector<std::size_t> lineTo(std::size_t number) const;
    /// The number of the main line's move after this one, or of the move with this text there; 0 for none.
    std::size_t moveAfter(std::size_t parent, std::string_view text = {}) const;
    bool onMainLine(std::size_t number) const;

    void goTo(std::size_t number);
    /// Adds a move after the current one, and goes there. Precondition: it is not there already.
    void addMove(std::string text);
    /// The note of a move, or with 0 of the chapter.
    const std::string& noteOf(std::size_t number) const { return number == 0 ? note : move(number).note; }
    /// These two take any text, and leave out what a file could not hold.
    void setNote(std::size_t number, std::string_view text);
    void setTitle(std::string text);
    /// These two number the moves anew. The first takes a move away with all that follows it.
    void deleteFrom(std::size_t number);
    void makeMainLine(std::size_t number);

    bool operator==(const Chapter&) const = default;
};

/// A line of the move list.
struct ListedMove {
    std::size_t number = 0;
    std::size_t ply = 0;    ///< Moves since the start.
    std::size_t depth = 0;  ///< How deep in variations it lies.
    bool opensVariation = false;
};

/// The start and every move, as a book prints them: each variation follows the move that it replaces.
std::vector<ListedMove> listMoves(const Chapter& chapter);

}  // namespace fliphop
