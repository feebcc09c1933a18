#pragma once

#include <string>

#include "solver/core/position.h"

namespace fliphop {

enum class Player {
    Human,
    Perfect,   ///< Never lets a win go.
    Fallible,  ///< Moves at random one time in four.
};

/// The computer's move. Preconditions: the player is not Human, and the position is not finished.
std::string chooseMove(const Position& position, Player player, Random& random, const RunContext& context);

}  // namespace fliphop
