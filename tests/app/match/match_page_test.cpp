#include "app/match/match_page.h"

#include <gmock/gmock.h>

#include <QComboBox>
#include <QLabel>
#include <QListView>
#include <QPushButton>

#include <thread>

#include "app/widgets/canvas.h"
#include "tests/support/window.h"
#include "tests/take_away.h"

namespace fliphop {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A click at x takes x / 10.
class HeapCanvas : public Canvas {
public:
    HeapCanvas() : Canvas(Viewport(), "Heap") {}
    std::function<void(int)> take;

private:
    void paintScene(QPainter&, const Theme&) override {}
    void paintOverview(QPainter&, const Viewport&, const Theme&) override {}
    void clickAt(QPointF pixel) override { take(static_cast<int>(pixel.x() / 10)); }
};

/// Thinks until it is stopped.
class Endless : public TakeAway {
public:
    using TakeAway::TakeAway;
    std::string winningMove(const RunContext& context) const override {
        for (;; std::this_thread::yield()) context.checkpoint();
    }
};

class HeapPage : public MatchPage {
public:
    explicit HeapPage(Study& study, HeapCanvas* canvas = new HeapCanvas)
        : MatchPage(study, game(), start,
                    {{"heap", Parameter::Kind::Positional, Message("Heap size"), {}, "10"}}, {}, canvas) {
        canvas->take = [this](int count) { match().play(std::to_string(count)); };
        match().setPace({});
    }

private:
    static const Game& game() {
        static const Game take = {
            .name = "take", .title = {}, .summary = {}, .queries = {}, .play = playOf()};
        return take;
    }
    static Play playOf() {
        Play play;
        play.firstSetup = {{"heap", "10"}};
        play.wordMove = [](std::string_view move) { return Message::plain(std::string(move)); };
        return play;
    }
    Topic mainTopic() const override { return {}; }
    static PositionPtr start(const Arguments& setup, const RunContext& context) {
        return setup.text("heap") == "999" ? std::make_shared<Endless>(999) : TakeAway::start(setup, context);
    }
};

class MatchPageTest : public testing::Test {
protected:
    void SetUp() override { present(page); }

    void take(int count) { click(child(page, "Heap"), QPointF(count * 10 + 5, 20)); }
    void back() { click(child(page, "Back")); }
    void forward() { click(child(page, "Forward")); }
    void undo() {
        study.history().undo();
        settle();
    }
    void redo() {
        study.history().redo();
        settle();
    }
    int heap() const { return std::stoi(page.position().setup.text("heap")); }
    std::string text(const char* label) const { return child<QLabel>(page, label).text().toStdString(); }
    void choose(const char* side, Player player) {
        child<QComboBox>(page, side).setCurrentIndex(static_cast<int>(player));
    }

    std::vector<std::string> listed() const {
        const QAbstractItemModel& model = *child<QListView>(page, "moves").model();
        std::vector<std::string> rows;
        rows.reserve(model.rowCount());
        for (int row = 0; row < model.rowCount(); ++row)
            rows.push_back(model.index(row, 0).data().toString().simplified().toStdString());
        return rows;
    }

