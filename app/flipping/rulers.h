#pragma once

#include <QMarginsF>

#include "app/flipping/scene.h"
#include "app/widgets/theme.h"

namespace fliphop::flipping {

/// How far a strip of values reaches out from the board.
constexpr double kStripRoom = 34;

/// The room that paintRulers needs round the viewport's area.
QMarginsF rulerMargins(const Scene& scene);

/// Paints row and column numbers left of and below the board. With the values layer, it paints the strips
/// above and to the right, and brackets the runs a and b of the move in question.
void paintRulers(QPainter& painter, const Scene& scene, const Viewport& view, const Theme& theme);

}  // namespace fliphop::flipping
