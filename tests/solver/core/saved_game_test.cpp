#include <gmock/gmock.h>

#include "solver/core/game_tree.h"
#include "solver/core/opponent.h"
#include "tests/refusal.h"
#include "tests/take_away.h"

namespace fliphop {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

SavedGame branched() {
    return {"take", {{"heap", "10"}}, {{0, "2"}, {1, "1"}, {0, "1"}, {3, "3"}, {2, "3"}, {3, "1"}}, 4};
}

GameTree replay(const SavedGame& game) {
    return {game, TakeAway::start, RunContext()};
}

TEST(SavedGame, SurvivesAFileAndALine) {
    EXPECT_EQ(parseSavedGame(toFileText(branched())), branched());
    EXPECT_EQ(parseSavedGame(toLine(branched())), branched());
    EXPECT_EQ(toLine({"take", {{"heap", "10"}}}), "fliphop 1; game take; heap 10; end");
}

TEST(SavedGame, ReadsAFileAsAnEditorLeavesIt) {
    const SavedGame expected = {"take", {{"heap", "10"}}, {{0, "1 2"}}, 1};
    EXPECT_EQ(
        parseSavedGame("\uFEFF# Lesson one; Monday\r\n\r\nFlipHop\t1\r\n  GAME Take \r\nHeap\u00A010\r\n"
                       "Move 1 After 0 :  1\t 2\r\nEND"),
        expected);
}

TEST(SavedGame, ReadsAnyLineEndsButOnlyUtf8) {
    EXPECT_EQ(parseSavedGame("# Monday\rfliphop 1\rgame take\rend\r"), (SavedGame{"take", {}}));
    EXPECT_THAT(refusal([] {
                    parseSavedGame(
                        {"\xFF\xFE"
                         "f\0l\0",
                         6});
                }),
                HasSubstr("not UTF-8"));
}

TEST(SavedGame, ReadingStopsWhenAsked) {
    const std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(parseSavedGame(toLine(branched()), RunContext(1, stop.get_token())), Cancelled);
}

TEST(SavedGame, ACommentMayFollowASemicolon) {
    EXPECT_EQ(parseSavedGame("fliphop 1; game take; # heap 3; heap 4\nend"), (SavedGame{"take", {}}));
}

TEST(SavedGame, NamesWhatIsWrong) {
    const std::pair<const char*, const char*> cases[] = {
        {"", "empty"},
        {"1 1\n2 0\n", "line 1: this is not a saved game"},
        {"fliphop 2\nanything\n", "newer FlipHop"},
        {"fliphop 1\nend", "which game"},
        {"fliphop 1\ngame a\nheap 1\nheap 2\nend", "line 4: \"heap\" is given twice"},
        {"fliphop 1\ngame a\nmove 2 after 0: 1\nend", "line 3: move 1 is expected"},
        {"fliphop 1\ngame a\nmove 1 after 1: 1\nend", "cannot follow"},
        {"fliphop 1\ngame a\nmove 1\nend", "a move is written"},
        {"fliphop 1\ngame a\ncurrent 1\nend", "current"},
        {"fliphop 1\ngame a\nend move 1 after 0: 1", "follows the end"},
        {"fliphop 1\ngame a\nend\nmove 1 after 0: 1", "follows the end"}};
    for (const auto& example : cases)
        EXPECT_THAT(refusal([&] { parseSavedGame(example.first); }), HasSubstr(example.second))
            << example.first;
}

TEST(SavedGame, EveryTruncationIsRefused) {
    const std::string text = toFileText(branched());
    for (std::size_t length = 0; length + 1 < text.size(); ++length)
        EXPECT_THROW(parseSavedGame(text.substr(0, length)), InputError) << length;
}

TEST(SavedGame, ExtendsOnlyWhatItHoldsWhole) {
    SavedGame shorter = branched();
    shorter.moves.resize(2);
    EXPECT_TRUE(branched().extends(shorter));
    EXPECT_FALSE(shorter.extends(branched()));
    shorter.setup.set("heap", "11");
    EXPECT_FALSE(branched().extends(shorter));
}

TEST(GameTree, ReplaysVariationsAndSavesThemUnchanged) {
    const GameTree tree = replay(branched());
    EXPECT_EQ(tree.saved(), branched());
    EXPECT_EQ(tree.current().position->setup().text("heap"), "6");
    std::vector<std::pair<std::size_t, std::size_t>> outline;
    for (const GameTree::Entry& entry : tree.outline()) outline.emplace_back(entry.id, entry.depth);
    using testing::Pair;
    EXPECT_THAT(outline, ElementsAre(Pair(0, 0), Pair(1, 0), Pair(3, 1), Pair(4, 1), Pair(6, 2), Pair(2, 0),
                                     Pair(5, 0)));
}

TEST(GameTree, MarksOnlyTheMovesThatThrowAWinAway) {
    const GameTree tree = replay(branched());
    std::vector<std::size_t> blunders;
    for (std::size_t id = 0; id < tree.size(); ++id)
        if (tree.isBlunder(id)) blunders.push_back(id);
    EXPECT_THAT(blunders, ElementsAre(3, 4));
}

TEST(GameTree, NamesAnIllegalMove) {
    SavedGame game = branched();
    game.moves[4].text = "7";
    EXPECT_THAT(refusal([&] { replay(game); }), HasSubstr("move 5, \"7\""));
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
