#pragma once

#include "solver/flipping/play/board.h"
#include "solver/study/chapter.h"
#include "solver/teach/teacher.h"

namespace fliphop::flipping {

/// Without `values`, its hints and verdicts on moves are for someone who has not met nim values yet.
TeacherPtr teacherOf(const std::shared_ptr<const Board>& board, bool values = true);

/// As Play::exercise.
Chapter exercise(int level, std::uint64_t turn, Random& random, const RunContext& context);

}  // namespace fliphop::flipping
