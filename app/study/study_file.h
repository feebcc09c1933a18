#pragma once

#include <QFileSystemWatcher>

#include "app/base/job_runner.h"
#include "app/study/study.h"

namespace fliphop {

constexpr auto kStudyEnding = "fliphop";

/// What a study's file holds.
struct OpenedStudy {
    SavedStudy contents;
    Study::File file;
};

/// Throws InputError. Safe on any thread.
OpenedStudy readStudy(const QString& path, const RunContext& context);

/// Of a file's bytes; empty when it cannot be read.
QByteArray digestOfFile(const QString& path);

/// Writes a study to its file, and notices when something else changes or deletes that file.
class StudyFile : public QObject {
    Q_OBJECT

public:
    explicit StudyFile(Study& study, QObject* parent = nullptr);

    /// Looks at the file now, and tells the study.
    void check();
    /// The same on another thread.
    void checkSoon();

    /// Whether saving would destroy what something else has written to the study's file.
    bool saveWouldOverwrite();

    /// Saves every chapter, and a draft that the user asked for. Throws InputError, and the old file stays.
    void save(const QString& path);

signals:
    void changedElsewhere();

private:
    void follow();
    void report(const QByteArray& digest);

    Study& m_study;
    Study::File m_followed;
    std::unique_ptr<QFileSystemWatcher> m_watcher;  ///< Made with the first file, which keeps start-up quick.
    JobRunner m_checker;
};

}  // namespace fliphop
