#pragma once

#include "app/hopping/scene.h"
#include "app/widgets/picture.h"
#include "solver/study/chapter.h"

namespace fliphop::hopping {

/// In a chapter's View, "zoom" is the offset at the left of the picture and its width, and "hint" is a
/// switch. Throws InputError for an unsound chapter.
Drawing draw(const Chapter& chapter, const Marks& marks, const RunContext& context);

/// A number short enough for a sentence.
QString brief(const Integer& number, int base = 10);

}  // namespace fliphop::hopping
