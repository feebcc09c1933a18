#pragma once

#include <sys/types.h>

#include <chrono>
#include <string>

namespace fliphop {

/// A command, split at spaces and run with no shell. Its output is thrown away.
class Process {
public:
    explicit Process(const std::string& command, const std::string& output = "/dev/null");

    struct Usage {
        double seconds = 0;
        double peakMegabytes = 0;
    };

    /// Throws unless the command succeeds.
    Usage wait();
    void terminate();

    pid_t id() const { return m_id; }
    double secondsSinceStart() const;

private:
    std::string m_command;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    pid_t m_id = 0;
};

}  // namespace fliphop
