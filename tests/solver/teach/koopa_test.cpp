#include "tests/reference/koopa.h"

#include <gmock/gmock.h>

#include <map>

#include "solver/catalog.h"
#include "solver/koopa/setup.h"
#include "solver/teach/lesson.h"
#include "solver/teach/practice.h"
#include "tests/solver/teach/crawl.h"

namespace fliphop::koopa {
namespace {

const RunContext kContext(1);

/// From the frames of a plain simulation.
Truth truthOf(const std::string& row) {
    std::vector<std::int64_t> distances = {0};
    std::vector<std::int64_t> reaches = {0};
    const std::vector<reference::Step> steps = reference::simulate(row);
    for (std::size_t frame = 1; frame < steps.size(); ++frame) {
        if (steps[frame].distance != steps[frame - 1].distance) continue;
        const std::size_t place = steps[frame].text.find_first_of("<>");
        reaches.push_back(distances.size() % 2 == 1 || place == 0 ? place : row.size() + 1 - place);
        distances.push_back(steps[frame].distance);
    }
    return [=](const Topic& topic) {
        const std::size_t bounce = topic.numbers.empty() ? distances.size() - 1 : topic.numbers[0];
        if (topic.kind == "reach") return reaches.at(bounce);
        return distances.at(bounce) - (topic.kind == "leg" ? distances.at(bounce - 1) : 0);
    };
}

TEST(KoopaTeacher, EveryNumberOfEveryShortRowIsWhatASimulationFinds) {
    for (int bits = 2; bits < 1024; ++bits) {
        const Chapter chapter = {"koopa", {{"row", Integer(bits).get_str(2).substr(1)}}};
        SCOPED_TRACE(toLine(chapter));
        const koopa::Run run(firstLevel(chapter.setup, kContext));
        ASSERT_GE(run.mostFrames(), run.lastFrame());
        ASSERT_GT(crawl(*teacherOf(chapter, kContext), {{"distance"}}, truthOf(chapter.setup.text("row"))),
                  2 * run.bounces());
    }
}

TEST(KoopaTeacher, ARefutationNamesTheBrickThatTheShellIsOnItsWayTo) {
    const TeacherPtr teacher = teacherOf({"koopa", {{"row", "0101101"}}}, kContext);
    const auto remark = [&](const char* answer) {
        return teacher->judge({"distance"}, answer, kContext).remark.english();
    };
    EXPECT_THAT(remark("0"), testing::HasSubstr("brick number 1"));
    EXPECT_THAT(remark("4"), testing::HasSubstr("brick number 3"));
    EXPECT_THAT(remark("9"), testing::HasSubstr("brick number 4"));
    EXPECT_THAT(remark("11"), testing::HasSubstr("fewer than 11"));
}

TEST(KoopaPractice, AnswersAreWhatASimulationFindsAndLevel3LeavesAGuessLittleChance) {
    constexpr int kExercises = 1000;
    for (int level = 1; level <= kPracticeLevels; ++level) {
        std::map<std::string, int> answers;
        for (int index = 0; index < kExercises; ++index) {
            const Chapter chapter = makeExercise(findGame("koopa"), level, 7, index, kContext);
            const std::string answer = lessonOf(chapter, kContext).exercise.value().answer;
            ASSERT_EQ(answer, std::to_string(truthOf(chapter.setup.text("row"))(chapter.question).value()))
                << toLine(chapter);
            ++answers[answer];
        }
        for (const auto& answer : answers)
            EXPECT_LE(answer.second, level == 3 ? kExercises / 40 : kExercises / 3) << answer.first;
    }
}

}  // namespace
}  // namespace fliphop::koopa
