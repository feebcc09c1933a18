#include <gmock/gmock.h>

#include <QLabel>
#include <QListView>
#include <QPushButton>

#include "app/export/sheet.h"
#include "app/flipping/gallery.h"
#include "app/flipping/painter.h"
#include "app/koopa/leg_list.h"
#include "app/window/games.h"
#include "tests/app/learn/learner.h"

namespace fliphop {
namespace {

using testing::HasSubstr;
using testing::Not;

class Explaining : public Learner {
protected:
    std::string explanation() const { return textOf("explanation"); }
    std::string message() const { return child<QLabel>(workspace.page(), "message").text().toStdString(); }
    flipping::BoardView& board() const { return child<flipping::BoardView>(workspace.page()); }
    hopping::LineCanvas& line() const { return child<hopping::LineCanvas>(workspace.page()); }
};

TEST_F(Explaining, EachNumberOfTheBoardLeadsToItsReasonAndOnToTheirs) {
    open({"flipping", "moves", {{"size", "5"}}});
    click(board(), screenRect(board().viewport(), flipping::Disc{4, 5}).center() -
                       QPointF(0, board().viewport().scaleY() / 2 + 20));
    EXPECT_THAT(explanation(), HasSubstr("Column 4 is worth 2"));
    EXPECT_EQ(study.chapter().why.text(), "column 4");
    follow("1");
    EXPECT_THAT(explanation(), HasSubstr("Columns 1 to 3 are worth 1"));
    click(child(window, "Back to the last explanation"));
    EXPECT_THAT(explanation(), HasSubstr("mex"));
    clickDisc({4, 2});
    EXPECT_THAT(explanation(), HasSubstr("Disc (4, 2) is worth 2"));
    click(board(), footerLine(board().scene(), board().viewport()).center());
    EXPECT_THAT(explanation(), HasSubstr("Px"));
    follow("Why does 2 win");
    click(child(window, "playMove"));
    EXPECT_EQ(study.chapter().moves.size(), 1);
    EXPECT_FALSE(child(window, "why").isVisible());

    press("Y");
    follow("Why does 0 lose");
    EXPECT_THAT(explanation(), HasSubstr("none of them leaves 0"));
    press("Alt+Left");
    EXPECT_THAT(explanation(), HasSubstr("The player to move wins")) << "it follows the position";
    press("Esc");
    EXPECT_TRUE(study.chapter().why.empty());
    QTest::mouseClick(&board(), Qt::RightButton, {},
                      screenRect(board().viewport(), flipping::Disc{1, 1}).center().toPoint());
    settle();
    EXPECT_THAT(explanation(), HasSubstr("Disc (1, 1)"));
}

TEST_F(Explaining, TheCountOfWinningMovesOpensTheirGallery) {
    open({"flipping", "moves", {{"size", "5"}}});
    click(child(window, "Explain Winning moves"));
    EXPECT_THAT(explanation(), HasSubstr("8 moves win"));
    const QPointF pixel = board().viewport().area().center() + QPointF(30, 50);
    const auto move =
        galleryMoveAt(board().scene(), board().viewport().area() + boardMargins(board().scene()), pixel);
    click(board(), pixel);
    EXPECT_THAT(explanation(),
                testing::AllOf(HasSubstr(move.value().words().english()), HasSubstr("so it wins")));
}

TEST_F(Explaining, WinningCornersShowFromAfar) {
    for (const char* size : {"433", "1e6"}) {
        paste(QString("fliphop 2; game flipping; size %1; view analysis; view no-values; end").arg(size));
        const QImage image = board().grab().toImage();
        int solid = 0;
        for (int y = 2; y + 2 < image.height(); ++y)
            for (int x = 2; x + 2 < image.width(); ++x) {
                const auto green = [&](int dx, int dy) {
                    return image.pixelColor(x + dx, y + dy) == Theme::light().winning;
                };
                solid += green(-2, 0) && green(2, 0) && green(0, -2) && green(0, 2) ? 1 : 0;
            }
        EXPECT_GT(solid, 0) << size;
    }
}

TEST_F(Explaining, AHintGivesTheIdeaThenThePlaceThenTheMove) {
    press("Ctrl+2");
    press("H");
    EXPECT_THAT(message(), testing::AllOf(HasSubstr("leaves a position worth 0"), Not(HasSubstr("("))));
    press("H");
    EXPECT_NE(findMark(board().scene().marks, "corner"), nullptr);
    EXPECT_FALSE(board().scene().hint);
    press("H");
    EXPECT_THAT(message(), HasSubstr("win by flipping " + board().scene().hint.value().words().english()));
    for (const char* key : {"Return", "Return", "H"}) press(key);
    EXPECT_THAT(message(), HasSubstr("Start by XORing"));
    EXPECT_EQ(child<QListView>(window, "moves").model()->index(1, 0).data().toString().simplified(),
              "1. 1×3 at (4, 3)");
}

TEST_F(Explaining, TheClassPlacesTheStarsBackFromTheFlag) {
    open({"hopping", "best", {{"n", "3"}}});
    press("Y");
    EXPECT_FALSE(line().scene()->starred(22)) << "the analysis holds its stars back";
    clickStone(25);
    EXPECT_THAT(message(), HasSubstr("hops +3, onto the star at 28"));
    clickStone(20);
    EXPECT_THAT(message(), HasSubstr("nearer"));
    clickStone(22);
    settle();
    EXPECT_TRUE(line().scene()->starred(22));
    follow("Place the next star");
    EXPECT_TRUE(line().scene()->starred(17));
    follow("Place them all");
    EXPECT_THAT(explanation(), HasSubstr("the hop +1 wins"));
    EXPECT_TRUE(study.chapter().moves.empty());
}

TEST_F(Explaining, TheLineGoesToTheLastStoneWithItsStars) {
    open({"hopping", "best", {{"n", "20"}}});
    const std::int64_t end = line().scene()->end.value();
    turnWheel(line(), line().rect().center(), -60);
    const auto shows = [&](std::int64_t offset) {
        return hopping::LineLayout(*line().scene(), line().viewport()).line.shows(offset);
    };
    EXPECT_TRUE(shows(0) && shows(end));
    click(child(window, "Explain The game ends at counter"));
    settle();
    EXPECT_TRUE(shows(end) && !shows(end - 200) && line().scene()->starred(end));
    press("Esc");
    EXPECT_TRUE(shows(0));
    click(child(window, "Explain Winning first hop M(20)"));
    EXPECT_THAT(explanation(), HasSubstr("M(20) = 4"));
    EXPECT_NE(findMark(line().scene()->marks, "merged"), nullptr);
}

TEST_F(Explaining, TheEndgameShowsTheEndAndItsStoneDoesNotStayForTheNextN) {
    press("Ctrl+3");
    press("E");
    const hopping::Row row = hopping::LineLayout(*line().scene(), line().viewport()).line;
    EXPECT_TRUE(row.shows(0) && row.shows(line().scene()->end.value()));
    enter(child(window, "n"), "3");
    EXPECT_EQ(study.chapter().setup, (Arguments{{"n", "3"}, {"k", "0"}}));
}

TEST_F(Explaining, KoopaTellsNothingOfTheDistanceUntilAsked) {
    EXPECT_THAT(child<QLabel>(window, "question").text().toStdString(), HasSubstr("How far"));
    EXPECT_FALSE(child(window, "cells").isVisible());
    EXPECT_EQ(child<QLabel>(window, "lastFrame").text(), "of ?");
    // Two levels with as many cells and bricks look the same below the ring.
    const auto diagramOf = [&](const char* level) {
        paste(QString("fliphop 1; game koopa; level %1; end").arg(level));
        return child<Canvas>(window, "diagram").viewport().world();
    };
    const QRectF first = diagramOf("57");
    EXPECT_EQ(diagramOf("39"), first);
    EXPECT_FALSE(drawChapter(study.chapter(), RunContext()).picture.parameters.contains("distance"));

    press("A");
    EXPECT_TRUE(drawChapter(study.chapter(), RunContext()).picture.parameters.contains("distance 7"));
    auto& legs = child<koopa::LegList>(window);
    legs.repaint();
    click(*legs.viewport(), QPointF(legs.rowRect(4).right() - 8, legs.rowRect(4).center().y()));
    EXPECT_THAT(explanation(), HasSubstr("The distance is 7"));
    follow("4");
    EXPECT_THAT(explanation(), HasSubstr("Leg 4 has the length 4"));
}

TEST_F(Explaining, AnExplanationIsSavedWithTheChapterAndDrawnInItsPicture) {
    openFile(fixture("questions-v3"));
    study.show(0);
    settle();
    EXPECT_THAT(explanation(), HasSubstr("Column 4"));
    EXPECT_THAT(
        Sheet(drawChapter(study.chapter(), RunContext()).picture, {}).toSvg(RunContext()).toStdString(),
        HasSubstr("Column 4 is worth 2"));
    EXPECT_FALSE(study.modified());
}

}  // namespace
}  // namespace fliphop
