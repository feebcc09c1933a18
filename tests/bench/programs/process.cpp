#include "tests/bench/programs/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <stdexcept>
#include <vector>

#include "solver/core/text.h"

namespace fliphop {

Process::Process(const std::string& command, const std::string& output) : m_command(command) {
    const std::vector<std::string_view> pieces = words(command);
    std::vector<std::string> arguments(pieces.begin(), pieces.end());
    std::vector<char*> pointers(arguments.size() + 1);
    for (std::size_t index = 0; index < arguments.size(); ++index) pointers[index] = arguments[index].data();
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT | O_TRUNC,
                                     0644);
    const int failure = posix_spawnp(&m_id, pointers[0], &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0) throw std::runtime_error("cannot start " + command);
}

Process::Usage Process::wait() {
    int status = 0;
    rusage usage = {};
    if (wait4(m_id, &status, 0, &usage) < 0 || status != 0) throw std::runtime_error(m_command + " failed");
    return {secondsSinceStart(), static_cast<double>(usage.ru_maxrss) / 1024};
}

void Process::terminate() {
    kill(m_id, SIGTERM);
    waitpid(m_id, nullptr, 0);
}

double Process::secondsSinceStart() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - m_start).count();
}

}  // namespace fliphop
