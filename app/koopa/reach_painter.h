#pragma once

#include "app/koopa/stage_painter.h"
#include "solver/core/topic.h"

namespace fliphop::koopa {

/// The room under the ring that the marks' arrows need.
double roomForReaches(const Marks& marks);

/// Numbers the marked bricks, and draws each reach as an arrow under the cells that it counts.
void paintReaches(QPainter& painter, const QRectF& bounds, const Camera& camera, const Marks& marks,
                  const Theme& theme);

}  // namespace fliphop::koopa
