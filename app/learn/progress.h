#pragma once

#include "app/study/study.h"
#include "solver/core/game.h"
#include "solver/study/study_text.h"

// What the user has solved, which is kept in the settings. GUI thread only.
namespace fliphop {

/// A level is passed with this many exercises in a row, each right at the first try and with no hint.
constexpr int kPassingStreak = 5;

struct LevelProgress {
    int tried = 0;
    int right = 0;
    int streak = 0;
    bool passed = false;
};

LevelProgress progressAt(const std::string& game, int level);
/// Counts the first answer to an exercise.
void recordFirstTry(const Chapter& exercise, bool right);
/// One that the user has not been given before.
Chapter nextExercise(const Game& game, int level);

/// A question is known by its position, so it stays solved when its study is renamed, reordered or annotated.
bool isSolved(const Chapter& question);
void recordSolved(const Chapter& question);

/// A game's course, open at its first question that is not solved.
SavedStudy courseOf(const Game& game);
/// Whether the study is a course that has not been changed or saved, and so holds none of the user's work.
bool showsCourse(const Study& study);
/// If so, puts it away and shows a draft. Learn leads back to it.
bool leaveCourse(Study& study, const Chapter& draft);
/// Turns from the question on show to a draft of its game, or of its chart.
void leaveQuestion(Study& study);

}  // namespace fliphop
