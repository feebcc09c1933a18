#include "app/flipping/game_page.h"

#include <gmock/gmock.h>

#include <QBuffer>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QSvgGenerator>
#include <QSvgRenderer>
#include <QTest>

#include "app/flipping/drawing.h"
#include "app/widgets/facts_panel.h"
#include "solver/core/input_file.h"
#include "tests/support/window.h"

namespace fliphop::flipping {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class FlippingPage : public testing::Test, protected PageOnStudy<GamePage> {
protected:
    FlippingPage() : PageOnStudy("flipping") {
        present(page);
        page.match().setPace({});
        page.setFocus();
    }

    void start(const Arguments& setup) {
        page.startGame(setup);
        settle();
    }

    QPointF at(Disc disc) const { return screenRect(view.viewport(), disc).center(); }
    const Scene& scene() const { return view.scene(); }
    std::string message() const { return child<QLabel>(page, "message").text().toStdString(); }
    std::string headline() const { return child<FactsPanel>(page).facts().front().value; }

    std::vector<std::string> moves() const {
        std::vector<std::string> texts;
        std::ranges::transform(study.chapter().moves.items(), std::back_inserter(texts), &Move::text);
        return texts;
    }

    /// The grey level on the screen, 0..255, once the discs have stopped turning.
    int greyAt(QPointF pixel) {
        waitUntil([this] { return !scene().turning; });
        const QImage image = view.grab().toImage();
        return qGray(image.pixel((pixel * image.devicePixelRatio()).toPoint()));
    }

    static void pressAll(const QString& keys) {
        for (const QString& key : keys.split(' ')) press(key);
    }

