#pragma once

#include <vector>

#include "solver/core/saved_game.h"

namespace fliphop {

/// The games that a page has shown, so that New game can be undone. They are kept as saved games, which are
/// small however large the board is. A game that holds work is never dropped.
class GameShelf {
public:
    /// Records how the shown game stands now.
    void update(SavedGame shown);

    /// Puts a game after the shown one, and shows it. `byHand` marks its set-up as the user's own work.
    void add(SavedGame game, bool byHand);

    /// Ends the way forward, as a new move does. Later games that hold work stay within reach of Undo.
    void closeFuture();

    /// The game `step` places from the shown one, or null.
    const SavedGame* neighbour(int step) const;
    void move(int step) { m_shown += step; }

    /// The games that hold work, with `shown` as the shown one stands now.
    std::vector<SavedGame> work(const SavedGame& shown) const;

private:
    struct Entry {
        SavedGame game;
        bool byHand = false;

        bool holdsWork() const { return byHand || !game.moves.empty(); }
    };

    std::vector<Entry> m_entries;
    std::ptrdiff_t m_shown = -1;
};

}  // namespace fliphop
