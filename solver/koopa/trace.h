#pragma once

#include "solver/core/run_context.h"
#include "solver/core/table.h"
#include "solver/koopa/run.h"

namespace fliphop::koopa {

/// Bounds frames × places.
constexpr std::int64_t kMostTraceCharacters = 1'000'000'000;

/// Streams each frame as text, such as ">100111", and its distance. Throws InputError for a run past the
/// limit before the first row.
void trace(const Run& run, const RowSink& sink, const RunContext& context);

}  // namespace fliphop::koopa
