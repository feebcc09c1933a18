#pragma once

#include "app/hopping/scene.h"
#include "app/widgets/theme.h"
#include "app/widgets/viewport.h"

namespace fliphop::hopping {

/// The number line, within the viewport's area and LineLayout::kMargins round it. The time that it takes
/// depends on the pixels, not on the number of stones or moves.
void paintLine(QPainter& painter, const Scene& scene, const Viewport& viewport, const Theme& theme);

/// The stretch played, for the minimap.
void paintStretch(QPainter& painter, const Scene& scene, const Viewport& overview, const Theme& theme);

}  // namespace fliphop::hopping
