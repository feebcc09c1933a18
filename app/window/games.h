#pragma once

#include "app/page/page.h"

namespace fliphop {

/// The page that shows chapters like this one.
Page* makePage(Study& study, const Chapter& chapter);

/// The one way from a chapter to what is exported of it, on any thread. Throws InputError.
Drawing drawChapter(const Chapter& chapter, const RunContext& context);

}  // namespace fliphop
