#pragma once

#include "app/export/sheet.h"

namespace fliphop {

/// Unlike Qt's writer, it holds only a band of the picture at a time, and heeds a stop at each row.
QByteArray encodePng(const Sheet& sheet, const RunContext& context);

}  // namespace fliphop
