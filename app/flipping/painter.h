#pragma once

#include <QMarginsF>

#include "app/flipping/scene.h"
#include "app/widgets/theme.h"

namespace fliphop::flipping {

/// The room that paintBoard needs round the viewport's area.
QMarginsF boardMargins(const Scene& scene);

/// Where the explanation beneath the board is.
QRectF footerLine(const Scene& scene, const Viewport& view);

/// Paints the discs in view, the moves marked on them, the rulers, and the explanation beneath.
void paintBoard(QPainter& painter, const Scene& scene, const Viewport& view, const Theme& theme);

}  // namespace fliphop::flipping
