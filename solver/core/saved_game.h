#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "solver/core/arguments.h"
#include "solver/core/run_context.h"

namespace fliphop {

/// The largest file that is read as a saved game.
constexpr std::size_t kMostSavedBytes = 100'000'000;

struct SavedMove {
    /// The number of the move that it follows; moves count from 1, and 0 is the start.
    std::size_t parent = 0;
    std::string text;

    bool operator==(const SavedMove&) const = default;
};

/// A game as it is kept in a file or on the clipboard. docs/saved-games.md describes the text.
struct SavedGame {
    std::string game;
    Arguments setup;  ///< No name is "game", "move", "current", "frame" or "end", and no value holds ';' or a
                      ///< line break.
    std::vector<SavedMove> moves = {};
    std::size_t current = 0;  ///< The move after which play stands.
    std::uint64_t frame = 0;  ///< For a game that is watched, not played: the frame on show.

    /// Whether this holds all of `earlier`, so that nothing is lost by writing it over that.
    bool extends(const SavedGame& earlier) const;

    bool operator==(const SavedGame&) const = default;
};

/// A statement a line, for a file.
std::string toFileText(const SavedGame& game);

/// The same statements on one line, for the clipboard.
std::string toLine(const SavedGame& game);

/// Reads either form. It checks the shape only; the game checks the set-up and the moves.
/// Throws InputError with the line and the cause.
SavedGame parseSavedGame(std::string_view text, const RunContext& context = RunContext(1));

}  // namespace fliphop
