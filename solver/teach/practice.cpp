#include "solver/teach/practice.h"

#include <fmt/format.h>

#include <limits>
#include <unordered_set>

namespace fliphop {
namespace {

struct Sheet {
    std::uint64_t count;
    int level;
    std::uint64_t seed;
};

Sheet readSheet(const Arguments& arguments) {
    return {arguments.number("count", 1, kMostExercises),
            static_cast<int>(arguments.number("level", 1, kPracticeLevels)),
            arguments.number("seed", 0, std::numeric_limits<std::uint64_t>::max())};
}

}  // namespace

Chapter makeExercise(const Game& game, int level, std::uint64_t seed, std::uint64_t index,
                     const RunContext& context) {
    std::seed_seq seeds = {seed & 0xFFFFFFFF, seed >> 32, index & 0xFFFFFFFF, index >> 32,
                           std::uint64_t{1} * level};
    Random random(seeds);
    Chapter exercise = game.play.exercise(level, index, random, context);
    exercise.game = game.name;
    exercise.practice = level;
    return exercise;
}

Query practiceQuery() {
    constexpr auto kOption = Parameter::Kind::Option;
    return {
        .name = "practice",
        .kind = Query::Kind::Study,
        .summary = "A study of exercises, to open in the window or to export as a handout",
        .example = "--count 6 --level 2 --seed 1",
        .limits = fmt::format("{} exercises, at levels 1 to {}", kMostExercises, kPracticeLevels),
        .parameters = {{"count", kOption, Message("Exercises"), Message("How many exercises to make"), "6"},
                       {"level", kOption, Message("Level"), Message("From 1, the easiest, to 3"), "1"},
                       {"seed", kOption, Message("Seed"),
                        Message("The same seed always gives the same exercises"), "1"}},
        .prepare = [](const Arguments& arguments) {
            readSheet(arguments);
            return Report();
        }};
}

SavedStudy practiceStudy(const Game& game, const Arguments& arguments, const RunContext& context) {
    // The easiest level has only so many exercises, so a long sheet must repeat some.
    constexpr std::uint64_t kMostSkipped = 20;
    const Sheet sheet = readSheet(practiceQuery().withDefaults(arguments));
    SavedStudy study;
    std::unordered_set<std::string> seen;
    for (std::uint64_t index = 0, skipped = 0; study.chapters.size() < sheet.count; ++index) {
        context.advance(static_cast<double>(study.chapters.size()) / sheet.count);
        Chapter exercise = makeExercise(game, sheet.level, sheet.seed, index, context.quiet());
        if (!seen.insert(toLine(exercise)).second && ++skipped < kMostSkipped) continue;
        skipped = 0;
        study.chapters.push_back(std::move(exercise));
    }
    return study;
}

}  // namespace fliphop
