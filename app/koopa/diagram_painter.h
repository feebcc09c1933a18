#pragma once

#include <QMarginsF>

#include "app/koopa/moment.h"
#include "app/widgets/theme.h"
#include "app/widgets/viewport.h"

// The space-time diagram stacks a run's frames from the top down. Its world is a unit of x for each place on
// the ring and a unit of y for each frame.

namespace fliphop::koopa {

/// Unless the run is shown `whole`, it has room for the longest run that there could be, which tells nothing.
QRectF diagramWorld(const Run& run, bool whole);

/// The room that the diagram's labels need round its area.
QMarginsF diagramMargins(const Run& run);

/// The shell's point in that world.
QPointF diagramPoint(const Moment& moment);

/// Draws the bricks and the shell's path: all of the run if `whole`, and otherwise as far as the moment.
void paintHistory(QPainter& painter, const Viewport& view, const Moment& moment, bool whole,
                  const Theme& theme);

/// The same with its grid and labels, but no label that `covered` would hide a part of.
void paintDiagram(QPainter& painter, const Viewport& view, const Moment& moment, bool whole,
                  const Theme& theme, const QRectF& covered = {});

/// Marks the moment with a line across the diagram and the shell on it.
void paintPlayhead(QPainter& painter, const Viewport& view, const Moment& moment, const Theme& theme);

}  // namespace fliphop::koopa
