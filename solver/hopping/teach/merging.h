#pragma once

#include "solver/core/run_context.h"
#include "solver/teach/explanation.h"

namespace fliphop::hopping {

/// Walks back from a far stone, one for each distance d to the next star, as they merge into one. Its marks:
///   starts D...                  the d of the walks that are drawn
///   walks LEVEL COUNT D...       after 2^LEVEL stones there are COUNT walks, and the drawn ones have these d
///   merged TOP M                 they started on stone 2^TOP − 1, and all end on stone 0 with M
Explanation explainMerging(std::int32_t n, const RunContext& context);

}  // namespace fliphop::hopping
