#include "app/hopping/game_page.h"

#include <gmock/gmock.h>

#include <QComboBox>
#include <QLabel>
#include <QPainter>

#include "app/hopping/drawing.h"
#include "app/hopping/line_canvas.h"
#include "app/hopping/line_layout.h"
#include "app/widgets/facts_panel.h"
#include "solver/core/input_file.h"
#include "solver/hopping/block_maps.h"
#include "solver/hopping/hop_position.h"
#include "tests/support/window.h"

namespace fliphop::hopping {
namespace {

using testing::HasSubstr;

class HoppingPage : public testing::Test, protected PageOnStudy<GamePage> {
protected:
    HoppingPage() : PageOnStudy("hopping") { present(page, {1024, 620}); }

    void start(const std::string& n, const Integer& k = 0) {
        page.startGame({{"n", n}, {"k", k.get_str()}});
        settle();
        canvas.setFocus();
    }

    const Scene& scene() const { return *canvas.scene(); }
    LineLayout layout() const { return {scene(), canvas.viewport()}; }
    static QPointF pixelOn(const Row& row, std::int64_t offset) { return {row.x(offset), row.y}; }

    void land() const {
        waitUntil([&] { return scene().flight == 1; });
    }

    void clickOn(std::int64_t offset) {
        land();
        click(canvas, pixelOn(layout().line, offset));
    }

    std::string fact(std::size_t row) const { return child<FactsPanel>(page).facts().at(row).value; }
    std::string counter() const { return fact(0); }
    std::string label(const QString& name) const { return child<QLabel>(page, name).text().toStdString(); }

    /// A small patch of the canvas round a place on the line, in greyscale.
    QImage greyAt(std::int64_t offset) const {
        const QPoint centre = pixelOn(layout().line, offset).toPoint();
        return canvas.grab(QRect(centre - QPoint(9, 9), QSize(19, 19)))
            .toImage()
            .convertToFormat(QImage::Format_Grayscale8);
    }

