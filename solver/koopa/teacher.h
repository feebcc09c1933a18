#pragma once

#include "solver/core/position.h"
#include "solver/koopa/run.h"
#include "solver/study/chapter.h"
#include "solver/teach/teacher.h"

// The marks that the ring draws:
//   brick CELL ORDER     the turn in which a brick breaks
//   reach FROM TO        an arrow from one place on the ring to another, with the number of cells between
//   them
namespace fliphop::koopa {

TeacherPtr teacherOf(std::shared_ptr<const Run> run);

/// As Play::exercise.
Chapter exercise(int level, std::uint64_t turn, Random& random, const RunContext& context);

}  // namespace fliphop::koopa
