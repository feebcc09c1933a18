#pragma once

// All that differs between operating systems. posix.cpp and windows.cpp each implement it; failures are
// std::system_error. Paths and text are UTF-8 everywhere.

#include <cstdint>
#include <cstdio>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>

namespace fliphop::platform {

/// The cores that this process may use, which under taskset or in a container are not all there are.
unsigned usableCores();

/// Calls work(0), and meanwhile work(1) to work(threads − 1), each on another thread; then waits for them.
/// Any but the first may be left out, as when the system has no more threads. Precondition: `work` does not
/// throw.
void runOnThreads(unsigned threads, const std::function<void(unsigned)>& work);

/// Only a hint, for memory that is aligned to them.
void preferHugePages(void* start, std::size_t bytes);

/// A file, pipe or terminal, read as bytes.
class Input {
public:
    /// "-" is standard input.
    explicit Input(const std::string& path);
    ~Input();
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;

    /// Known only for an ordinary file.
    std::optional<std::uint64_t> size() const;

    /// Waits for some bytes and returns their number: 0 at the end, or as soon as a stop is requested.
    std::size_t read(std::span<char> buffer, const std::stop_token& stop) const;

private:
    bool m_owned;
    int m_descriptor;
};

enum class Stream { Output = 1, Errors = 2 };

bool isTerminal(Stream stream);

/// Writes all the bytes as they are, however slow their reader. If the reader has gone, the program ends
/// without a word.
void write(Stream stream, std::string_view bytes);

/// Call it first in a program that uses write().
void prepareProcess();

/// A file that is deleted when it is closed; null on failure.
std::FILE* temporaryFile();

/// Whether the user's shell knows only double quotes, and the longest command that it takes.
struct Shell {
    bool doubleQuotes;
    std::size_t longestCommand;
};
Shell shell();

}  // namespace fliphop::platform
