#pragma once

#include "app/widgets/picture.h"
#include "solver/study/chapter.h"

namespace fliphop {

/// Draws the position after a move, or with 0 the start, while that move is `share` of the way done, 0..1.
using MovePicture = std::function<Picture(std::size_t move, double share)>;

/// A two-player game along its main line. Empty if it has no moves.
std::optional<Animation> animationOf(const Chapter& chapter, const MovePicture& pictureOf);

}  // namespace fliphop
