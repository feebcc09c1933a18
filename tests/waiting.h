#pragma once

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QTimer>

#include <functional>
#include <stdexcept>

#include "app/base/job_runner.h"

namespace fliphop {

/// Runs the event loop until `done` holds. Throws after two minutes.
inline void waitUntil(const std::function<bool()>& done) {
    const QDeadlineTimer deadline(std::chrono::minutes(2));
    QTimer wakeUp;
    wakeUp.start(5);
    QCoreApplication::processEvents();
    while (!done()) {
        if (deadline.hasExpired()) throw std::runtime_error("waited in vain");
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

/// Runs the event loop until no job is running.
inline void settle() {
    waitUntil([] { return JobMonitor::instance().busyRunners().empty(); });
}

}  // namespace fliphop