    LineCanvas& canvas = child<LineCanvas>(page);
};

int clearlyDifferentPixels(const QImage& one, const QImage& other) {
    int count = 0;
    for (int y = 0; y < one.height(); ++y)
        for (int x = 0; x < one.width(); ++x)
            count += std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > 60 ? 1 : 0;
    return count;
}

TEST_F(HoppingPage, ClicksPlayThePublishedOpeningThroughTheAir) {
    clickOn(4);
    EXPECT_LT(scene().flight, 1);
    clickOn(9);
    clickOn(12);
    EXPECT_EQ(counter(), "12");
    EXPECT_EQ(fact(1), "7");
    EXPECT_THAT(label("turn"), HasSubstr("Second player to move"));
    EXPECT_LE(page.minimumSizeHint().width(), 1024);
    EXPECT_LE(page.minimumSizeHint().height(), 620);
}

TEST_F(HoppingPage, AnIllegalHopSaysWhy) {
    clickOn(3);
    EXPECT_THAT(label("message"), HasSubstr("no stone at 3"));
    clickOn(7);
    EXPECT_THAT(label("message"), HasSubstr("1 to 5, not by 7"));
    clickOn(0);
    EXPECT_THAT(label("message"), HasSubstr("only hops forward"));
    enter(child(page, "hop"), "1.5");
    EXPECT_THAT(label("message"), HasSubstr("1.5"));
    enter(child(page, "k"), "63");
    EXPECT_EQ(counter(), "0");
    EXPECT_EQ(study.chapter().moves.size(), 0);
}

TEST_F(HoppingPage, AWholeGameFromTheKeyboard) {
    start("2");
    for (const char* key : {"Right", "Right", "Right", "Return", "End", "Space", "H", "H", "H", "Return",
                            "Home", "Return", "H", "H", "H", "Return"})
        press(key);
    EXPECT_EQ(counter(), "9");
    EXPECT_EQ(fact(2), "9");
    EXPECT_THAT(label("turn"), HasSubstr("First player wins"));
    press("H");
    EXPECT_THAT(label("message"), HasSubstr("game is over"));
    EXPECT_FALSE(scene().hint);
}

TEST_F(HoppingPage, AnalysisIsHiddenUntilAskedForAndReadsInGreyscale) {
    start("5");
    EXPECT_EQ(child<FactsPanel>(page).facts().size(), 3);
    const QImage plain = greyAt(2);
    EXPECT_LT(clearlyDifferentPixels(plain, greyAt(4)), 5);
    for (int stage = 0; stage < 3; ++stage) press("H");
    EXPECT_GT(clearlyDifferentPixels(plain, greyAt(2)), 40);
    press("A");
    EXPECT_EQ(fact(3), "2");
    EXPECT_GT(clearlyDifferentPixels(plain, greyAt(4)), 20);
    EXPECT_GT(clearlyDifferentPixels(greyAt(2), greyAt(4)), 20);
    press("A");
    EXPECT_FALSE(scene().losers);
}

TEST_F(HoppingPage, OneStoneInAMillionCanBeClicked) {
    page.open({"hopping", "best", {{"n", "1e6"}}});
    settle();
    EXPECT_EQ(fact(3), "222989");
    ASSERT_TRUE(layout().closeUp);
    const std::int64_t neighbour = scene().stones.offset(scene().indexAt(222989) + 1);
    click(canvas, pixelOn(*layout().closeUp, neighbour));
    EXPECT_EQ(counter(), std::to_string(neighbour));
    click(child(page, "Back"));
    click(canvas, pixelOn(layout().line, 222989) + QPointF(5, 0));
    EXPECT_EQ(counter(), "222989");
    EXPECT_EQ(child<FactsPanel>(page).facts().at(3).words.english(), "none");
    EXPECT_EQ(fact(3), "");
}

TEST_F(HoppingPage, TheComputerWinsAnEndgameWithExactCounters) {
    enter(child(page, "n"), "1000");
    click(child(page, "endgame"));
    const bool firstWins = page.match().position()->winning();
    page.match().setPace({});
    child<QComboBox>(page, firstWins ? "first" : "second").setCurrentIndex(1);
    child<QComboBox>(page, firstWins ? "second" : "first").setCurrentIndex(2);
    waitUntil([&] { return page.match().position()->finished(); });
    EXPECT_EQ(counter(), Integer(1001 * ((Integer(1) << 1000) - 1)).get_str());
    EXPECT_EQ(counter(), fact(2));
    EXPECT_THAT(label("turn"), HasSubstr(firstWins ? "First player wins" : "Second player wins"));
}

TEST_F(HoppingPage, AHopThatTheFileHasIsNotASecondBranch) {
    load(study, "fliphop 1; game hopping; n 5; move 1 after 0: 4; current 0; end");
    clickOn(4);
    EXPECT_EQ(study.chapter().moves.size(), 1);
    EXPECT_EQ(counter(), "4");
    study.history().undo();
    EXPECT_EQ(counter(), "0");
}

TEST_F(HoppingPage, TheViewFollowsTheCounterAndFitsTheStretchPlayed) {
    start("12");
    EXPECT_TRUE(canvas.minimapRect().isEmpty());
    for (int move = 0; move < 20; ++move) {
        press("End");
        press("Return");
    }
    land();
    EXPECT_TRUE(layout().line.shows(scene().counter()) && layout().line.shows(scene().counter() + 12));
    EXPECT_FALSE(layout().line.shows(0));
    click(canvas, canvas.minimapRect().topLeft() + QPointF(2, 2));
    EXPECT_TRUE(layout().line.shows(0));
    for (const char* key : {"0", "End", "Return"}) press(key);
    land();
    EXPECT_TRUE(layout().line.shows(0) && layout().line.shows(scene().counter() + 12));
}

TEST_F(HoppingPage, OpensVersion1AndSavesItUnchanged) {
    const std::string text = readFile(FIXTURES "/hopping-v1.fliphop", kMostStudyBytes, RunContext());
    load(study, text);
    EXPECT_EQ(counter(), "12");
    EXPECT_TRUE(page.match().replay().isBlunder(1));
    EXPECT_EQ(study.chapter(), parseStudy(text).chapters.front());
    EXPECT_EQ(toLine(page.position()), "fliphop 1; game hopping; k 7; n 5; end");
}

TEST_F(HoppingPage, ThePictureStaysInItsAreaAtEverySize) {
    page.setAnalysing(true);
    const std::pair<int, Integer> games[] = {{1, 0},
                                             {20, 1000},
                                             {59, lastStone(59) - 3},
                                             {1000, Integer(1) << 700},
                                             {kLongestHop, kFarthestStart}};
    for (const auto& [n, k] : games) {
        start(std::to_string(n), k);
        press("End");
        press("Return");
        for (const double zoom : {1.0, 40.0}) {
            page.zoomBy(zoom);
            QImage image(1100, 600, QImage::Format_RGB32);
            image.fill(Qt::white);
            const QImage blank = image.copy();
            const QRect area(50, 50, 1000, 500);
            QPainter painter(&image);
            draw(study.chapter(), {}, RunContext()).picture.paint(painter, area, Theme::light());
            EXPECT_GT(clearlyDifferentPixels(image, blank), 1500) << n;
            painter.fillRect(area, Qt::white);
            EXPECT_TRUE(image == blank) << n;
        }
    }
}

}  // namespace
}  // namespace fliphop::hopping
