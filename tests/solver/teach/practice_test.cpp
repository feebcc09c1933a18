#include "solver/teach/practice.h"

#include <gmock/gmock.h>

#include <set>

#include "solver/catalog.h"
#include "solver/study/new_chapter.h"
#include "solver/teach/lesson.h"
#include "tests/refusal.h"

namespace fliphop {
namespace {

using testing::HasSubstr;

const RunContext kContext(1);

TEST(Practice, ASeedGivesTheSameExercisesWithNoRepeatAndTheyComeBackFromAFile) {
    for (const Game& game : catalog())
        for (const char* level : {"1", "2", "3"}) {
            const auto sheet = [&](const char* seed) {
                return studyOf({game.name, "practice", {{"count", "30"}, {"level", level}, {"seed", seed}}},
                               kContext);
            };
            const SavedStudy study = sheet("5");
            std::set<std::string> lines;
            for (const Chapter& chapter : study.chapters) lines.insert(toLine(chapter));
            EXPECT_EQ(lines.size(), 30) << game.name << level;
            EXPECT_EQ(study, sheet("5"));
            EXPECT_NE(study, sheet("6"));
            EXPECT_EQ(parseStudy(toFileText(study)), study);
        }
}

// A teacher's sheet must be the pupils' too, whichever compiler made their programs.
TEST(Practice, ASeedGivesTheExercisesThatItGaveInEveryRelease) {
    std::vector<std::uint32_t> sums;
    for (const Game& game : catalog())
        for (const char* level : {"1", "2", "3"}) {
            std::uint32_t sum = 0;
            for (const char c : toFileText(studyOf(
                     {game.name, "practice", {{"count", "6"}, {"level", level}, {"seed", "7"}}}, kContext)))
                sum = 31 * sum + c;
            sums.push_back(sum);
        }
    EXPECT_THAT(sums, testing::ElementsAre(1152968471U, 4221913393U, 232096489U, 1763496472U, 3644987088U,
                                           444746005U, 3185402407U, 3177369151U, 968258643U));
}

TEST(Practice, HintsComeInStagesAndOnlyTheLastTellsTheAnswer) {
    for (const Game& game : catalog())
        for (int index = 0; index < 36; ++index) {
            const Chapter chapter = makeExercise(game, 1 + index / 12, 1, index, kContext);
            const TeacherPtr teacher = teacherOf(chapter, kContext);
            const std::vector<Hint> hints = teacher->hints(chapter.question, kContext);
            ASSERT_EQ(hints.size(), 3) << toLine(chapter);
            for (const Hint& early : {hints[0], hints[1]}) {
                EXPECT_EQ(findMark(early.marks, "hint"), nullptr);
                EXPECT_NE(early.text, teacher->ask(chapter.question, kContext).solution);
            }
        }
}

TEST(Teachers, RefuseATopicOrAnAnswerThatThePositionDoesNotHave) {
    const std::vector<std::vector<std::int64_t>> numbers = {
        {},     {0},    {-1},         {1},          {99},        {1, 0},
        {2, 9}, {3, 1}, {1, 1, 1, 1}, {9, 9, 9, 9}, {INT64_MAX}, {INT64_MIN, INT64_MAX}};
    int refused = 0;
    for (const Game& game : catalog()) {
        const TeacherPtr teacher = teacherOf(firstChapter(game, false), kContext);
        for (const char* kind : {"move",    "winner", "win",     "value",    "column", "rows",  "disc",
                                 "flip",    "xor",    "product", "moves",    "stone",  "stars", "walk",
                                 "landing", "merge",  "end",     "distance", "leg",    "reach", "point"})
            for (const std::vector<std::int64_t>& some : numbers) {
                const Topic topic = {kind, some};
                const auto count = [&](auto attempt) { refused += refusal(attempt) != "(accepted)" ? 1 : 0; };
                count([&] { teacher->explain(topic, kContext); });
                count([&] { teacher->ask(topic, kContext); });
                count([&] { teacher->hints(topic, kContext); });
                for (const char* answer : {"", "0", "7", "x", "1e30", "wins", "1 1 1 1", "2,2"})
                    count([&] { teacher->judge(topic, answer, kContext); });
            }
    }
    EXPECT_GT(refused, 5000);
    const TeacherPtr teacher = teacherOf(firstChapter(findGame("flipping"), false), kContext);
    EXPECT_THAT(refusal([&] { teacher->explain({"column", {6}}, kContext); }),
                HasSubstr("6 is not from 1 to 5"));
    EXPECT_THAT(refusal([&] { teacher->ask({"stars"}, kContext); }), HasSubstr("\"stars\" is not a topic"));
    EXPECT_NE(refusal([&] { teacher->judge({"value"}, "1+1", kContext); }), "(accepted)");
}

TEST(Teachers, AChartAsksForAPoint) {
    const Chapter chart = {.game = "hopping", .setup = {{"from", "5"}, {"to", "20"}}, .chart = "table"};
    const TeacherPtr teacher = teacherOf(chart, kContext);
    EXPECT_EQ(teacher->ask({"point"}, kContext).answer, "4");
    EXPECT_THAT(teacher->ask({"point", {3}}, kContext).prompt.english(), HasSubstr("n = 8"));
    EXPECT_EQ(teacher->judge({"point", {3}}, "7", kContext).outcome, Verdict::Outcome::Right);
    EXPECT_THAT(teacher->judge({"point", {3}}, "6", kContext).remark.english(), HasSubstr("higher"));
}

}  // namespace
}  // namespace fliphop
