#pragma once

#include <functional>
#include <vector>

#include "solver/core/position.h"
#include "solver/study/chapter.h"

namespace fliphop {

/// Makes a game's first position from its set-up. Throws InputError.
using StartPosition = std::function<PositionPtr(const Arguments& setup, const RunContext&)>;

/// The position after each move of a two-player game's chapter. It is cheap to copy.
class Replay {
public:
    Replay() = default;
    /// Of a game with no moves yet.
    Replay(Arguments setup, PositionPtr start);

    /// Plays a chapter through, as far as this one has not. Throws InputError that names the first illegal
    /// move.
    Replay of(const Chapter& chapter, const StartPosition& start, const RunContext& context) const;

    /// The same for a chapter that it covers but for the last move, which leads to `position`.
    Replay of(const Chapter& chapter, PositionPtr position) const;

    /// Whether it has the position after each of a chapter's moves. It may have more.
    bool covers(const Chapter& chapter) const;

    /// 0 is the start.
    const PositionPtr& after(std::size_t move) const { return m_nodes[move].position; }
    /// The side to move there: 0 for the first player, 1 for the second.
    int sideAfter(std::size_t move) const { return m_nodes[move].side; }

    /// Whether a move threw a win away.
    bool isBlunder(std::size_t move) const;

private:
    struct Node {
        PositionPtr position;
        int side = 0;
    };

    /// How many of a chapter's first moves it has played. Precondition: the set-up is the same.
    std::size_t played(const Chapter& chapter) const;

    Arguments m_setup;
    SharedList<Move> m_moves;
    SharedList<Node> m_nodes;
};

}  // namespace fliphop
