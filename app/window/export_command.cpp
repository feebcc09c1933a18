#include "app/window/export_command.h"

namespace fliphop {

void runExport(const Command& /*command*/) {
    throw InputError("export is not built yet");
}

}  // namespace fliphop
