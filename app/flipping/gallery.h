#pragma once

#include "app/flipping/scene.h"
#include "app/widgets/theme.h"

namespace fliphop::flipping {

/// Fills `area` with a small board for each move that the scene marks for the gallery, as it is after that
/// move.
void paintGallery(QPainter& painter, const Scene& scene, const QRectF& area, const Theme& theme);

/// The move whose small board is at a pixel.
std::optional<Rectangle> galleryMoveAt(const Scene& scene, const QRectF& area, QPointF pixel);

}  // namespace fliphop::flipping
