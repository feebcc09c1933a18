#ifndef _WIN32

#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <thread>
#include <vector>

#include "solver/platform/platform.h"

namespace fliphop::platform {
namespace {

/// Returns if the last call only has to be made again.
void requireRetry() {
    if (errno != EINTR && errno != EAGAIN) throw std::system_error(errno, std::generic_category());
}

}  // namespace

#ifdef __linux__

unsigned usableCores() {
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
    return std::max(1U, std::thread::hardware_concurrency());
}

// Some schedulers keep a new thread on its creator's core for several milliseconds, which is all that a small
// job lasts. So the thread is moved off that core, and then left free to run anywhere again.
static std::jthread startThread(std::function<void()> work) {
    cpu_set_t allowed;
    const int core = sched_getcpu();
    if (core < 0 || sched_getaffinity(0, sizeof allowed, &allowed) != 0) return std::jthread(std::move(work));
    cpu_set_t others = allowed;
    CPU_CLR(core, &others);
    const auto moveAway = [allowed, others](pthread_t thread) {
        if (pthread_setaffinity_np(thread, sizeof others, &others) == 0)
            pthread_setaffinity_np(thread, sizeof allowed, &allowed);
    };
    // Either the new thread or its creator may be the one that has the core, so both make the move.
    std::jthread thread([moveAway, work = std::move(work)] {
        moveAway(pthread_self());
        work();
    });
    moveAway(thread.native_handle());
    return thread;
}

void preferHugePages(void* start, std::size_t bytes) {
    madvise(start, bytes, MADV_HUGEPAGE);
}

#else

unsigned usableCores() {
    return std::max(1U, std::thread::hardware_concurrency());
}

static std::jthread startThread(std::function<void()> work) {
    return std::jthread(std::move(work));
}

void preferHugePages(void* /*start*/, std::size_t /*bytes*/) {}

#endif

void runOnThreads(unsigned threads, const std::function<void(unsigned)>& work) {
    std::vector<std::jthread> helpers;
    helpers.reserve(threads);
    for (unsigned thread = 1; thread < threads; ++thread) {
        try {
            helpers.push_back(startThread([&work, thread] { work(thread); }));
        } catch (const std::system_error&) {
            break;
        }
    }
    work(0);
}

// Without O_NONBLOCK, opening a named pipe waits for a writer, and cannot be stopped.
Input::Input(const std::string& path)
    : m_owned(path != "-"),
      m_descriptor(m_owned ? open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC) : STDIN_FILENO) {
    if (m_descriptor < 0) throw std::system_error(errno, std::generic_category());
}

Input::~Input() {
    if (m_owned) close(m_descriptor);
}

std::optional<std::uint64_t> Input::size() const {
    struct stat status = {};
    if (fstat(m_descriptor, &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
    return status.st_size;
}

std::size_t Input::read(std::span<char> buffer, const std::stop_token& stop) const {
    constexpr int kMillisecondsBetweenLooks = 20;
    while (!stop.stop_requested()) {
        pollfd wanted = {m_descriptor, POLLIN, 0};
        const int ready = poll(&wanted, 1, stop.stop_possible() ? kMillisecondsBetweenLooks : -1);
        if (ready == 0) continue;
        const ssize_t count = ready < 0 ? -1 : ::read(m_descriptor, buffer.data(), buffer.size());
        if (count >= 0) return count;
        requireRetry();
    }
    return 0;
}

bool isTerminal(Stream stream) {
    return isatty(static_cast<int>(stream)) != 0;
}

void write(Stream stream, std::string_view bytes) {
    pollfd wanted = {static_cast<int>(stream), POLLOUT, 0};
    while (!bytes.empty()) {
        if (const ssize_t written = ::write(wanted.fd, bytes.data(), bytes.size()); written >= 0) {
            bytes.remove_prefix(written);
        } else {
            requireRetry();
            poll(&wanted, 1, -1);
        }
    }
}

void prepareProcess() {
    // A parent may have left closed pipes ignored; and a file-size limit should be an error, not a core dump.
    std::signal(SIGPIPE, SIG_DFL);
    std::signal(SIGXFSZ, SIG_IGN);
#ifdef __GLIBC__
    // Each chunk of a long table would otherwise be given back to the system, and faulted in again.
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
    mallopt(M_TRIM_THRESHOLD, 16 << 20);
#endif
}

std::FILE* temporaryFile() {
    return std::tmpfile();
}

// Linux takes no word of more than 128 KiB.
Shell shell() {
    return {.doubleQuotes = false, .longestCommand = 100'000};
}

}  // namespace fliphop::platform

#endif
