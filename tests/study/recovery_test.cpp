#include "app/study/recovery.h"

#include <gmock/gmock.h>

#include <QDir>
#include <QTemporaryDir>

#include "app/base/save_file.h"
#include "app/study/study_file.h"
#include "solver/core/input_file.h"
#include "tests/waiting.h"

namespace fliphop {
namespace {

using testing::HasSubstr;

const Chapter kFirst = {"hopping", {{"n", "5"}}};

class Recovering : public testing::Test {
protected:
    struct Window {
        explicit Window(const QString& records) : recovery(study, records), outcome(recovery.restore()) {}

        void rename(const std::string& title) {
            study.edit(Message("Rename"), [&](Chapter& chapter) { chapter.setTitle(title); });
        }

        Study study{kFirst};
        StudyFile file{study};
        Recovery recovery;
        Recovery::Outcome outcome;
    };

    std::unique_ptr<Window> start() const { return std::make_unique<Window>(records.path()); }

    /// The text of every record.
    std::string recorded() const {
        const auto lock = holdOffSaving();
        std::string text;
        for (const QFileInfo& record : QDir(records.path()).entryInfoList({"*.fliphop"}))
            text += readFile(record.filePath().toStdString(), kMostStudyBytes, RunContext(1));
        return text;
    }

    /// Puts a file where their folder belongs.
    void blockRecords() const {
        ASSERT_TRUE(QDir(records.path()).removeRecursively());
        saveFile(records.path(), "in the way");
    }

    void awaitRecordOf(const std::string& text) const {
        waitUntil([&] { return recorded().find(text) != std::string::npos; });
    }

