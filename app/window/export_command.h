#pragma once

#include <QString>

#include "app/cli/command.h"
#include "app/study/study.h"

namespace fliphop {

/// Runs `fliphop export`. Throws with the cause.
void runExport(const Command& command);

/// The `fliphop export` line, for this system's shell, that draws a chapter of this study as it is seen.
/// `checkedFile` is a table whose wrong rows are marked, or empty. Throws InputError for one that is too long
/// for a command.
QString exportLine(const Study& study, const Chapter& seen, const QString& checkedFile);

}  // namespace fliphop
