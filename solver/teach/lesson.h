#pragma once

#include "solver/study/chapter.h"
#include "solver/teach/teacher.h"

namespace fliphop {

/// Whether a chapter may be set as a question.
bool canBeAsked(const Chapter& chapter);

/// The teacher of a chapter's current position, or of its chart. It takes as long as setting the chapter up.
/// Throws InputError.
TeacherPtr teacherOf(const Chapter& chapter, const RunContext& context);

/// What a chapter teaches beside its bare position.
struct Lesson {
    std::optional<Exercise> exercise;
    std::optional<Explanation> explanation;

    Marks marks() const;
};

/// Quick for a chapter with no question and no explanation. Throws InputError.
Lesson lessonOf(const Chapter& chapter, const RunContext& context);

/// The position alone, with nothing that gives an answer away. A question keeps what it needs to be put.
Chapter withoutAnswers(Chapter chapter);
/// The same, and without the moves that come after the position or beside it.
Chapter positionAlone(const Chapter& chapter);

}  // namespace fliphop
