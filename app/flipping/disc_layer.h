#pragma once

#include "app/flipping/scene.h"
#include "app/widgets/theme.h"

namespace fliphop::flipping {

/// Paints the board and its discs with their marks and numbers, in time that depends on the pixels and not on
/// the discs in view. The viewport's two scales may differ, as in a minimap.
void paintDiscs(QPainter& painter, const Scene& scene, const Viewport& view, const Theme& theme);

}  // namespace fliphop::flipping
