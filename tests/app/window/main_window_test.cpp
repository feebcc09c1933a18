#include "app/window/main_window.h"

#include <gmock/gmock.h>

#include <QAbstractButton>
#include <QPainter>
#include <QTextBrowser>

#include "app/export/sheet.h"
#include "app/window/appearance.h"
#include "app/window/games.h"
#include "solver/catalog.h"
#include "tests/app/window/window_fixture.h"

namespace fliphop {
namespace {

using testing::HasSubstr;

bool takesTab(const QWidget& control) {
    return control.isVisible() && (control.focusPolicy() & Qt::TabFocus) != 0 &&
           control.focusProxy() == nullptr;
}

TEST_F(Window, ComputesTheTwoBigAnswers) {
    open({"flipping", "count", {{"size", "1e6"}}});
    EXPECT_EQ(headline(), "3996390106631");
    open({"hopping", "sum", {{"n", "1000"}}});
    EXPECT_EQ(headline(), "61029882288");
}

TEST_F(Window, ShowsProgressAndCancelsALongJob) {
    workspace.open({"flipping", "count", {{"size", "1e8"}}});
    QWidget& cancel = child(window, "cancel");
    waitUntil([&] { return cancel.isVisible(); });
    click(cancel);
    EXPECT_FALSE(cancel.isVisible());
    enter(child(workspace.page(), "size"), "5");
    EXPECT_EQ(headline(), "8");
}

TEST_F(Window, EveryPageFitsASmallScreenBesideThePanelAndNamesItsControls) {
    press("F9");
    for (const Game& game : catalog()) {
        for (const bool charts : {false, true}) {
            workspace.visit(game, charts);
            settle();
            EXPECT_EQ(window.size(), QSize(1024, 700)) << game.name;
            for (const QWidget* control : workspace.findChildren<QWidget*>()) {
                if (!takesTab(*control)) continue;
                const auto* button = qobject_cast<const QAbstractButton*>(control);
                EXPECT_TRUE(!control->accessibleName().isEmpty() ||
                            (button != nullptr && !button->text().isEmpty()))
                    << game.name << ' ' << control->metaObject()->className();
            }
        }
    }
}

TEST_F(Window, TabReachesEveryControlInEitherDirection) {
    press("F9");
    for (const Game& game : catalog()) {
        for (const bool charts : {false, true}) {
            workspace.visit(game, charts);
            settle();
            for (const char* key : {"Tab", "Shift+Backtab"}) {
                QSet<const QWidget*> reached;
                for (; !reached.contains(window.focusWidget()); press(key)) reached << window.focusWidget();
                for (const QWidget* control : workspace.findChildren<QWidget*>()) {
                    if (!takesTab(*control) || !control->isEnabled()) continue;
                    EXPECT_TRUE(reached.contains(control))
                        << game.name << ' ' << key << ' ' << control->accessibleName().toStdString();
                }
            }
        }
    }
}

TEST_F(Window, TabGoesFromTheRingToTheDiagram) {
    press("Tab");
    EXPECT_EQ(window.focusWidget(), &child(window, "diagram"));
}

TEST_F(Window, F1ExplainsEachGameWithPictures) {
    for (const Game& game : catalog()) {
        refocus();
        press(QString("Ctrl+%1").arg(&game - catalog().data() + 1));
        press("F1");
        auto& browser = child<QTextBrowser>(window);
        EXPECT_THAT(browser.toPlainText().toLower().toStdString(), HasSubstr(game.name));
        EXPECT_TRUE(browser.toHtml().contains("<img"));
    }
}

TEST_F(Window, QuitsFromTheHelpAndTheExportDialog) {
    for (const char* keys : {"Ctrl+E", "F1"}) {
        refocus();
        press(keys);
        auto& dialog = child<QDialog>(window);
        present(dialog, dialog.size());
        press("Ctrl+Q");
        EXPECT_FALSE(window.isVisible()) << keys;
        for (QDialog* left : window.findChildren<QDialog*>()) left->close();
    }
}

TEST_F(Window, APictureDrawnInBandsHasNoSeams) {
    // Two bands, which meet at row 1024.
    constexpr QSize kSize(4096, 2048);
    for (const Request& request :
         {Request{"flipping", "moves", {{"size", "2"}}}, Request{"flipping", "moves", {{"size", "30"}}},
          Request{"koopa", "distance", {{"level", "39"}}}}) {
        open(request);
        const Sheet sheet(drawChapter(study.chapter(), RunContext()).picture, {kSize});
        const QImage banded = sheet.toImage(RunContext());
        QImage whole(kSize, QImage::Format_ARGB32_Premultiplied);
        QPainter painter(&whole);
        sheet.paint(painter, RunContext());
        const auto inked = [&](const QImage& image, int y) {
            const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
            return kSize.width() - std::count(row, row + kSize.width(), Theme::light().canvas.rgb());
        };
        EXPECT_GT(inked(banded, 1025), 0);
        for (const int y : {1023, 1024}) EXPECT_NEAR(inked(banded, y), inked(whole, y), 10) << request.game;
    }
}

TEST(Restart, RemembersThePageAndTheTheme) {
    {
        MainWindow window;
        present(window);
        press("Ctrl+3");
        press("F6");
        setAppearance(Appearance::Dark);
        press("Ctrl+Q");
        EXPECT_FALSE(window.isVisible());
    }

    MainWindow again;
    again.restore();
    present(again);
    EXPECT_EQ(again.workspace().game().name, "hopping");
    EXPECT_TRUE(again.study().chapter().isChart());
    EXPECT_EQ(appearance(), Appearance::Dark);
    EXPECT_LT(qGray(again.grab().toImage().pixel(4, 200)), 80);
    setAppearance(Appearance::Light);
}

}  // namespace
}  // namespace fliphop
