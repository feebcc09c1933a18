#include "solver/core/opponent.h"

namespace fliphop {

std::string chooseMove(const Position& position, Player player, Random& random, const RunContext& context) {
    const bool careless = player == Player::Fallible && random() % 4 == 0;
    return position.winning() && !careless ? position.winningMove(context)
                                           : position.randomMove(random, context);
}

}  // namespace fliphop