    Study study{{"take", {{"heap", "10"}}}};
    HeapPage page{study};
};

TEST_F(MatchPageTest, TakesTurnsUntilSomeoneWins) {
    take(3);
    EXPECT_THAT(text("turn"), HasSubstr("Second player to move"));
    for (const int count : {3, 3, 1}) take(count);
    EXPECT_THAT(text("turn"), HasSubstr("Second player wins"));
}

TEST_F(MatchPageTest, AnIllegalMoveOrGameChangesNothing) {
    take(1);
    take(7);
    EXPECT_THAT(text("message"), HasSubstr("limit is 3"));
    enter(child(page, "heap"), "<b>1,5");
    EXPECT_THAT(text("error"), HasSubstr("\"<b>1,5\" is not a number"));
    EXPECT_EQ(child<QLabel>(page, "error").textFormat(), Qt::PlainText);
    EXPECT_EQ(heap(), 9);
}

TEST_F(MatchPageTest, KeepsVariationsAndMarksBlundersOnlyWhenAsked) {
    take(1);
    take(1);
    back();
    back();
    take(2);
    EXPECT_THAT(listed(), ElementsAre("Start", "1. 1", "↳ 1. 2", "2. 1"));
    press("A");
    EXPECT_THAT(listed(), ElementsAre("Start", "1. ✗ 1 lost the win", "↳ 1. 2", "2. 1"));

    auto& list = child<QListView>(page, "moves");
    click(*list.viewport(), list.visualRect(list.model()->index(3, 0)).center());
    EXPECT_EQ(heap(), 8);
    EXPECT_EQ(study.chapter().current, 2);
}

TEST_F(MatchPageTest, AWinOffersAReviewThatGoesToTheMoveThatDecidedTheGame) {
    for (const int count : {2, 1, 1, 2, 1, 3}) take(count);
    EXPECT_THAT(child<QLabel>(child(page, "banner")).text().toStdString(), HasSubstr("Second player wins"));
    click(child(page, "review"));
    EXPECT_EQ(heap(), 7);
    EXPECT_THAT(text("message"), HasSubstr("move 3, 1, lost the win"));
    EXPECT_TRUE(page.analysing());
    EXPECT_FALSE(child(page, "banner").isVisible());
}

TEST_F(MatchPageTest, AgainstTheComputerEveryWayBackGoesAWholeTurn) {
    choose("second", Player::Perfect);
    take(1);
    waitUntil([&] { return heap() == 8; });
    back();
    EXPECT_EQ(heap(), 10);
    forward();
    EXPECT_EQ(heap(), 8);
    EXPECT_EQ(study.history().undoText(), "Move 1");
    undo();
    EXPECT_THAT(listed(), ElementsAre("Start"));
    redo();
    EXPECT_EQ(heap(), 8);
}

TEST_F(MatchPageTest, ForwardReturnsAlongTheVariationThatWasLeft) {
    take(1);
    back();
    take(2);
    take(3);
    for (const char* key : {"Alt+Left", "Alt+Left", "Alt+Right", "Alt+Right"}) press(key);
    EXPECT_EQ(heap(), 5);
}

TEST_F(MatchPageTest, TheComputerDoesNotRepeatAMoveThatWasUndone) {
    choose("first", Player::Perfect);
    waitUntil([&] { return heap() == 8; });
    undo();
    EXPECT_EQ(heap(), 10);
    EXPECT_TRUE(page.match().paused());
}

TEST_F(MatchPageTest, TheComputerPlaysItselfAndWaitsWhileTheUserLooksBack) {
    choose("first", Player::Perfect);
    choose("second", Player::Fallible);
    waitUntil([&] { return heap() == 0; });
    EXPECT_THAT(text("turn"), HasSubstr("First player wins"));
    back();
    EXPECT_TRUE(page.match().paused());
    EXPECT_GT(heap(), 0);
    click(child(page, "pause"));
    waitUntil([&] { return heap() == 0; });
}

TEST_F(MatchPageTest, NewGameCanBeUndoneAndNoWorkIsDropped) {
    take(1);
    enter(child(page, "heap"), "20");
    take(2);
    undo();
    undo();
    EXPECT_EQ(heap(), 9);
    redo();
    redo();
    EXPECT_EQ(heap(), 18);
    enter(child(page, "heap"), "30");
    enter(child(page, "heap"), "40");
    EXPECT_EQ(study.size(), 3) << "two games, and a draft";
    study.show(0);
    settle();
    EXPECT_EQ(heap(), 9);
}

TEST_F(MatchPageTest, ANewGameStopsTheComputerThinking) {
    enter(child(page, "heap"), "999");
    choose("first", Player::Perfect);
    waitUntil([] { return !JobMonitor::instance().busyRunners().empty(); });
    enter(child(page, "heap"), "7");
    waitUntil([&] { return heap() == 4; });
    EXPECT_THAT(listed(), ElementsAre("Start", "1. 3"));
}

TEST_F(MatchPageTest, CancelPausesTheComputer) {
    enter(child(page, "heap"), "999");
    choose("first", Player::Perfect);
    waitUntil([] { return !JobMonitor::instance().busyRunners().empty(); });
    JobMonitor::instance().cancel();
    settle();
    EXPECT_EQ(child<QPushButton>(page, "pause").text(), "Play on");
    take(1);
    EXPECT_EQ(heap(), 998);
}

}  // namespace
}  // namespace fliphop
