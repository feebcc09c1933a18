#pragma once

#include <vector>

#include "app/flipping/board_view.h"
#include "app/flipping/scene.h"
#include "solver/core/report.h"

namespace fliphop::flipping {

/// The line under the board: what is being aimed at, and what to do next.
QString prompt(const Scene& scene, BoardView::Mode mode);

/// The facts beside the board. `surveying` tells that the count of winning moves is on its way.
std::vector<Fact> boardFacts(const Scene& scene, bool analysing, bool surveying);

}  // namespace fliphop::flipping
