#pragma once

#include <QLockFile>
#include <QTimer>

#include "app/base/job_runner.h"
#include "app/study/study.h"

namespace fliphop {

/// Keeps a record of a study and its place, so that the next start has them again whatever ends this one.
/// Each window has a record of its own, and holds a lock on it for as long as it lives.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// Where the user's records are.
    static QString usualFolder();

    Recovery(Study& study, const QString& folder, QObject* parent = nullptr);

    struct Outcome {
        bool moreUnsaved = false;  ///< Another record that no window holds has unsaved work too.
        QString problem = {};      ///< A sentence for the user.
    };

    /// Takes over the newest record that no window holds, one with unsaved work first, and shows it in the
    /// study.
    /// Given a `file`, it takes only unsaved work on that.
    Outcome restore(const QString& file = {});

    /// Brings the record up to date before it returns.
    void flush();
    /// The last record, once the user has saved the work or chosen to drop it. `instead` is the draft to come
    /// back to if nothing else is left.
    void close(const Chapter& instead);

signals:
    /// The record cannot be written. In the background it is said once, at the second failure in a row.
    void failed(const QString& cause);

private:
    void schedule(std::chrono::milliseconds delay);
    void write();
    bool writeNow(const std::function<void()>& writing);
    std::function<void()> recording();
    bool show(const QString& path);

    Study& m_study;
    QString m_folder;
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    QTimer m_timer;
    int m_failures = 0;                 ///< In a row.
    std::optional<JobRunner> m_writer;  ///< Last, so that it has finished before the lock goes.
};

}  // namespace fliphop
