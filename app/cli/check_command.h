#pragma once

#include "app/cli/command.h"

namespace fliphop {

/// Runs a check and writes its findings. Returns whether every row was right.
bool runCheck(const Command& command, const ByteSink& out, const RunContext& context);

}  // namespace fliphop
