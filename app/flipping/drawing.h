#pragma once

#include "app/flipping/scene.h"
#include "app/widgets/picture.h"
#include "solver/study/chapter.h"

// From a chapter to a picture, and between a chapter's View and the board on screen.

namespace fliphop::flipping {

/// Throws InputError for an unsound chapter.
Drawing draw(const Chapter& chapter, const Marks& marks, const RunContext& context);

std::optional<Rectangle> lastMoveOf(const Chapter& chapter);

/// The layers that show while Analysis is on.
Layers tickedLayers(const View& view);
void recordLayers(View& view, const Layers& ticked);

/// Precondition: the viewport has the board as its world.
void applyZoom(Viewport& viewport, const View& view);
void recordZoom(View& view, const Viewport& viewport);

/// The chosen corner, the preview and the hint.
void recordAim(View& view, const Scene& scene);

}  // namespace fliphop::flipping
