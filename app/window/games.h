#pragma once

#include "app/export/handout.h"
#include "app/page/page.h"

namespace fliphop {

/// The page that shows chapters like this one, or that asks them if this one is a question.
Page* makePage(Study& study, const Chapter& chapter);

/// The one way from a chapter to what is exported of it, on any thread. Throws InputError.
Drawing drawChapter(const Chapter& chapter, const RunContext& context);

/// The same for a whole study. Throws InputError that names an unsound chapter.
Handout drawHandout(const SavedStudy& study, const QString& title, bool answers, const RunContext& context);
/// For a handout whose study has no file.
QString handoutTitle(const SavedStudy& study);

}  // namespace fliphop