    BoardView& view = child<BoardView>(page);
};

constexpr int kWhite = 230;
constexpr int kBlack = 60;

TEST_F(FlippingPage, TwoClicksFlipARectangle) {
    click(view, at({5, 4}));
    EXPECT_EQ(scene().corner, (Disc{5, 4}));
    hover(view, at({2, 2}));
    EXPECT_EQ(scene().preview, (Rectangle{5, 4, 4, 3}));
    click(view, at({2, 2}));
    EXPECT_THAT(moves(), ElementsAre("5 4 4 3"));
    EXPECT_LT(greyAt(at({2, 2})), kBlack);
    EXPECT_LT(greyAt(at({5, 4})), kBlack);
    EXPECT_GT(greyAt(at({1, 2})), kWhite);
    EXPECT_GT(greyAt(at({5, 5})), kWhite);
    EXPECT_GT(greyAt(at({2, 1})), kWhite);
}

TEST_F(FlippingPage, ADragFromEitherEndFlipsARectangle) {
    drag(view, at({4, 5}), at({1, 5}));
    drag(view, at({5, 1}), at({5, 3}));
    drag(view, at({1, 1}), at({1, 1}) + QPointF(12, 0));
    EXPECT_EQ(scene().corner, (Disc{1, 1})) << "a shaky click is still a click";
    click(view, at({1, 1}));
    EXPECT_THAT(moves(), ElementsAre("4 5 4 1", "5 3 1 3", "1 1 1 1"));
}

TEST_F(FlippingPage, AnIllegalTrySaysWhy) {
    drag(view, at({5, 5}), at({4, 5}));
    EXPECT_THAT(message(), HasSubstr("width of 2 is not allowed"));
    click(view, at({5, 5}));
    click(view, at({5, 5}));
    EXPECT_THAT(message(), HasSubstr("(5, 5) is black"));
    EXPECT_THAT(moves(), ElementsAre("5 5 1 1"));
}

TEST_F(FlippingPage, KeysPlayAMove) {
    pressAll("Left Left Return Left Down Down Down Esc");
    EXPECT_EQ(scene().cursor, (Disc{4, 5}));
    EXPECT_FALSE(scene().corner);
    pressAll("Down Return Left Down Return Home Space Space");
    EXPECT_THAT(moves(), ElementsAre("4 4 4 3", "5 5 1 1"));
}

TEST_F(FlippingPage, AnalysisIsHiddenUntilAskedForAndReadsInGreyscale) {
    EXPECT_GT(greyAt(at({4, 2})), kWhite);
    EXPECT_EQ(headline(), "5×5");
    pressAll("A V");
    EXPECT_EQ(headline(), "8");
    EXPECT_LT(greyAt(at({4, 2})), 128);
    EXPECT_GT(greyAt(at({3, 2})), kWhite);

    click(view, at({4, 4}));
    EXPECT_LT(greyAt(at({4, 2})), 128);
    EXPECT_GT(greyAt(at({4, 1})), kWhite) << "only the chosen corner's moves are starred";
}

TEST_F(FlippingPage, ExplainsThePreviewedMove) {
    press("A");
    EXPECT_THAT(explanation(scene()).toStdString(), HasSubstr("flipping discs worth 2 wins"));
    click(view, at({4, 3}));
    hover(view, at({1, 1}));
    EXPECT_EQ(explanation(scene()).toStdString(),
              "Its columns are worth 3 and its rows 1. It flips 3 ⊗ 1 = 3, and leaves 2 ⊕ 3 = 1.");
}

TEST_F(FlippingPage, TheHeatMapDarkensWithTheCount) {
    pressAll("A V W M");
    const auto besideLabel = [&](Disc disc) {
        return greyAt(at(disc) + QPointF(view.viewport().scaleX() * 0.3, 0));
    };
    EXPECT_GT(besideLabel({3, 1}), besideLabel({4, 1}) + 20);
    EXPECT_GT(besideLabel({4, 1}), besideLabel({4, 3}) + 20);
}

TEST_F(FlippingPage, FollowingHintsBeatsThePerfectComputer) {
    child<QComboBox>(page, "second").setCurrentIndex(1);
    while (!page.match().position()->finished()) {
        pressAll("H H H Return Return");
        waitUntil([&] { return !page.match().computerToMove(); });
    }
    EXPECT_EQ(moves().size() % 2, 1U);
    EXPECT_EQ(message(), "The board is all black.");
    press("H");
    EXPECT_THAT(message(), HasSubstr("over"));
    EXPECT_FALSE(scene().hint);
}

TEST_F(FlippingPage, SaysWhenWhiteDiscsAreStranded) {
    start({{"size", "3x2"}, {"widths", "2"}, {"heights", "2"}, {"flipped", "2 2 1 1"}});
    drag(view, at({3, 2}), at({2, 1}));
    drag(view, at({2, 2}), at({1, 1}));
    drag(view, at({3, 2}), at({2, 1}));
    EXPECT_THAT(message(), HasSubstr("game is over"));
    start({{"size", "3"}, {"widths", "4"}});
    EXPECT_THAT(message(), HasSubstr("No rectangle fits"));
}

TEST_F(FlippingPage, SetsUpAnyPositionAndUndoesEachEdit) {
    drag(view, at({1, 1}), at({1, 3}));
    press("E");
    click(child(page, "allBlack"));
    drag(view, at({1, 1}), at({2, 2}));
    click(view, at({5, 5}));
    click(view, at({3, 3}));
    study.history().undo();
    settle();
    press("E");
    EXPECT_EQ(scene().board->discs().rectangles(), (std::vector<Rectangle>{{5, 5, 1, 1}, {2, 2, 2, 2}}));
    EXPECT_EQ(study.size(), 2U) << "the game played, and the position set up";
    drag(view, at({5, 5}), at({2, 5}));
    EXPECT_THAT(moves(), ElementsAre("5 5 4 1"));
}

TEST_F(FlippingPage, UndoVisitsOnlyTheEditsThatStand) {
    press("E");
    for (const std::uint32_t x : {1, 2, 3}) click(view, at({x, 1}));
    study.history().undo();
    settle();
    click(view, at({4, 1}));
    std::vector<std::string> rows;
    for (; study.history().canUndo(); study.history().undo()) {
        settle();
        std::string& row = rows.emplace_back();
        for (const std::uint32_t x : {1, 2, 3, 4}) row += scene().board->discs().isWhite({x, 1}) ? '.' : 'x';
    }
    EXPECT_THAT(rows, ElementsAre("xx.x", "xx..", "x..."));
}

TEST_F(FlippingPage, AnEditOnScreenIsInTheStudyWhateverIsCancelled) {
    start({{"size", "1e6"}});
    press("E");
    QTest::mouseClick(&view, Qt::LeftButton, {}, at({500'000, 500'000}).toPoint());
    JobMonitor::instance().cancel();
    EXPECT_TRUE(study.chapter().setup.has("flipped"));
    EXPECT_EQ(study.chapter().setup, scene().board->setup());
}

TEST_F(FlippingPage, TheComputerWaitsForTheSetUpAndEndsItWhenLetGo) {
    child<QComboBox>(page, "first").setCurrentIndex(1);
    page.match().setPaused(true);
    press("E");
    click(view, at({2, 2}));
    EXPECT_TRUE(page.match().paused());
    EXPECT_THAT(moves(), ElementsAre());
    child<QComboBox>(page, "second").setCurrentIndex(1);
    waitUntil([&] { return page.match().position()->finished(); });
    EXPECT_EQ(view.mode(), BoardView::Mode::Play);
    EXPECT_EQ(study.chapter().setup.text("flipped"), "2 2 1 1");
}

TEST_F(FlippingPage, PlaysTheLargestBoardFromAfarAndCloseUp) {
    enter(child(page, "size"), "1e6");
    child<QComboBox>(page, "second").setCurrentIndex(1);
    drag(view, at({900'000, 800'000}), at({500'000, 500'000}));
    ASSERT_FALSE(moves().empty()) << "the drag snaps to allowed lengths";
    waitUntil([&] { return moves().size() == 2; });
    page.match().goBack();
    press("A");
    EXPECT_THAT(child<FactsPanel>(page).facts().at(0).name.english(), HasSubstr("corners near"));
    EXPECT_GT(scene().survey->total, 0U);

    pressAll("H H H");
    const Rectangle hint = *scene().hint;
    for (int zooms = 0; zooms < 16; ++zooms) press("+");
    EXPECT_GT(view.viewport().scaleX(), kDistinctDisc);
    EXPECT_GT(scene().survey->at(hint.upperRight()), 0U);
    EXPECT_EQ(headline(), std::to_string(scene().survey->total));
    press("0");
    click(view, at(hint.upperRight()));
    click(view, at(hint.lowerLeft()));
    EXPECT_EQ(moves().at(2), hint.text());
}

TEST_F(FlippingPage, TheMinimapHidesNoDiscOfALargeBoard) {
    start({{"size", "1000"}});
    press("A");
    turnWheel(view, at({1000, 1}), 12);
    ASSERT_FALSE(view.minimapRect().isEmpty());
    EXPECT_FALSE(view.minimapRect().intersects(view.viewport().area()));
}

TEST_F(FlippingPage, ALineOneDiscWideShowsOnTheLargestBoard) {
    start({{"size", "1e6"}, {"flipped", "400000 1000000 1 1000000"}});
    const QPointF line = at({400'000, 500'000});
    int darkest = 255;
    for (const int offset : {-1, 0, 1}) darkest = std::min(darkest, greyAt(line + QPointF(offset, 0)));
    EXPECT_LT(darkest, 200);
    EXPECT_GT(greyAt(line + QPointF(5, 0)), kWhite);
}

TEST_F(FlippingPage, ABadSizeKeepsTheGame) {
    drag(view, at({4, 3}), at({4, 1}));
    enter(child(page, "size"), "2e6");
    EXPECT_THAT(child<QLabel>(page, "error").text().toStdString(), HasSubstr("10^6"));
    EXPECT_THAT(moves(), ElementsAre("4 3 1 3"));
}

TEST_F(FlippingPage, EveryPresetStartsAGameThatFitsASmallScreen) {
    pressAll("A E");
    for (QAction* preset : child<QPushButton>(page, "presets").menu()->actions()) {
        const PositionPtr before = page.match().position();
        preset->trigger();
        settle();
        EXPECT_NE(scene().board, before);
        EXPECT_FALSE(scene().board->finished());
        EXPECT_LE(page.minimumSizeHint().width(), 1024);
        EXPECT_LE(page.minimumSizeHint().height(), 600);
    }
}

TEST_F(FlippingPage, OpensVersion1AndSurvivesForwardHeldDuringAnAnimation) {
    const std::string text = readFile(FIXTURES "/flipping-v1.fliphop", kMostStudyBytes, RunContext());
    load(study, text);
    page.match().goBack();
    page.match().goBack();
    for (int repeats = 0; repeats < 5; ++repeats) page.match().goForward();
    EXPECT_TRUE(scene().turning);
    EXPECT_EQ(study.chapter(), parseStudy(text).chapters.front());
    EXPECT_LT(greyAt(at({1, 2})), kBlack);
    EXPECT_LT(greyAt(at({6, 4})), kBlack);
    EXPECT_LT(greyAt(at({3, 5})), kBlack);
    EXPECT_GT(greyAt(at({4, 1})), kWhite);
}

constexpr QSize kPictureSize(1000, 600);

void paint(QPaintDevice& device, const Picture& picture) {
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRect({}, kPictureSize), Theme::light().canvas);
    picture.paint(painter, QRect({}, kPictureSize), Theme::light());
}

int countWinningPixels(const QImage& image) {
    const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
    return std::count(pixels, pixels + image.width() * image.height(), Theme::light().winning.rgb());
}

TEST(FlippingPicture, MarksTheWinningMovesInPixelsAndInVectors) {
    for (const std::string size : {"2", "5", "100", "1001x7"}) {
        const Chapter chapter =
            chapterOf({"flipping", "moves", {{"size", size}, {"limit", "3"}}}, RunContext());
        const Picture picture = draw(chapter, {}, RunContext()).picture;
        QImage image(kPictureSize, QImage::Format_RGB32);
        paint(image, picture);
        EXPECT_EQ(countWinningPixels(image) > 0, size != "2") << size;

        QBuffer file;
        QSvgGenerator svg;
        svg.setOutputDevice(&file);
        svg.setViewBox(QRect({}, kPictureSize));
        paint(svg, picture);
        image.fill(Qt::black);
        QPainter painter(&image);
        QSvgRenderer(file.data()).render(&painter);
        EXPECT_EQ(countWinningPixels(image) > 0, size != "2") << size;
    }
}

}  // namespace
}  // namespace fliphop::flipping
