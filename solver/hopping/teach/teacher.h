#pragma once

#include "solver/core/position.h"
#include "solver/study/chapter.h"
#include "solver/teach/teacher.h"

namespace fliphop::hopping {

/// Both are HopPositions: where the game started, and where it stands.
TeacherPtr teacherOf(const PositionPtr& start, const PositionPtr& now);

/// As Play::exercise.
Chapter exercise(int level, std::uint64_t turn, Random& random, const RunContext& context);

}  // namespace fliphop::hopping
