#include "app/window/main_window.h"

#include <gmock/gmock.h>

#include <QAbstractButton>
#include <QClipboard>
#include <QDropEvent>
#include <QFile>
#include <QLabel>
#include <QMessageBox>
#include <QMimeData>
#include <QTextBrowser>

#include "app/export/sheet.h"
#include "app/widgets/facts_panel.h"
#include "app/widgets/files.h"
#include "app/window/appearance.h"
#include "app/window/saved_games.h"
#include "app/window/workspace.h"
#include "solver/catalog.h"
#include "solver/core/input_file.h"
#include "tests/support/window.h"

namespace fliphop {
namespace {

using testing::HasSubstr;

bool takesTab(const QWidget& control) {
    return control.isVisible() && (control.focusPolicy() & Qt::TabFocus) != 0 &&
           control.focusProxy() == nullptr;
}

class Window : public testing::Test {
protected:
    Window() { present(window, {1024, 700}); }

    void open(const Request& request) {
        workspace.open(request);
        settle();
    }

    void openFile(const QString& path) {
        window.savedGames().open(path);
        settle();
    }

    void saveAs(const QString& path, const QString& keys = "Ctrl+S") {
        onNextDialog([path](QWidget& dialog) { chooseFile(dialog, path); });
        press(keys);
        refocus();
    }

    void refocus() { present(window, window.size()); }

    /// Closes the message box that is open, and returns its text.
    std::string dismissMessage() {
        auto& box = child<QMessageBox>(window);
        const QString text = box.text();
        click(*box.button(QMessageBox::Ok));
        refocus();
        return text.toStdString();
    }

    bool closeAnswering(QMessageBox::StandardButton answer) {
        onNextDialog([answer](QWidget& box) { click(*dynamic_cast<QMessageBox&>(box).button(answer)); });
        return window.close();
    }

    static QString fixture(const std::string& game) {
        return QString::fromStdString(FIXTURES "/" + game + "-v1.fliphop");
    }
    static SavedGame readGame(const QString& path) {
        return parseSavedGame(readFile(path.toStdString(), kMostSavedBytes, RunContext()));
    }
    SavedGame shown() const { return *workspace.playPage()->saved(); }
    std::string headline() const { return child<FactsPanel>(workspace.page()).facts().at(0).value; }

