#include "tests/reference/hopping.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <bit>
#include <map>
#include <numeric>

#include "solver/catalog.h"
#include "solver/hopping/hop_position.h"
#include "solver/hopping/teach/merging.h"
#include "solver/teach/lesson.h"
#include "solver/teach/practice.h"
#include "tests/solver/teach/crawl.h"

namespace fliphop::hopping {
namespace {

using Outcome = Verdict::Outcome;

const RunContext kContext(1);

const reference::SearchedGame& searched(int n) {
    static std::map<int, reference::SearchedGame> games;
    return games.try_emplace(n, n).first->second;
}

Chapter gameAt(int n, std::size_t k) {
    return {"hopping", {{"n", std::to_string(n)}, {"k", std::to_string(k)}}};
}

bool isStar(const reference::SearchedGame& game, std::int64_t counter) {
    const auto stone = std::ranges::lower_bound(game.counters, counter);
    return stone != game.counters.end() && *stone == counter &&
           game.winningHops[stone - game.counters.begin()].empty();
}

/// No star of an explanation is false, and no cross is on a true one.
void expectTrueMarks(const Marks& marks, const reference::SearchedGame& game, std::int64_t origin) {
    for (const Mark& mark : marks) {
        if (mark.kind == "star" || mark.kind == "hint" || mark.kind == "cross") {
            EXPECT_EQ(isStar(game, origin + mark.numbers[0]), mark.kind != "cross") << mark.text();
        }
        if (mark.kind != "crosses") continue;
        for (std::int64_t place = mark.numbers[0] + 1; place < mark.numbers[1]; ++place)
            EXPECT_EQ(isStar(game, origin + place), std::ranges::count(marks, Mark{"star", {place}}) != 0)
                << mark.text();
    }
}

TEST(HoppingTeacher, JudgesAndExplainsEveryStoneOfSmallGamesAsExhaustiveSearchDoes) {
    for (int n = 1; n <= 6; ++n) {
        const reference::SearchedGame& game = searched(n);
        for (std::size_t k = 0; k + 1 < game.counters.size(); ++k) {
            SCOPED_TRACE(toLine(gameAt(n, k)));
            const TeacherPtr teacher = teacherOf(gameAt(n, k), kContext);
            const std::int64_t origin = game.counters[k];
            for (std::size_t to = k + 1; to < game.counters.size() && game.counters[to] - origin <= n; ++to) {
                const Verdict verdict =
                    teacher->judge({"move"}, hopText(game.counters[to] - origin), kContext);
                ASSERT_EQ(verdict.outcome == Outcome::Right, isStar(game, game.counters[to]));
                ASSERT_TRUE(verdict.outcome == Outcome::Right ||
                            isStar(game, game.counters[to] + std::stol(verdict.refutation.at(0))));
            }
            for (const Topic& topic : {Topic{"winner"}, Topic{"walk"}, Topic{"walk", {9, 3}},
                                       Topic{"landing", {0}}, Topic{"landing", {7}}})
                expectTrueMarks(teacher->explain(topic, kContext).marks, game, origin);
            for (const Hint& hint : teacher->hints({"move"}, kContext))
                expectTrueMarks(hint.marks, game, origin);
            const Truth truth = [&](const Topic& topic) {
                return toSigned(reference::counterAt(Integer(k) + topic.numbers.at(0)));
            };
            ASSERT_GT(crawl(*teacher, {{"stone", {3}}}, truth, 6), 0);
        }
    }
}

TEST(HoppingTeacher, TheMergingWalksAreThoseOfAStoneByStoneWalk) {
    for (const int n : {1, 2, 3, 5, 8, 13, 20, 37, 64, 100, 150}) {
        const Marks marks = explainMerging(n, kContext).marks;
        const std::vector<std::int64_t>& starts = findMark(marks, "starts")->numbers;
        const std::int64_t top = findMark(marks, "merged")->numbers[0];
        std::vector<std::int64_t> distances(n + 1);
        std::iota(distances.begin(), distances.end(), 0);
        int columns = 0;
        for (std::uint64_t k = (std::uint64_t{1} << top) - 1, walked = 1; k > 0; --k, ++walked) {
            for (std::int64_t& distance : distances)
                distance = distance + std::popcount(k) > n ? 0 : distance + std::popcount(k);
            for (const Mark& mark : marks) {
                if (mark.kind != "walks" || walked != std::uint64_t{1} << mark.numbers[0]) continue;
                ++columns;
                ASSERT_EQ(mark.numbers[1], std::set(distances.begin(), distances.end()).size()) << n;
                for (std::size_t walk = 0; walk < starts.size(); ++walk)
                    ASSERT_EQ(mark.numbers[walk + 2], distances[starts[walk]]) << n;
            }
        }
        EXPECT_EQ(columns + 2, marks.size());
        EXPECT_THAT(distances, testing::Each(reference::bestHop(n))) << n;
        EXPECT_EQ(findMark(marks, "merged")->numbers[1], reference::bestHop(n));
    }
}

TEST(HoppingPractice, AnswersAreWhatASearchFindsAndLevel3LeavesAGuessLittleChance) {
    for (int level = 1; level <= kPracticeLevels; ++level)
        for (int index = 0; index < 200; ++index) {
            const Chapter chapter = makeExercise(findGame("hopping"), level, 7, index, kContext);
            SCOPED_TRACE(toLine(chapter));
            const int n = std::stoi(chapter.setup.text("n"));
            const std::size_t k = std::stoi(chapter.setup.text("k"));
            const reference::SearchedGame& game = searched(n);
            const TeacherPtr teacher = teacherOf(chapter, kContext);
            const Exercise exercise = teacher->ask(chapter.question, kContext);
            ASSERT_EQ(teacher->judge(chapter.question, exercise.answer, kContext).outcome, Outcome::Right);
            expectTrueMarks(joined(exercise.marks, exercise.solutionMarks), game, game.counters[k]);
            const std::string& kind = chapter.question.kind;
            if (kind == "move") {
                ASSERT_THAT(game.winningHops[k], testing::ElementsAre(std::stol(exercise.answer)));
            } else if (kind == "winner") {
                ASSERT_EQ(exercise.answer, game.winningHops[k].empty() ? kMoverLoses : kMoverWins);
            } else if (kind == "stone") {
                ASSERT_EQ(std::stol(exercise.answer), game.counters[k + chapter.question.numbers[0]]);
            } else {
                std::vector<std::int64_t> stars;
                for (std::int64_t counter = game.counters[k] + chapter.question.numbers[0] - 1;
                     counter >= game.counters[k]; --counter)
                    if (isStar(game, counter)) stars.push_back(counter);
                ASSERT_EQ(exercise.answer, fmt::to_string(fmt::join(stars, ", ")));

                ASSERT_GE(stars.size(), level == 3 ? 3 : 2);
            }
            ASSERT_TRUE(level < 3 || kind == "stars" || kind == "stone");
        }
}

}  // namespace
}  // namespace fliphop::hopping
