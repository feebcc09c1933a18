#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QMenuBar>
#include <QProcess>
#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTranslator>

#include "app/widgets/canvas.h"
#include "app/widgets/markdown.h"
#include "app/window/games.h"
#include "tests/app/window/window_fixture.h"

namespace fliphop {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

void type(const QString& text) {
    for (const QChar letter : text) {
        QKeyEvent event(QEvent::KeyPress, 0, {}, letter);
        QApplication::sendEvent(QApplication::focusWidget(), &event);
    }
}

std::vector<std::string> rowsOf(const QListView& list) {
    std::vector<std::string> rows(list.model()->rowCount());
    for (std::size_t row = 0; row < rows.size(); ++row)
        rows[row] = list.model()->index(row, 0).data().toString().simplified().toStdString();
    return rows;
}

QPoint placeOf(const QListView& list, int row) {
    return list.visualRect(list.model()->index(row, 0)).center();
}

/// Right-clicks a row, and picks from its menu.
void pick(QListView& list, int row, const QString& text) {
    QTest::mouseClick(list.viewport(), Qt::RightButton, {}, placeOf(list, row));
    QTimer::singleShot(0, [text] {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        for (QAction* action : menu->actions())
            if (action->iconText() == text) {
                menu->setActiveAction(action);
                return QTest::keyClick(menu, Qt::Key_Return);
            }
        menu->close();
    });
    QContextMenuEvent event(QContextMenuEvent::Mouse, placeOf(list, row),
                            list.viewport()->mapToGlobal(placeOf(list, row)));
    QApplication::sendEvent(list.viewport(), &event);
    present(*list.window(), list.window()->size());
}

TEST_F(Window, ThePanelComesOnlyWhenItIsNeededAndCanBePutAway) {
    const auto shown = [&] { return workspace.panelToggle()->isChecked(); };
    for (const char* key : {"Ctrl+2", "F6", "F6", "Ctrl+3", "H", "H", "H", "Return"}) press(key);
    EXPECT_TRUE(study.modified());
    EXPECT_FALSE(shown());
    press("Ctrl+N");
    EXPECT_TRUE(child(window, "panel").isVisible());
    for (const char* key : {"F9", "H", "H", "H", "Return", "Ctrl+N"}) press(key);
    EXPECT_FALSE(shown());
    answer("Discard");
    openFile(fixture("remarks-v1"));
    EXPECT_TRUE(shown());
}

TEST_F(Window, EveryChangeToTheChaptersIsNamedAndUndone) {
    openFile(fixture("lesson-v2"));
    auto& list = child<QListView>(window, "chapters");
    click(*list.viewport(), placeOf(list, 2));
    EXPECT_EQ(workspace.game().name, "hopping");
    click(child(window, "Duplicate Chapter"));
    press("F2");
    type("Копія <b>");
    press("Return");
    click(child(window, "Move Chapter Up"));
    click(child(window, "Previous Chapter"));
    click(child(window, "Delete Chapter"));
    workspace.studyActions().add->actions().back()->trigger();
    settle();
    EXPECT_THAT(rowsOf(list), ElementsAre("1. Панцир і цеглини", "2. Копія <b>", "3. Hopping, n = 5",
                                          "4. Records of M(n)", "5. Winning first hop M(n), 1 to 1000"));

    const QAction& undo = *window.menuBar()->actions().at(1)->menu()->actions().front();
    for (const char* name :
         {"Add Chapter", "Delete Chapter", "Move Chapter", "Rename Chapter", "Duplicate Chapter"}) {
        EXPECT_EQ(undo.iconText(), QString("Undo ") + name);
        press("Ctrl+Z");
    }
    EXPECT_EQ(contents().chapters, read(fixture("lesson-v2")).chapters);
    EXPECT_FALSE(study.modified());
}

TEST_F(Window, AChapterThatWasJustAddedTakesTheNextNewGame) {
    workspace.studyActions().add->actions().at(3)->trigger();
    press("F2");
    type("Seven");
    enter(child(workspace.page(), "size"), "7");
    EXPECT_EQ(study.size(), 1);
    EXPECT_EQ(study.chapter().title, "Seven");
    EXPECT_EQ(study.chapter().setup.text("size"), "7");
}

TEST_F(Window, ANoteKeepsItsLevel) {
    press("Ctrl+T");
    type("About level 39");
    press("Esc");
    press("R");
    EXPECT_EQ(study.chapter(0).setup.text("level"), "39");
    EXPECT_TRUE(study.showsDraft());
}

TEST_F(Window, TypedLevelsShareAChapterAndNeedNoEnter) {
    for (const char* level : {"6", "7"}) enter(child(window, "level"), level);
    EXPECT_FALSE(workspace.panelToggle()->isChecked());
    child(window, "level").setFocus();
    type("8");
    answer("Cancel");
    EXPECT_FALSE(window.close());
    EXPECT_EQ(study.size(), 1);
    EXPECT_THAT(asked, testing::AnyOf(HasSubstr("level 78"), HasSubstr("level 87")));
}

TEST_F(Window, UndoInANoteTakesBackALineAtMost) {
    press("Ctrl+T");
    type("one");
    press("Return");
    type("two");
    press("Ctrl+Z");
    EXPECT_EQ(study.chapter().note, "one");
}

TEST_F(Window, LookingThroughALessonAddsNothingToIt) {
    openFile(copyOf("lesson-v2"));
    child<QComboBox>(window, "second").setCurrentIndex(1);
    auto& moves = child<QListView>(window, "moves");
    for (const int row : {0, 2}) click(*moves.viewport(), placeOf(moves, row));
    EXPECT_TRUE(child(window, "pause").isVisible());
    for (const char* key : {"E", "Ctrl+N"}) press(key);
    EXPECT_FALSE(child<QAbstractButton>(window, "setUp").isChecked());
    for (const char* key : {"Ctrl+Z", "Ctrl+Z", "F6", "Ctrl+S"}) press(key);
    EXPECT_EQ(read(study.file().path).chapters.size(), 4);
}

TEST(Note, ShowsARemarkAsItWasWritten) {
    for (const QString remark :
         {"> 5 wins", "-----", "1. a &lt; b", "# 2*3*4 <b> [a](b) `c` | d", "- x_1 + x_2"}) {
        QTextDocument document;
        document.setHtml(noteHtml(QString::fromStdString(
            parseStudy("# top\n# " + remark.toStdString() + "\nfliphop 1; game koopa; end")
                .chapters[0]
                .note)));
        EXPECT_EQ(document.toPlainText().toStdString(), "top\n" + remark.toStdString());
    }
}

TEST_F(Window, AMovesMenuWritesANoteMakesTheMainLineAndDeletes) {
    openFile(fixture("hopping-v1"));
    auto& moves = child<QListView>(window, "moves");
    pick(moves, 2, "Make Main Line");
    EXPECT_THAT(rowsOf(moves), ElementsAre("Start", "1. +2", "↳ 1. +4", "2. +5", "3. +3"));
    pick(moves, 3, "Delete from Here");
    EXPECT_EQ(headline(), "4");
    pick(moves, 1, "Write a Note");
    type("Це **виграє**; a");
    press("Esc");
    EXPECT_THAT(rowsOf(moves), ElementsAre("Start", "1. +2 ✎", "↳ 1. +4"));
    EXPECT_EQ(child<QTextBrowser>(window, "Note on the move").toPlainText(), "Це виграє; a");
    EXPECT_EQ(study.chapter().noteOf(1), "Це **виграє**; a");

    press("Ctrl+T");
    for (int steps = 0; steps < 3; ++steps) press("Ctrl+Z");
    EXPECT_EQ(study.chapter().moves, read(fixture("hopping-v1")).chapters[0].moves)
        << "Undo in a note is the study's";
}

TEST_F(Window, EachChapterComesBackAsItWasLeft) {
    openFile(fixture("lesson-v2"));
    const auto canvas = [&]() -> Canvas& { return dynamic_cast<Canvas&>(*workspace.page().focusProxy()); };
    std::vector<QRectF> seen;
    for (std::size_t index = 0; index < 4; ++index) {
        study.show(index);
        settle();
        turnWheel(canvas(), {300, 120}, 2);
        seen.push_back(canvas().viewport().visible());
    }
    EXPECT_FALSE(study.modified());
    saveAs(folder.filePath("zoomed.fliphop"), "Ctrl+Shift+S");

    MainWindow again;
    again.files().open(study.file().path);
    present(again, window.size());
    for (std::size_t index = 0; index < 4; ++index) {
        again.study().show(index);
        settle();
        const QRectF now = dynamic_cast<Canvas&>(*again.workspace().page().focusProxy()).viewport().visible();
        EXPECT_NEAR(now.left(), seen[index].left(), seen[index].width() / 40) << index;
        EXPECT_NEAR(now.width(), seen[index].width(), seen[index].width() / 40) << index;
    }
}

TEST_F(Window, CopyAsCommandDrawsThePictureThatExportWould) {
    openFile(fixture("lesson-v2"));
    for (std::size_t index = 0; index < 4; ++index) {
        study.show(index);
        settle();
        for (const char* key : {"+", "H", "Ctrl+Shift+C"}) press(key);
        const QImage copied = QApplication::clipboard()->image();
        press("Ctrl+Shift+E");
        QProcess shell;
        shell.setWorkingDirectory(folder.path());
#ifdef _WIN32
        shell.setNativeArguments("/c " + QDir::toNativeSeparators(QApplication::applicationDirPath() + '/') +
                                 QApplication::clipboard()->text());
        shell.start("cmd");
#else
        shell.start("sh", {"-c", "PATH='" PROGRAMS "':$PATH; " + QApplication::clipboard()->text()});
#endif
        shell.waitForFinished(-1);
        ASSERT_EQ(shell.readAllStandardError().toStdString(), "");
        EXPECT_TRUE(QImage(folder.filePath("picture.png")).convertToFormat(copied.format()) == copied)
            << index;
    }
}

TEST(Note, LoadsNothingFromOutsideAndKeepsItsLines) {
    QTextDocument document;
    document.setHtml(
        noteHtml("# Title\none\n*two* ![a](/etc/a.png) <img src='b.png'> [c][d] ![e][d]\n\n[d]: "
                 "file:///f.png\n\n| ![g](h) |\n|---|\n| ![](i) |"));
    EXPECT_EQ(document.begin().blockFormat().headingLevel(), 1);
    EXPECT_THAT(document.toPlainText().toStdString(), HasSubstr("one\ntwo"));
    EXPECT_THAT(document.toPlainText().toStdString(), HasSubstr("<img src='b.png'>"));
    EXPECT_FALSE(document.toHtml().contains("<img"));
}

TEST(Note, KeepsTheStarsOfArithmeticAndMayStartWithAList) {
    QTextDocument document;
    document.setHtml(noteHtml("- 2*3*4 and n*2**20, `1*2`\n- *one* **2**"));
    EXPECT_EQ(document.toPlainText().simplified(), "2*3*4 and n*2**20, 1*2 one 2");
}

/// Wraps every text in brackets, so that one which is not translated stands out.
class Brackets : public QTranslator {
public:
    Brackets() { QApplication::installTranslator(this); }
    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* text, const char* /*comment*/,
                      int /*count*/) const override {
        return QString(text).startsWith("QT_") ? QString() : '[' + QString(text) + ']';
    }
};

TEST(Translation, ReachesEveryWordOfEveryPageAndPicture) {
    const Brackets brackets;
    MainWindow window;
    present(window);
    const auto expectTranslated = [](const QString& text) {
        static const QRegularExpression translated(R"(\[(?:[^][]|(?R))*\])");
        static const QRegularExpression word("[A-Za-z]{3}");
        EXPECT_FALSE(QString(text).remove(translated).contains(word)) << text.toStdString();
    };
    for (const Game& game : catalog()) {
        for (const Query& query : game.queries) {
            if (query.kind == Query::Kind::Check) continue;
            window.workspace().open({game.name, query.name, query.initialArguments()});
            settle();
            for (const QLabel* label : window.findChildren<QLabel*>()) expectTranslated(label->text());
            for (const QAbstractButton* button : window.findChildren<QAbstractButton*>())
                expectTranslated(button->text() + button->toolTip());
            const Picture picture = drawChapter(window.study().chapter(), RunContext()).picture;
            expectTranslated(picture.title + picture.parameters);
        }
    }
}

}  // namespace
}  // namespace fliphop
