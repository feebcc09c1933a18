#pragma once

#include "app/cli/command.h"
#include "solver/core/game.h"

namespace fliphop {

/// Describes `GAME check FILE`, which takes the options of the game's table. It has no `prepare`.
Query checkQuery(const Game& game);

/// Runs a check and writes its findings. Returns whether every row was right.
bool runCheck(const Command& command, const ByteSink& out, const RunContext& context);

}  // namespace fliphop
