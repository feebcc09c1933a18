#pragma once

#include "app/hopping/line_layout.h"
#include "app/widgets/theme.h"

namespace fliphop::hopping {

/// What is above the stones: the arcs of the hops played, hinted and selected, an explanation's arrows, the
/// flag on the last stone, and the frog that stands for the counter.
void paintHops(QPainter& painter, const Scene& scene, const LineLayout& layout, const Theme& theme);

}  // namespace fliphop::hopping
