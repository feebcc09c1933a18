#include "app/base/job_runner.h"

#include <QPointer>

#include <algorithm>
#include <atomic>
#include <system_error>
#include <thread>

#include "app/base/text.h"
#include "solver/core/errors.h"

namespace fliphop {

struct JobRunner::Job {
    QString label;
    std::atomic<double> progress = 0;
    std::atomic<bool> ended = false;
    std::function<void()> deliver;
    std::jthread thread;  ///< Last, so that it is joined before the rest goes.
};

JobRunner::JobRunner(QObject* parent, Kind kind) : QObject(parent), m_kind(kind) {
    connect(this, &JobRunner::jobEnded, this, &JobRunner::finish, Qt::QueuedConnection);
    if (writes()) connect(this, &JobRunner::failed, &JobMonitor::instance(), &JobMonitor::writeFailed);
}

JobRunner::~JobRunner() {
    // Whoever listens may be half destroyed already.
    disconnect();
    stop();
}

void JobRunner::launch(const QString& label, Task task) {
    if (writes() && busy()) {
        m_waiting.emplace_back(label, std::move(task));
        return;
    }
    if (busy()) m_current->thread.request_stop();
    Job* job = m_jobs.emplace_back(std::make_unique<Job>()).get();
    job->label = label;
    const auto fail = [this, job](const std::exception& error) {
        const auto* input = dynamic_cast<const InputError*>(&error);
        job->deliver = [this, message = describe(error),
                        parameter = input != nullptr ? input->parameter() : ""] {
            emit failed(translated(message), toQString(parameter));
        };
    };
    const auto report = [this, job] {
        job->ended = true;
        emit jobEnded(QPrivateSignal());
    };
    try {
        job->thread =
            std::jthread([job, fail, report, task = std::move(task),
                          threads = JobMonitor::instance().m_threads](std::stop_token stop) mutable {
                try {
                    job->deliver = task(
                        RunContext(threads, std::move(stop), [job](double done) { job->progress = done; }));
                } catch (const std::exception& error) {
                    fail(error);
                }
                // Freeing the job's inputs can take a while, which the GUI thread must not wait for.
                task = nullptr;
                report();
            });
    } catch (const std::system_error&) {
        fail(std::bad_alloc());
        report();
    }
    setCurrent(job);
}

void JobRunner::finish() {
    std::function<void()> deliver;
    std::erase_if(m_jobs, [&](const std::unique_ptr<Job>& job) {
        if (!job->ended) return false;
        if (job.get() == m_current) deliver = std::move(job->deliver);
        return true;
    });
    if (!deliver) return;
    m_current = nullptr;
    if (!m_waiting.empty()) {
        launch(m_waiting.front().first, std::move(m_waiting.front().second));
        m_waiting.pop_front();
    }
    const QPointer<JobRunner> alive = this;
    deliver();
    // Idle is announced last, so that a chain of jobs looks like one.
    if (alive && m_current == nullptr) setCurrent(nullptr);
}

void JobRunner::stop() {
    m_waiting.clear();
    if (busy()) m_current->thread.request_stop();
    setCurrent(nullptr);
}

void JobRunner::cancel() {
    stop();
    emit cancelled();
}

void JobRunner::setCurrent(Job* job) {
    m_current = job;
    JobMonitor& monitor = JobMonitor::instance();
    const bool wasBusy = std::erase(monitor.m_busy, this) != 0;
    if (busy()) monitor.m_busy.push_back(this);
    if (wasBusy || busy()) emit monitor.changed();
    if (wasBusy != busy()) emit busyChanged(busy());
}

QString JobRunner::label() const {
    return busy() ? m_current->label : QString();
}

double JobRunner::progress() const {
    return busy() ? m_current->progress.load() : 0;
}

JobMonitor& JobMonitor::instance() {
    static JobMonitor monitor;
    return monitor;
}

JobRunner* JobMonitor::writer() const {
    const auto found = std::ranges::find_if(
        m_busy, [](const JobRunner* runner) { return runner->writes() && runner->busy(); });
    return found == m_busy.end() ? nullptr : *found;
}

void JobMonitor::cancel() {
    for (const QPointer<JobRunner>& runner : std::vector<QPointer<JobRunner>>(m_busy.begin(), m_busy.end()))
        if (runner && !runner->label().isEmpty() && !runner->writes()) runner->cancel();
}

}  // namespace fliphop
