#pragma once

#include <functional>
#include <string>
#include <vector>

#include "solver/core/position.h"
#include "solver/core/saved_game.h"

namespace fliphop {

/// Makes a game's first position from its set-up. Throws InputError.
using StartPosition = std::function<PositionPtr(const Arguments& setup, const RunContext&)>;

/// The moves of a two-player game with all their variations, and the place in them where play stands.
class GameTree {
public:
    struct Node {
        PositionPtr position;
        std::string move;  ///< The move that led here.
        std::size_t parent = 0;
        std::size_t ply = 0;  ///< Moves since the start; the first player moves when it is even.
        std::vector<std::size_t> children = {};  ///< The first is the main line.
        std::size_t lastVisited = 0;             ///< The child that redo leads to, or 0.
    };

    /// Replays a saved game. Throws InputError that names the first illegal move.
    GameTree(const SavedGame& saved, const StartPosition& start, const RunContext& context);

    SavedGame saved() const;

    /// Node 0 is the start, and the others are numbered as they were played.
    const Node& node(std::size_t id) const { return m_nodes[id]; }
    std::size_t size() const { return m_nodes.size(); }
    std::size_t currentId() const { return m_current; }
    const Node& current() const { return m_nodes[m_current]; }

    /// Steps to the child with this move, adding it, with `result` as its position, unless it is there
    /// already.
    void play(const std::string& move, PositionPtr result);

    void goTo(std::size_t id);

    /// Whether the move that led to a node threw a win away.
    bool isBlunder(std::size_t id) const;

    struct Entry {
        std::size_t id = 0;
        std::size_t depth = 0;  ///< How deep in variations it lies.
        bool opensVariation = false;
    };

    /// Every node as a book prints them: each variation follows the move that it replaces.
    std::vector<Entry> outline() const;

private:
    std::string m_game;
    Arguments m_setup;
    std::vector<Node> m_nodes;
    std::size_t m_current = 0;
};

}  // namespace fliphop
