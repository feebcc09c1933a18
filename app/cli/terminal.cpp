#include "app/cli/terminal.h"

#include <gmp.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#include "solver/core/errors.h"
#include "solver/series/chart_choices.h"

namespace fliphop {
namespace {

std::string_view programName;

/// GMP cannot be told that memory has run out: neither returning nor throwing is allowed.
void* orExit(void* block) {
    if (block != nullptr) return block;
    std::fprintf(stderr, "%.*s: out of memory\n", static_cast<int>(programName.size()), programName.data());
    std::_Exit(2);
}

std::string spellingOf(const std::string& key) {
    const auto found = std::ranges::find(figureParameters(), key, &Parameter::name);
    return found == figureParameters().end() || found->spelling.empty() ? key : found->spelling;
}

}  // namespace

void writeOutput(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(STDOUT_FILENO, bytes.data(), bytes.size());
        if (written < 0) throw std::system_error(errno, std::generic_category(), "cannot write the output");
        bytes.remove_prefix(written);
    }
}

int runProgram(std::string_view name, const std::function<int()>& body) {
    programName = name;
    mp_set_memory_functions(
        [](std::size_t size) { return orExit(std::malloc(size)); },
        [](void* block, std::size_t, std::size_t size) { return orExit(std::realloc(block, size)); },
        nullptr);
    // A parent may have left closed pipes ignored; and a file-size limit should be an error, not a core dump.
    std::signal(SIGPIPE, SIG_DFL);
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        return body();
    } catch (const std::exception& error) {
        const auto* input = dynamic_cast<const InputError*>(&error);
        std::string line(name);
        if (input != nullptr && !input->parameter().empty()) line += ": " + spellingOf(input->parameter());
        line += ": " + describe(error).english();
        std::ranges::replace(line, '\n', ' ');
        std::fprintf(stderr, "%s\n", line.c_str());
        return 2;
    }
}

ProgressSink ProgressLine::sink() {
    if (isatty(STDERR_FILENO) == 0) return {};
    return [this](double fraction) { show(fraction); };
}

void ProgressLine::show(double fraction) {
    const Clock::time_point now = Clock::now();
    Clock::time_point due = m_due;
    if (now < due || !m_due.compare_exchange_strong(due, now + kQuiet / 4)) return;
    m_shown = true;
    const int tenths = static_cast<int>(std::clamp(fraction, 0.0, 1.0) * 1000);
    std::fprintf(stderr, "%3d.%d%%\r", tenths / 10, tenths % 10);
}

void ProgressLine::erase() {
    m_due = Clock::now() + kQuiet;
    if (m_shown.exchange(false)) std::fputs("      \r", stderr);
}

}  // namespace fliphop
