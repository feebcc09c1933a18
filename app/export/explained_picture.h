#pragma once

#include "app/widgets/picture.h"
#include "solver/teach/explanation.h"

namespace fliphop {

/// A game's picture with an explanation at its side, as the page shows them.
Picture withExplanation(Picture picture, const Explanation& explanation);

}  // namespace fliphop
