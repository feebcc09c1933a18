#ifdef _WIN32

// The programs' manifest makes UTF-8 the code page, so arguments and narrow paths need no conversion.

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cerrno>
#include <filesystem>
#include <system_error>
#include <thread>

#include "solver/platform/platform.h"

namespace fliphop::platform {
namespace {

HANDLE handleOf(int descriptor) {
    return std::bit_cast<HANDLE>(_get_osfhandle(descriptor));
}

/// The system's own words for an error would be in its language.
[[noreturn]] void fail(DWORD error) {
    const bool full = error == ERROR_DISK_FULL || error == ERROR_HANDLE_DISK_FULL;
    throw std::system_error(full                            ? ENOSPC
                            : error == ERROR_INVALID_HANDLE ? EBADF
                                                            : EIO,
                            std::generic_category());
}

/// A console takes UTF-16 whatever its code page.
void writeToConsole(HANDLE console, std::string_view bytes) {
    std::wstring text(bytes.size(), 0);
    text.resize(MultiByteToWideChar(CP_UTF8, 0, bytes.data(), bytes.size(), text.data(), text.size()));
    DWORD written = 0;
    if (WriteConsoleW(console, text.data(), text.size(), &written, nullptr) == 0) fail(GetLastError());
}

}  // namespace

unsigned usableCores() {
    DWORD_PTR allowed = 0;
    DWORD_PTR all = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
    return allowed != 0 ? std::popcount(allowed) : std::max(1U, std::thread::hardware_concurrency());
}

// A new thread costs as much here as a chunk of rows, so the system's pool lends its own.
void runOnThreads(unsigned threads, const std::function<void(unsigned)>& work) {
    struct Team {
        const std::function<void(unsigned)>& work;
        std::atomic<unsigned> joined = 0;
    } team{work};
    const auto join = [](PTP_CALLBACK_INSTANCE, void* given, PTP_WORK) {
        Team& called = *static_cast<Team*>(given);
        called.work(++called.joined);
    };
    PTP_WORK job = threads > 1 ? CreateThreadpoolWork(join, &team, nullptr) : nullptr;
    if (job == nullptr) return work(0);
    for (unsigned thread = 1; thread < threads; ++thread) SubmitThreadpoolWork(job);
    work(0);
    WaitForThreadpoolWorkCallbacks(job, TRUE);
    CloseThreadpoolWork(job);
}

// Windows gives large pages only to a privileged process.
void preferHugePages(void* /*start*/, std::size_t /*bytes*/) {}

Input::Input(const std::string& path)
    : m_owned(path != "-"),
      m_descriptor(m_owned ? _open(path.c_str(), _O_RDONLY | _O_BINARY | _O_NOINHERIT) : 0) {
    if (m_descriptor >= 0) return;
    const int error = errno;
    std::error_code unknown;
    const bool folder = error == EACCES && std::filesystem::is_directory(path, unknown);
    throw std::system_error(folder ? EISDIR : error, std::generic_category());
}

Input::~Input() {
    if (m_owned) _close(m_descriptor);
}

std::optional<std::uint64_t> Input::size() const {
    LARGE_INTEGER size;
    HANDLE file = handleOf(m_descriptor);
    if (GetFileType(file) != FILE_TYPE_DISK || GetFileSizeEx(file, &size) == 0) return std::nullopt;
    return size.QuadPart;
}

std::size_t Input::read(std::span<char> buffer, const std::stop_token& stop) const {
    HANDLE file = handleOf(m_descriptor);
    // A stop may come just before the read starts, so it goes on cancelling until the read has ended.
    std::atomic<bool> reading = false;
    const std::stop_callback cancel(stop, [&] {
        for (; reading; Sleep(1)) CancelIoEx(file, nullptr);
    });
    reading = true;
    DWORD count = 0;
    const bool done =
        stop.stop_requested() || ReadFile(file, buffer.data(), buffer.size(), &count, nullptr) != 0;
    const DWORD error = GetLastError();
    reading = false;
    if (!done && error != ERROR_BROKEN_PIPE && error != ERROR_OPERATION_ABORTED) fail(error);
    // Ctrl+Z is how typing ends.
    return count != 0 && buffer[0] == '\x1A' && GetFileType(file) == FILE_TYPE_CHAR ? 0 : count;
}

// _isatty would take NUL for a terminal too.
bool isTerminal(Stream stream) {
    DWORD mode = 0;
    return GetConsoleMode(handleOf(static_cast<int>(stream)), &mode) != 0;
}

void write(Stream stream, std::string_view bytes) {
    HANDLE file = handleOf(static_cast<int>(stream));
    if (isTerminal(stream)) return writeToConsole(file, bytes);
    while (!bytes.empty()) {
        DWORD written = 0;
        if (WriteFile(file, bytes.data(), std::min<std::size_t>(bytes.size(), 1 << 30), &written, nullptr) ==
            0) {
            const DWORD error = GetLastError();
            constexpr int kStatusOfSigpipe = 141;
            if (error == ERROR_NO_DATA || error == ERROR_BROKEN_PIPE || error == ERROR_PIPE_NOT_CONNECTED)
                std::_Exit(kStatusOfSigpipe);
            fail(error);
        }
        // A pipe that does not block takes nothing while it is full.
        if (written == 0) Sleep(1);
        bytes.remove_prefix(written);
    }
}

// An empty drive is an error, not a dialog.
void prepareProcess() {
    SetErrorMode(SEM_FAILCRITICALERRORS);
}

// std::tmpfile would write to the root of the drive, which an ordinary user may not.
std::FILE* temporaryFile() {
    std::array<wchar_t, MAX_PATH + 1> folder{};
    std::array<wchar_t, MAX_PATH + 1> path{};
    if (GetTempPathW(folder.size(), folder.data()) == 0 ||
        GetTempFileNameW(folder.data(), L"fh", 0, path.data()) == 0)
        return nullptr;
    return _wfopen(path.data(), L"w+bTD");
}

// cmd takes 8191 characters.
Shell shell() {
    return {.doubleQuotes = true, .longestCommand = 8000};
}

}  // namespace fliphop::platform

#endif
