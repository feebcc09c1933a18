#include <gmock/gmock.h>

#include <QAbstractButton>
#include <QComboBox>
#include <QMenuBar>
#include <QScrollArea>
#include <QTextBlock>

#include "app/widgets/text_size.h"
#include "app/window/appearance.h"
#include "app/window/help_window.h"
#include "tests/app/learn/learner.h"

namespace fliphop {
namespace {

using testing::HasSubstr;

class Classroom : public Learner {
protected:
    ~Classroom() override {
        window.setPresenting(false);
        setTextSize(100);
        setAppearance(Appearance::System);
    }

    /// Every button is whole and in the window, unless it can be scrolled to, and the picture has room.
    void expectItFits(QSize size) {
        QTest::qWait(5);
        EXPECT_EQ(window.size(), size);
        for (const QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
            const auto scrolls = [&](const QScrollArea* area) { return area->isAncestorOf(button); };
            if (!button->isVisible() || std::ranges::any_of(window.findChildren<QScrollArea*>(), scrolls))
                continue;
            EXPECT_EQ(button->visibleRegion().boundingRect(), button->rect())
                << (button->text() + button->accessibleName()).toStdString();
            EXPECT_TRUE(button->parent()->inherits("QLineEdit") ||
                        button->height() >= button->fontMetrics().height());
        }
        EXPECT_GE(child<Canvas>(workspace.page()).height(), 130);
    }
};

TEST_F(Classroom, EveryPageFitsASmallScreenInLargeTextAndAnalysisDoesNotResizeIt) {
    constexpr QSize kSmall(900, 490);
    for (const int percent : {100, 160}) {
        setTextSize(percent);
        present(window, kSmall);
        for (const Game& game : catalog()) {
            SCOPED_TRACE(game.name + std::to_string(percent));
            study.replace({}, {{firstChapter(game, false)}}, {}, true);
            settle();
            for (const char* key : {"A", "Y", "Y", "F6"}) {
                press(key);
                expectItFits(kSmall);
            }
            learn(translated(game.title));
            expectItFits(kSmall);
            answerRightly();
            expectItFits(kSmall);
        }
    }
}

TEST_F(Classroom, TextSizeReachesControlsPicturesChartsAndHelp) {
    present(window, {1400, 900});
    const auto sizes = [&] {
        QTest::qWait(5);
        press("F1");
        auto& help = child<QTextBrowser>(child<HelpWindow>(window));
        const double line = help.document()->lastBlock().begin().fragment().charFormat().font().pixelSize();
        refocus();
        auto& chart = child<Canvas>(workspace.page());
        return std::array{1.0 * child(window, "learnButton").fontMetrics().height(),
                          chart.width() / chart.bounds().width(), line};
    };
    press("F6");
    const auto before = sizes();
    setTextSize(150);
    const auto after = sizes();
    for (std::size_t index = 0; index < before.size(); ++index)
        EXPECT_NEAR(after[index] / before[index], 1.5, 0.15) << index;

    press("F6");
    press("Ctrl+2");
    auto& view = child<flipping::BoardView>(window);
    for (int clicks = 0; clicks < 2; ++clicks)
        click(view, 1.5 * screenRect(view.viewport(), flipping::Disc{4, 2}).center());
    EXPECT_EQ(study.chapter().move(1).text, "4 2 1 1");
}

TEST_F(Classroom, PresentShowsThePictureAndTheNotesAndPagesThroughTheStudy) {
    openFile(fixture("lesson-v2"));
    const double usual = textScale();
    press("F5");
    refocus();
    EXPECT_TRUE(window.isFullScreen());
    EXPECT_GT(textScale(), usual);
    EXPECT_EQ(window.menuBar()->height(), 0);
    for (const char* name : {"header", "panel", "moves", "new", "hint"})
        EXPECT_FALSE(child(window, name).isVisible()) << name;

    EXPECT_THAT(textOf("slideNotes"), HasSubstr("Why the corner loses"));
    press("A");
    EXPECT_FALSE(study.chapter().view.contains(kAnalysis)) << "the keys still work";
    EXPECT_TRUE(window.isFullScreen());
    press("PgDown");
    EXPECT_THAT(textOf("slideNotes"), HasSubstr("This leaves the value 0."));
    for (const char* key : {"PgDown", "PgDown", "PgDown"}) press(key);
    EXPECT_EQ(study.shown(), 3);
    EXPECT_THAT(textOf("slideNotes"), HasSubstr("long hop"));

    press("Esc");
    EXPECT_FALSE(window.isFullScreen());
    EXPECT_EQ(textScale(), usual);
    EXPECT_TRUE(child(window, "panel").isVisible());
    EXPECT_FALSE(study.modified());
}

TEST_F(Classroom, TheWheelChangesNoChoiceThatLacksTheFocus) {
    press("Ctrl+2");
    for (const char* name : {"first", "games"}) turnWheel(child(window, name), {10, 10}, -1);
    EXPECT_EQ(child<QComboBox>(window, "first").currentIndex(), 0);
    EXPECT_EQ(study.chapter().game, "flipping");
}

TEST_F(Classroom, HelpFollowsTheThemeAndAHighContrastPaletteIsKept) {
    setAppearance(Appearance::Dark);
    press("F1");
    const QImage help = child<HelpWindow>(window).grab().toImage();
    EXPECT_EQ(help.pixelColor(5, 5), Theme::dark().canvas);

    QPalette palette(Qt::black, Qt::black);
    palette.setColor(QPalette::WindowText, Qt::yellow);
    palette.setColor(QPalette::Highlight, Qt::cyan);
    const Theme theme = Theme::suiting(palette);
    EXPECT_TRUE(theme.canvas == Qt::black && theme.text == Qt::yellow && theme.muted == Qt::yellow &&
                theme.accent == Qt::cyan);
    EXPECT_TRUE(Theme::suiting(QPalette(QColor(0xEFEFEF))) == Theme::light());
    EXPECT_TRUE(Theme::suiting(QPalette(QColor(0x303030))) == Theme::dark());
}

TEST_F(Classroom, AScreenReaderIsToldWhereTheCursorIs) {
    const auto told = [&](const std::vector<const char*>& keys) {
        for (const char* key : keys) press(key);
        return QApplication::focusWidget()->accessibleDescription().toStdString();
    };
    EXPECT_THAT(told({"E", "Right"}), HasSubstr("Cell 2 is empty"));
    EXPECT_THAT(told({"Ctrl+2", "Left", "Left"}), HasSubstr("Disc (4, 5) is white"));
    EXPECT_THAT(told({"Ctrl+3", "Right", "Right"}), HasSubstr("Hop +2 lands here"));
}

TEST_F(Classroom, TheWindowExportsAHandoutWithOrWithoutItsKey) {
    openFile(fixture("questions-v3"));
    for (const bool answers : {false, true}) {
        const QString path = folder.filePath(answers ? "key.html" : "sheet.html");
        saveAs(path, answers ? "Ctrl+Shift+P" : "Ctrl+P");
        QFile file(path);
        ASSERT_TRUE(file.open(QFile::ReadOnly));
        const QByteArray page = file.readAll();
        EXPECT_EQ(page.count("<section>"), 5);
        EXPECT_EQ(page.count("<details>"), answers ? 4 : 0);
        EXPECT_EQ(page.contains("everybody forgets"), answers);
    }
}

}  // namespace
}  // namespace fliphop
