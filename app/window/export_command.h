#pragma once

#include "app/cli/command.h"

namespace fliphop {

/// Runs `fliphop export`: opens the query or saved game on a page that is never shown, and saves its picture.
/// Throws with the cause.
void runExport(const Command& command);

}  // namespace fliphop
