#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <string>
#include <string_view>

#include "solver/core/run_context.h"

namespace fliphop {

/// Writes to standard output. Throws when that fails, as on a full disk.
void writeOutput(std::string_view bytes);

/// Writes one line to standard error, after the program's name.
void writeRemark(std::string text);

/// Runs a program's main function. Any exception, or GMP's running out of memory, becomes one line on
/// standard error and status 2.
int runProgram(std::string_view name, const std::function<int()>& body);

/// A percentage on standard error, shown only on a terminal and only once a job has lasted a while.
class ProgressLine {
public:
    ~ProgressLine() { erase(); }

    /// Empty when there is no terminal.
    ProgressSink sink();

    /// Makes way for output, and stays away for a while.
    void erase();

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::milliseconds kQuiet{400};

    void show(double fraction);

    std::atomic<Clock::time_point> m_due = Clock::now() + kQuiet;
    std::atomic<bool> m_shown = false;
};

}  // namespace fliphop
