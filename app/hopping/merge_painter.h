#pragma once

#include <QRectF>

#include "app/widgets/theme.h"
#include "solver/core/topic.h"

namespace fliphop::hopping {

/// Draws the marks of explainMerging: the walks back from every d, from right to left, joining like rivers.
void paintMerging(QPainter& painter, const Marks& marks, const QRectF& area, const Theme& theme);

}  // namespace fliphop::hopping