    QTemporaryDir folder;
    MainWindow window;
    Workspace& workspace = window.workspace();
};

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

TEST_F(Window, EveryPageFitsASmallScreenAndNamesItsControls) {
    for (const Game& game : catalog()) {
        for (const PageKind kind : {PageKind::Play, PageKind::Charts}) {
            const Page& page = workspace.showPage(game, kind);
            settle();
            EXPECT_EQ(window.size(), QSize(1024, 700)) << game.name;
            for (const QWidget* control : page.findChildren<QWidget*>()) {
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
    for (const Game& game : catalog()) {
        for (const PageKind kind : {PageKind::Play, PageKind::Charts}) {
            const Page& page = workspace.showPage(game, kind);
            settle();
            for (const char* key : {"Tab", "Shift+Backtab"}) {
                QSet<const QWidget*> reached;
                for (; !reached.contains(window.focusWidget()); press(key)) reached << window.focusWidget();
                for (const QWidget* control : page.findChildren<QWidget*>()) {
                    if (!takesTab(*control) || !control->isEnabled()) continue;
                    EXPECT_TRUE(reached.contains(control))
                        << game.name << ' ' << key << ' ' << control->accessibleName().toStdString();
                }
            }
        }
    }
}

TEST_F(Window, TabGoesFromTheRingToTheDiagram) {
    workspace.showPage(findGame("koopa"), PageKind::Play);
    press("Tab");
    EXPECT_EQ(window.focusWidget(), &child(window, "diagram"));
}

TEST_F(Window, F1ExplainsEachGameWithPictures) {
    for (const Game& game : catalog()) {
        refocus();
        press(QString("Ctrl+%1").arg(&game - catalog().data() + 1));
        press("F1");
        const auto& browser = child<QTextBrowser>(window);
        EXPECT_THAT(browser.toPlainText().toLower().toStdString(), HasSubstr(game.name));
        EXPECT_TRUE(browser.toHtml().contains("<img"));
    }
}

TEST_F(Window, OpensEachVersionOneFileWholeAndSavesItUnchanged) {
    for (const Game& game : catalog()) {
        openFile(fixture(game.name));
        EXPECT_EQ(shown(), readGame(fixture(game.name)));
        const QString name = folder.filePath("гра " + QString::fromStdString(game.name));
        saveAs(name, "Ctrl+Shift+S");
        EXPECT_EQ(readGame(name + ".fliphop"), readGame(fixture(game.name)));
        EXPECT_EQ(SavedGames::recentFiles().front(), name + ".fliphop");
    }
    EXPECT_TRUE(window.close());
}

TEST_F(Window, RedoHeldDuringAnAnimationThenSaveAndReopen) {
    for (const char* game : {"flipping", "hopping"}) {
        const QString path = folder.filePath(QString(game) + ".fliphop");
        QFile::copy(fixture(game), path);
        openFile(path);
        const SavedGame whole = shown();
        while (shown().current != 0) press("Ctrl+Z");
        for (int repeat = 0; repeat < 20; ++repeat) press("Ctrl+Y");
        press("Ctrl+S");
        press("Ctrl+N");
        openFile(path);
        EXPECT_EQ(shown(), whole);
    }
}

TEST_F(Window, SaveNeverWritesAnotherGameOverAFile) {
    const QString first = folder.filePath("first.fliphop");
    QFile::copy(fixture("hopping"), first);
    openFile(first);
    press("Ctrl+N");
    saveAs(folder.filePath("second.fliphop"));
    EXPECT_EQ(readGame(first), readGame(fixture("hopping")));
    EXPECT_EQ(readGame(folder.filePath("second.fliphop")), shown());
}

TEST_F(Window, ABadFileIsRefusedWithTheCauseAndTheGameStays) {
    openFile(fixture("flipping"));
    const SavedGame before = shown();
    const QString path = folder.filePath("bad.fliphop");
    for (const auto& bad :
         {std::pair("fliphop 9\n", "newer"), std::pair("fliphop 1\ngame flipping\nsi", "cut short"),
          std::pair("fliphop 1; game <b>chess; end", "\"<b>chess\"")}) {
        saveFile(path, bad.first);
        openFile(path);
        EXPECT_THAT(dismissMessage(), HasSubstr(bad.second));
    }
    saveFile(path, "fliphop 1; game flipping; size 5; move 1 after 0: 3 3 2 1; end");
    openFile(path);
    EXPECT_THAT(child<QLabel>(workspace.page(), "error").text().toStdString(), HasSubstr("Move 1"));
    EXPECT_EQ(shown(), before);
    EXPECT_FALSE(SavedGames::recentFiles().contains(path));
}

TEST_F(Window, APositionTravelsAsOneLine) {
    openFile(fixture("flipping"));
    const SavedGame position = *workspace.playPage()->position();
    press("Ctrl+C");
    EXPECT_FALSE(QApplication::clipboard()->text().contains('\n'));
    press("Ctrl+3");
    press("Ctrl+V");
    EXPECT_EQ(shown(), position);
}

TEST_F(Window, OpensADroppedFile) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(fixture("hopping"))});
    QDragEnterEvent arrival({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &arrival);
    QApplication::sendEvent(&window, &drop);
    settle();
    EXPECT_EQ(shown(), readGame(fixture("hopping")));
}

TEST_F(Window, AsksBeforeDroppingMovesEvenBehindANewGame) {
    window.savedGames().paste("fliphop 1; game hopping; n 5; move 1 after 0: +4; end");
    settle();
    press("Ctrl+N");
    EXPECT_FALSE(closeAnswering(QMessageBox::Cancel));

    const QString path = folder.filePath("kept.fliphop");
    onNextDialog([&](QWidget&) { onNextDialog([&](QWidget& dialog) { chooseFile(dialog, path); }); });
    EXPECT_TRUE(closeAnswering(QMessageBox::Save));
    EXPECT_EQ(readGame(path).moves.size(), 1);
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
        const QImage image = Sheet(*workspace.page().picture(), {kSize}).toImage(RunContext());
        const auto inked = [&](int y) {
            const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
            return kSize.width() - std::count(row, row + kSize.width(), Theme::light().canvas.rgb());
        };
        EXPECT_GT(inked(1025), 0);
        for (const int y : {1023, 1024}) EXPECT_NEAR(inked(y), inked(1025), 40) << request.game;
    }
}

TEST_F(Window, RemembersItsPageAndTheme) {
    press("Ctrl+3");
    press("F6");
    setAppearance(Appearance::Dark);
    press("Ctrl+Q");
    EXPECT_FALSE(window.isVisible());

    MainWindow again;
    present(again);
    EXPECT_EQ(again.workspace().game().name, "hopping");
    EXPECT_EQ(again.workspace().kind(), PageKind::Charts);
    EXPECT_EQ(appearance(), Appearance::Dark);
    EXPECT_LT(qGray(again.grab().toImage().pixel(4, 200)), 80);
    setAppearance(Appearance::Light);
}

}  // namespace
}  // namespace fliphop
