#include "app/widgets/job_runner.h"

#include <QPointer>

#include <atomic>
#include <system_error>
#include <thread>

#include "solver/core/errors.h"

namespace fliphop {

struct JobRunner::Job {
    QString label;
    std::atomic<double> progress = 0;
    std::function<void()> deliver;
    std::jthread thread;  ///< Last, so that it is joined before the rest goes.
};

JobRunner::JobRunner(QObject* parent) : QObject(parent) {}

JobRunner::~JobRunner() {
    // Whoever listens may be half destroyed already.
    blockSignals(true);
    stop();
}

void JobRunner::launch(const QString& label, Task task) {
    if (m_current != nullptr) m_current->thread.request_stop();
    Job* job = m_jobs.emplace_back(std::make_unique<Job>()).get();
    job->label = label;
    const auto fail = [this, job](const std::exception& error) {
        const auto* input = dynamic_cast<const InputError*>(&error);
        job->deliver = [this, message = QString::fromStdString(describe(error)),
                        parameter = QString::fromStdString(input != nullptr ? input->parameter() : "")] {
            emit failed(message, parameter);
        };
    };
    const auto report = [this, job] {
        QMetaObject::invokeMethod(
            this, [this, job] { finish(job); }, Qt::QueuedConnection);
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

void JobRunner::finish(Job* job) {
    const std::function<void()> deliver = std::move(job->deliver);
    const bool wanted = job == m_current;
    if (wanted) m_current = nullptr;
    m_jobs.remove_if([job](const auto& other) { return other.get() == job; });
    if (!wanted) return;
    const QPointer<JobRunner> alive = this;
    deliver();
    // Idle is announced last, so that a chain of jobs looks like one.
    if (alive && m_current == nullptr) setCurrent(nullptr);
}

void JobRunner::stop() {
    if (m_current != nullptr) m_current->thread.request_stop();
    setCurrent(nullptr);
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

void JobMonitor::cancel() {
    for (const QPointer<JobRunner>& runner : std::vector<QPointer<JobRunner>>(m_busy.begin(), m_busy.end())) {
        if (!runner || runner->label().isEmpty()) continue;
        runner->stop();
        emit runner->cancelled();
    }
}

}  // namespace fliphop