    QTemporaryDir records;
    QTemporaryDir folder;
};

TEST_F(Recovering, RecordsWorkAndPlaceByItselfWhileTheUserGoesOn) {
    auto window = start();
    int edits = 0;
    waitUntil([&] {
        window->rename("Урок " + std::to_string(++edits));
        return !recorded().empty();
    });
    window->study.play(Message("Move"), "+4");
    awaitRecordOf("current 1");
    window->study.goTo(0);
    awaitRecordOf("current 0");
    const Chapter left = window->study.chapter();
    window.reset();

    window = start();
    EXPECT_EQ(window->study.chapter(), left);
    EXPECT_TRUE(window->study.modified());
    EXPECT_FALSE(window->study.history().canUndo());
}

TEST_F(Recovering, TwoWindowsNeverShareARecord) {
    auto one = start();
    one->rename("One");
    one->recovery.flush();
    auto two = start();
    EXPECT_FALSE(two->study.modified());
    two->rename("Two");
    two->recovery.flush();
    one.reset();
    two.reset();

    one = start();
    two = start();
    EXPECT_TRUE(one->outcome.moreUnsaved);
    EXPECT_FALSE(two->outcome.moreUnsaved);
    EXPECT_THAT((std::array{one->study.chapter().title, two->study.chapter().title}),
                testing::UnorderedElementsAre("One", "Two"));
    EXPECT_FALSE(start()->study.modified());
}

TEST_F(Recovering, UnsavedWorkComesBeforeALaterPlace) {
    auto crashed = start();
    auto closed = start();
    crashed->rename("Unsaved");
    crashed->recovery.flush();
    closed->recovery.close(kFirst);
    crashed.reset();
    closed.reset();
    EXPECT_EQ(start()->study.chapter().title, "Unsaved");
    EXPECT_EQ(QDir(records.path()).entryList(QDir::Files).size(), 1);
}

TEST_F(Recovering, ADamagedRecordIsSetAsideAndNamed) {
    saveFile(records.filePath("a.fliphop"), "# {\"unsaved\": true}\nfliphop 2\nchapter Cut sh");
    EXPECT_THAT(start()->outcome.problem.toStdString(), HasSubstr("a.fliphop.damaged"));
    EXPECT_TRUE(QFile::exists(records.filePath("a.fliphop.damaged")));
}

TEST_F(Recovering, SaysWhenItCannotRecord) {
    saveFile(folder.filePath("file"), "in the way");
    Window window(folder.filePath("file/records"));
    QString cause;
    QObject::connect(&window.recovery, &Recovery::failed, [&](const QString& text) { cause = text; });
    window.rename("Lost?");
    waitUntil([&] { return !cause.isEmpty(); });
    EXPECT_THAT(cause.toStdString(), HasSubstr("cannot save"));
}

TEST_F(Recovering, ARecordThatFailedIsWrittenOnceItCanBe) {
    for (const bool atOnce : {false, true}) {
        const std::string title = atOnce ? "At once" : "In time";
        blockRecords();
        bool failed = false;
        const auto window = start();
        QObject::connect(&window->recovery, &Recovery::failed, [&] { failed = true; });
        window->rename(title);
        if (atOnce) window->recovery.flush();
        waitUntil([&] { return failed; });
        QFile::remove(records.path());
        awaitRecordOf(title);
        EXPECT_THAT(recorded(), HasSubstr("\"unsaved\":true"));
    }
}

TEST_F(Recovering, OnePassingFailureIsNotMentioned) {
    blockRecords();
    const auto window = start();
    int failures = 0;
    QObject::connect(&window->recovery, &Recovery::failed, [&] { ++failures; });
    QObject::connect(&JobMonitor::instance(), &JobMonitor::changed, &window->recovery, [&] {
        if (JobMonitor::instance().busyRunners().empty()) QFile::remove(records.path());
    });
    window->rename("Second try");
    awaitRecordOf("Second try");
    EXPECT_EQ(failures, 0);
}

TEST_F(Recovering, DroppedWorkIsNotRecordedAfterAFailedClose) {
    blockRecords();
    const auto window = start();
    window->rename("Dropped");
    window->recovery.close(kFirst);
    QFile::remove(records.path());
    // Longer than the wait before a second try.
    const QDeadlineTimer pause(std::chrono::milliseconds(1500));
    waitUntil([&] { return pause.hasExpired(); });
    settle();
    EXPECT_EQ(recorded(), "");
}

TEST_F(Recovering, WorkWhoseFileIsChangedOrDeletedIsUnsavedAgain) {
    const QString path = folder.filePath("lesson.fliphop");
    auto window = start();
    window->rename("Only copy");
    window->file.save(path);
    settle();
    EXPECT_FALSE(window->study.modified());
    saveFile(path, "fliphop 1; game koopa; level 1; end");
    waitUntil([&] { return window->study.modified(); });

    window->file.save(path);
    settle();
    QFile::remove(path);
    awaitRecordOf("\"unsaved\":true");
    window.reset();
    EXPECT_EQ(start()->study.chapter().title, "Only copy");
}

TEST_F(Recovering, OpeningAFileFindsTheWorkThatACrashLeftOnIt) {
    const QString path = folder.filePath("lesson.fliphop");
    auto window = start();
    window->file.save(path);
    window->rename("Unsaved");
    window->recovery.flush();
    window.reset();
    for (const QString& opened : {folder.filePath("other.fliphop"), path}) {
        Study study(kFirst);
        Recovery(study, records.path()).restore(opened);
        EXPECT_EQ(study.chapter().title, opened == path ? "Unsaved" : "");
    }
}

TEST_F(Recovering, AFileThatHasGoneSinceComesBackUnsaved) {
    auto window = start();
    window->rename("Only copy");
    window->file.save(folder.filePath("lesson.fliphop"));
    window->recovery.close(kFirst);
    window.reset();
    folder.remove();
    window = start();
    settle();
    EXPECT_EQ(window->study.chapter().title, "Only copy");
    EXPECT_TRUE(window->study.modified());
}

TEST_F(Recovering, TypingIsOneStepUntilItIsSaved) {
    auto window = start();
    const Study::Group group = window->study.newGroup();
    for (const char* title : {"a", "ab", "abc", "abcd"}) {
        window->study.edit(Message("Rename"), [&](Chapter& chapter) { chapter.setTitle(title); }, group);
        if (window->study.chapter().title == "ab") window->file.save(folder.filePath("lesson.fliphop"));
    }
    window->study.history().undo();
    EXPECT_EQ(window->study.chapter().title, "ab");
    EXPECT_FALSE(window->study.modified());
    window->study.history().undo();
    EXPECT_TRUE(window->study.showsDraft());
}

}  // namespace
}  // namespace fliphop
