#pragma once

#include "app/koopa/stage_painter.h"
#include "app/widgets/picture.h"
#include "solver/study/chapter.h"

// In a chapter's View, "ring" is the place at the left of the stage and its width, and "diagram" is the left,
// top, width and height of what is in view of the diagram. Each is left out while all of it shows.

namespace fliphop::koopa {

/// The picture is the ring at the chapter's frame, over the space-time diagram so far, or with the analysis
/// of the whole run. The animation is the run from start to end, with its diagram growing beneath it. Throws
/// InputError for an unsound chapter.
Drawing draw(const Chapter& chapter, const Marks& marks, const RunContext& context);

/// These take a viewport that has its world and its area.
Camera ringCamera(Viewport viewport, const View& view);
Viewport diagramViewport(Viewport viewport, const View& view);
void recordCameras(View& view, const Camera& ring, const Viewport& diagram);

/// A chapter's level as a number: as it was typed, such as 10^30, until it is edited. Empty for a row with
/// leading zeros. A long one takes a while.
std::string numberOf(const Chapter& chapter, const Level& level);

}  // namespace fliphop::koopa
