#pragma once

#include <memory>
#include <random>
#include <string>
#include <string_view>

#include "solver/core/arguments.h"
#include "solver/core/run_context.h"

namespace fliphop {

class Position;
using PositionPtr = std::shared_ptr<const Position>;
using Random = std::mt19937_64;

/// A position of a two-player game in which the player with no move loses. It never changes, so threads share
/// it freely. Moves are the short text that the move list shows and saved games hold, such as "4 3 1 3".
class Position {
public:
    virtual ~Position() = default;

    /// The position after a move. Throws InputError, saying why, when the move is malformed or illegal.
    virtual PositionPtr after(std::string_view move, const RunContext& context) const = 0;

    /// Whether the player to move has no move. Instant, like winning(): after() has done the work.
    virtual bool finished() const = 0;

    /// Whether the player to move can force a win.
    virtual bool winning() const = 0;

    /// Precondition: winning().
    virtual std::string winningMove(const RunContext& context) const = 0;

    /// Some legal move, picked at random. Precondition: not finished().
    virtual std::string randomMove(Random& random, const RunContext& context) const = 0;

    /// The set-up of a new game that starts from this position. Throws InputError if no set-up can hold it.
    virtual Arguments setup() const = 0;
};

}  // namespace fliphop
