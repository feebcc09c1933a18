#pragma once

#include <functional>
#include <stop_token>

#include "solver/core/message.h"

namespace fliphop {

/// Receives the fraction done, 0..1. Called often and from any thread, so it must be cheap and thread-safe.
using ProgressSink = std::function<void(double)>;

/// Receives what the user should know about a result that is not an error.
using CautionSink = std::function<void(const Message&)>;

/// What every long loop takes: a way to be stopped, somewhere to report progress, and a thread count.
class RunContext {
public:
    /// Zero threads means all cores.
    explicit RunContext(unsigned threads = 0, std::stop_token stop = {}, ProgressSink progress = {},
                        CautionSink cautions = {});

    unsigned threads() const { return m_threads; }
    const std::stop_token& stopToken() const { return m_stop; }

    /// Throws Cancelled once a stop is requested. Long loops call this, or advance(), every few milliseconds.
    void checkpoint() const;

    /// Reports the fraction done, and is a checkpoint.
    void advance(double fraction) const;

    void caution(const Message& message) const {
        if (m_cautions) m_cautions(message);
    }

    /// The context of one phase, whose progress 0..1 counts as from..to of this one.
    RunContext phase(double from, double to) const;

    /// The context of an inner task: it stops with this one, and reports no progress.
    RunContext quiet(unsigned threads = 1) const { return RunContext(threads, m_stop, {}, m_cautions); }

private:
    unsigned m_threads;
    std::stop_token m_stop;
    ProgressSink m_progress;
    CautionSink m_cautions;
};

}  // namespace fliphop
