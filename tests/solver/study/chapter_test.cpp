#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "solver/core/opponent.h"
#include "solver/study/replay.h"
#include "tests/refusal.h"
#include "tests/take_away.h"

namespace fliphop {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

Chapter branched() {
    return {.game = "take",
            .setup = {{"heap", "10"}},
            .moves = {{0, "2"}, {1, "1"}, {0, "1"}, {3, "3"}, {2, "3"}, {3, "1"}},
            .current = 4};
}

Replay replayOf(const Chapter& chapter) {
    return Replay().of(chapter, TakeAway::start, RunContext());
}

TEST(Chapter, ListsEachVariationAfterTheMoveThatItReplaces) {
    std::vector<std::pair<std::size_t, std::size_t>> rows;
    for (const ListedMove& row : listMoves(branched())) rows.emplace_back(row.number, row.depth);
    EXPECT_THAT(rows, ElementsAre(Pair(0, 0), Pair(1, 0), Pair(3, 1), Pair(4, 1), Pair(6, 2), Pair(2, 0),
                                  Pair(5, 0)));
}

TEST(Replay, MarksOnlyTheMovesThatThrowAWinAway) {
    const Replay replay = replayOf(branched());
    EXPECT_EQ(replay.after(4)->setup().text("heap"), "6");
    std::vector<std::size_t> blunders;
    for (std::size_t move = 0; move <= branched().moves.size(); ++move)
        if (replay.isBlunder(move)) blunders.push_back(move);
    EXPECT_THAT(blunders, ElementsAre(3, 4));
}

TEST(Replay, NamesAnIllegalMove) {
    Chapter chapter = branched();
    chapter.moves.set(4, {2, "7"});
    EXPECT_THAT(refusal([&] { replayOf(chapter); }), HasSubstr("move 5, \"7\""));
}

TEST(Replay, PlaysOnlyWhatIsNew) {
    Chapter chapter = branched();
    const Replay replay = replayOf(chapter);
    chapter.setNote(2, "A note changes no position.");
    EXPECT_TRUE(replay.covers(chapter));
    chapter.deleteFrom(2);
    EXPECT_FALSE(replay.covers(chapter));
    const Replay next = replay.of(chapter, TakeAway::start, RunContext());
    EXPECT_EQ(next.after(1), replay.after(1));
    EXPECT_EQ(next.after(chapter.current)->setup().text("heap"), "6");
}

RC_GTEST_PROP(SharedList, EveryVersionStaysAsItWas,
              (const std::vector<std::pair<std::uint8_t, int>>& steps)) {
    std::vector<std::pair<SharedList<int>, std::vector<int>>> versions(1);
    for (const auto& step : steps) {
        auto next = versions[versions.size() - 1 - step.first % 3 % versions.size()];
        for (int more = 0; more < step.first % 8; ++more) {
            next.first.append(step.second);
            next.second.push_back(step.second);
        }
        if (step.first < next.second.size())
            next.first.set(step.first, next.second[step.first] = ~step.second);
        versions.push_back(next);
    }
    for (const auto& version : versions) {
        RC_ASSERT(version.first.items() == version.second);
        RC_ASSERT(version.first == SharedList(version.second));
        RC_ASSERT((version.first == versions.back().first) == (version.second == versions.back().second));
    }
}

TEST(Opponent, OnlyTheFallibleOneErrs) {
    Random random(1);
    const TakeAway position(9);
    int errors = 0;
    for (int trial = 0; trial < 400; ++trial) {
        EXPECT_EQ(chooseMove(position, Player::Perfect, random, RunContext()), "1");
        errors += chooseMove(position, Player::Fallible, random, RunContext()) != "1" ? 1 : 0;
    }
    EXPECT_GT(errors, 30);
    EXPECT_LT(errors, 120);
}

}  // namespace
}  // namespace fliphop
