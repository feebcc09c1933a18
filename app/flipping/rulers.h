#pragma once

#include <QMarginsF>

#include "app/flipping/scene.h"
#include "app/widgets/theme.h"

namespace fliphop::flipping {

/// How far a strip of values reaches out from the board.
constexpr double kStripRoom = 34;

/// The room that paintRulers needs round the viewport's area.
QMarginsF rulerMargins(const Scene& scene);

/// Paints row and column numbers left of and below the board. If the scene shows the strips, it paints them
/// above and to the right, with a bar along each run that is marked or that the move in question has.
void paintRulers(QPainter& painter, const Scene& scene, const Viewport& view, const Theme& theme);

/// The strip value that is drawn at a pixel; empty if there is none.
Topic stripValueAt(const Scene& scene, const Viewport& view, QPointF pixel);

}  // namespace fliphop::flipping
