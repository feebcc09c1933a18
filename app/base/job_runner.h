#pragma once

#include <QObject>
#include <QString>

#include <functional>
#include <list>
#include <memory>
#include <utility>
#include <vector>

#include "solver/core/run_context.h"

namespace fliphop {

/// The one way that work leaves the GUI thread. A runner has one current job. Exceptions become messages.
/// Destroying the runner stops its jobs and waits for them.
class JobRunner : public QObject {
    Q_OBJECT

public:
    enum class Kind {
        Answers,  ///< A new job stops the current one, and drops its result.
        Writes,   ///< Its jobs write files, so each waits its turn, and the window asks before it drops one.
    };

    explicit JobRunner(QObject* parent = nullptr, Kind kind = Kind::Answers);
    ~JobRunner() override;

    /// Runs work(const RunContext&) on a thread, then done(result) on the GUI thread. `work` must own all
    /// that it reads and return a value. `label`, such as "Counting moves", goes in the status bar beside the
    /// progress and Cancel; a job with no label runs unseen, and Cancel leaves it alone.
    template <class Work, class Done>
    void start(const QString& label, Work work, Done done) {
        launch(label, [work = std::move(work), done = std::move(done)](const RunContext& context) mutable {
            auto result = std::make_shared<decltype(work(context))>(work(context));
            return std::function<void()>([result, done]() mutable { done(std::move(*result)); });
        });
    }

    /// Stops the current job and any that wait, with no signal but busyChanged.
    void stop();
    /// The same at the user's wish.
    void cancel();

    bool writes() const { return m_kind == Kind::Writes; }
    bool busy() const { return m_current != nullptr; }
    QString label() const;
    double progress() const;

signals:
    /// `parameter` names the field at fault, or is empty.
    void failed(const QString& message, const QString& parameter);
    void cancelled();
    void busyChanged(bool busy);
    /// From a job's thread.
    void jobEnded(QPrivateSignal);

private:
    struct Job;
    using Task = std::function<std::function<void()>(const RunContext&)>;

    void launch(const QString& label, Task task);
    void finish();
    void setCurrent(Job* job);

    Kind m_kind;
    std::list<std::unique_ptr<Job>> m_jobs;  ///< The current one, and those still winding down.
    std::list<std::pair<QString, Task>> m_waiting;
    Job* m_current = nullptr;
};

/// Every runner with a job under way, for the status bar.
class JobMonitor : public QObject {
    Q_OBJECT

public:
    static JobMonitor& instance();

    const std::vector<JobRunner*>& busyRunners() const { return m_busy; }
    /// One that is writing a file, or null.
    JobRunner* writer() const;

    /// Cancels every job that has a label, but those that write.
    void cancel();

    /// For each job from now on; zero means all cores.
    void setThreads(unsigned threads) { m_threads = threads; }

signals:
    void changed();
    void writeFailed();

private:
    friend class JobRunner;

    std::vector<JobRunner*> m_busy;
    unsigned m_threads = 0;
};

}  // namespace fliphop
