#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <string>

#include "solver/core/table_writer.h"

namespace fliphop {

/// Hands UTF-8 text to a sink a piece at a time, reporting how much of it has gone.
using TextSource = std::function<void(const ByteSink&, const RunContext&)>;

/// The file is UTF-8, or UTF-16 with its byte-order mark. A path of "-" is standard input.
TextSource fileText(std::string path, std::size_t mostBytes = std::numeric_limits<std::size_t>::max());
TextSource givenText(std::string text);

/// Cuts pieces of text into lines at LF, CRLF or CR, holding one line at a time.
class LineCutter {
public:
    /// Lines count from 1.
    using Take = std::function<void(std::uint64_t number, std::string_view line)>;

    explicit LineCutter(Take take) : m_take(std::move(take)) {}

    /// Throws InputError for a line that is too long for any number.
    void feed(std::string_view piece);
    void finish();

private:
    Take m_take;
    std::uint64_t m_lines = 0;
    std::string m_unfinished;
    bool m_afterReturn = false;
};

/// Throws InputError for a fault in that line.
[[noreturn]] void refuseLine(std::uint64_t line, const Message& cause, const std::string& parameter = {});

}  // namespace fliphop
