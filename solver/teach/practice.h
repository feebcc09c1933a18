#pragma once

#include "solver/core/game.h"
#include "solver/study/study_text.h"

namespace fliphop {

constexpr int kPracticeLevels = 3;
constexpr std::uint64_t kMostExercises = 1000;

/// The exercise that has `index` others before it in a seed's endless row. It is the same on every platform.
Chapter makeExercise(const Game& game, int level, std::uint64_t seed, std::uint64_t index,
                     const RunContext& context);

/// The query "practice", whose answer is a study of exercises.
Query practiceQuery();
/// That study. Throws InputError.
SavedStudy practiceStudy(const Game& game, const Arguments& arguments, const RunContext& context);

/// A number from least to most. The standard's distributions differ from one library to another.
inline std::int64_t pick(Random& random, std::int64_t least, std::int64_t most) {
    return least + static_cast<std::int64_t>(random() % static_cast<std::uint64_t>(most - least + 1));
}

}  // namespace fliphop
