#include <QClipboard>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QTest>

#include <atomic>
#include <thread>

#include "app/base/save_file.h"
#include "tests/app/window/window_fixture.h"

namespace fliphop {
namespace {

using testing::HasSubstr;

constexpr auto kOneHop = "fliphop 1; game hopping; n 5; move 1 after 0: +4; end";

TEST_F(Window, OpensEachReleasedFormatWholeAndSavesAllOfIt) {
    for (const char* name : {"koopa-v1", "flipping-v1", "hopping-v1", "remarks-v1", "lesson-v2"}) {
        openFile(fixture(name));
        EXPECT_TRUE(workspace.page().upToDate());
        EXPECT_FALSE(window.isWindowModified());
        const QString path = folder.filePath(QString("гра ") + name);
        saveAs(path, "Ctrl+Shift+S");
        EXPECT_EQ(toFileText(read(path + ".fliphop")), toFileText(read(fixture(name))));
        EXPECT_EQ(FileCommands::recentFiles().front(), path + ".fliphop");
    }
    EXPECT_TRUE(window.close());
}

TEST_F(Window, TheTitleBarNamesTheFileAndTellsWhetherItIsSaved) {
    EXPECT_EQ(window.windowTitle(), "Koopa[*] - FlipHop");
    openFile(copyOf("remarks-v1"));
    EXPECT_EQ(window.windowTitle(), "урок.fliphop[*] - FlipHop");
    std::vector<bool> modified;
    for (const char* key : {"A", "Alt+Left", "Ctrl+D", "Ctrl+Z", "Ctrl+Y", "Ctrl+S", "Ctrl+Z"}) {
        press(key);
        modified.push_back(window.isWindowModified());
    }
    EXPECT_THAT(modified, testing::ElementsAre(false, false, true, false, true, false, true));
    EXPECT_EQ(read(study.file().path).chapters.at(0).noteOf(1), "looks good, and loses");
}

TEST_F(Window, SaveAsksBeforeItReplacesWhatWasChangedElsewhere) {
    const QString path = copyOf("hopping-v1");
    openFile(path);
    saveFile(path, kOneHop);
    for (const char* button : {"Cancel", "Replace"}) {
        EXPECT_EQ(read(path), parseStudy(kOneHop));
        answer(button);
        press("Ctrl+S");
        refocus();
        EXPECT_THAT(asked, HasSubstr("урок.fliphop has been changed elsewhere"));
    }
    EXPECT_EQ(read(path), read(fixture("hopping-v1")));
}

TEST_F(Window, ADeletedFileDoesNotCountAsSaved) {
    const QString path = copyOf("hopping-v1");
    openFile(path);
    QFile::remove(path);
    answer("Save");
    EXPECT_TRUE(window.close());
    EXPECT_THAT(asked, HasSubstr("no longer on the disk"));
    EXPECT_EQ(read(path), read(fixture("hopping-v1")));
}

TEST_F(Window, ANewGameNeverReplacesASavedBlankOne) {
    const QString path = folder.filePath("blank.fliphop");
    press("Ctrl+3");
    saveAs(path);
    for (const bool reopened : {false, true}) {
        if (reopened) openFile(path);
        study.show(0);
        enter(child(workspace.page(), "n"), "7");
        enter(child(workspace.page(), "hop"), "1");
        press("Ctrl+S");
        EXPECT_EQ(read(path).chapters.at(0), firstChapter(findGame("hopping"), false));
        EXPECT_EQ(read(path).chapters.size(), reopened ? 3 : 2);
    }
}

TEST_F(Window, ARuleWithALineBreakReopens) {
    press("Ctrl+2");
    QApplication::clipboard()->setText("1,\n2");
    child(workspace.page(), "widths").setFocus();
    for (const char* key : {"Ctrl+A", "Ctrl+V", "Return"}) press(key);
    saveAs(folder.filePath("rule.fliphop"));
    EXPECT_EQ(read(study.file().path).chapters.at(0).setup.text("widths"), "1, 2");
}

TEST_F(Window, QuittingNamesTheWorkThatIsNotSaved) {
    enter(child(workspace.page(), "level"), "12345");
    paste(kOneHop);
    press("Ctrl+N");
    answer("Cancel");
    EXPECT_FALSE(window.close());
    EXPECT_THAT(asked, HasSubstr("Koopa level 12345"));
    EXPECT_THAT(asked, HasSubstr("Hopping, n = 5"));

    const QString path = folder.filePath("kept.fliphop");
    answer("Save", [&] { onNextDialog([&](QWidget& dialog) { chooseFile(dialog, path); }); });
    EXPECT_TRUE(window.close());
    EXPECT_EQ(read(path).chapters.at(0).setup.text("level"), "12345");
}

TEST_F(Window, OpeningAsksAboutUnsavedWorkAndCanBeUndone) {
    paste(kOneHop);
    answer("Cancel");
    openFile(fixture("lesson-v2"));
    EXPECT_EQ(contents(), parseStudy(kOneHop));
    answer("Discard");
    openFile(fixture("lesson-v2"));
    EXPECT_EQ(study.size(), 4);
    refocus();
    press("Ctrl+Z");
    EXPECT_EQ(contents(), parseStudy(kOneHop));
    EXPECT_TRUE(study.file().path.isEmpty());
}

TEST_F(Window, QuittingWaitsForAFileThatIsBeingWritten) {
    JobRunner writer(nullptr, JobRunner::Kind::Writes);
    std::atomic<bool> go = false;
    bool written = false;
    const auto write = [&go](const RunContext& context) {
        for (; !go; std::this_thread::yield()) context.checkpoint();
        return true;
    };
    writer.start("Saving", write, [&](bool done) { written = done; });
    waitUntil([&] { return child(window, "cancel").isVisible(); });
    QTest::keyClick(window.focusWidget(), Qt::Key_Escape);
    answer("Wait");
    EXPECT_FALSE(window.close());
    EXPECT_THAT(asked, HasSubstr("still being written"));
    go = true;
    waitUntil([&] { return !window.isVisible(); });
    EXPECT_TRUE(written);
}

TEST_F(Window, ASecondSaveTableDoesNotDropTheFirst) {
    open({"koopa", "table", {{"from", "0"}, {"to", "3e6"}}});
    for (const char* name : {"one.csv", "two.csv"}) {
        onNextDialog([&](QWidget& dialog) { chooseFile(dialog, folder.filePath(name)); });
        child<QAbstractButton>(window, "saveTable").click();
    }
    settle();
    EXPECT_GT(QFile(folder.filePath("one.csv")).size(), 30'000'000);
    EXPECT_EQ(digestOfFile(folder.filePath("one.csv")), digestOfFile(folder.filePath("two.csv")));
}

TEST_F(Window, ABadFileIsRefusedWithTheCauseAndTheWorkStays) {
    openFile(fixture("flipping-v1"));
    const QString path = folder.filePath("bad.fliphop");
    for (const auto& bad :
         {std::pair("fliphop 9\n", "newer"), std::pair("fliphop 1\ngame flipping\nsi", "cut short"),
          std::pair("fliphop 1; game <b>chess; end", "\"<b>chess\""),
          std::pair("fliphop 1; game flipping; size 5; move 1 after 0: 3 3 2 1; end", "Move 1")}) {
        saveFile(path, bad.first);
        openFile(path);
        EXPECT_THAT(dismissMessage(), HasSubstr(bad.second));
    }
    EXPECT_EQ(contents(), read(fixture("flipping-v1")));
    EXPECT_FALSE(FileCommands::recentFiles().contains(path));
}

TEST_F(Window, AnUnsoundChapterSaysWhyAndIsKept) {
    const QString path = folder.filePath("lesson.fliphop");
    saveFile(path,
             "fliphop 2\nchapter\ngame hopping; n 5; move 1 after 0: 3\nchapter\ngame hopping; n 5\nend");
    openFile(path);
    EXPECT_THAT(child<QLabel>(window, "cause").text().toStdString(), HasSubstr("no stone at 3"));
    press("Ctrl+PgDown");
    EXPECT_FALSE(child(window, "cause").isVisible());
    press("Ctrl+S");
    EXPECT_EQ(read(path).chapters.at(0).move(1).text, "+3");
}

TEST_F(Window, APositionTravelsAsOneLine) {
    openFile(fixture("flipping-v1"));
    const Chapter position = workspace.page().position();
    press("Ctrl+C");
    EXPECT_FALSE(QApplication::clipboard()->text().contains('\n'));
    press("Ctrl+3");
    press("Ctrl+V");
    EXPECT_EQ(study.chapter(), position);
}

TEST_F(Window, OpensADroppedFile) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(fixture("hopping-v1"))});
    QDragEnterEvent arrival({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &arrival);
    QApplication::sendEvent(&window, &drop);
    settle();
    EXPECT_EQ(contents(), read(fixture("hopping-v1")));
}

}  // namespace
}  // namespace fliphop
