#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "solver/core/report.h"

namespace fliphop {

enum class TableFormat { Text, Csv, Json };

using ByteSink = std::function<void(std::string_view)>;

/// Runs a report and streams its table to `out`, in constant memory. Nothing reaches `out` before the first
/// rows exist, so an early error leaves no header behind. `query` is the title that JSON carries.
void writeTable(const Report& report, TableFormat format, const std::string& query, const ByteSink& out,
                const RunContext& context);

}  // namespace fliphop
