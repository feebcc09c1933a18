#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "solver/core/integer.h"
#include "solver/core/run_context.h"
#include "solver/core/table_writer.h"

namespace fliphop {

/// Hands text to a sink a piece at a time, reporting how much of it has gone.
using TextSource = std::function<void(const ByteSink&, const RunContext&)>;

/// A path of "-" is standard input.
TextSource fileText(std::string path);
TextSource givenText(std::string text);

struct UserRow {
    std::uint64_t line = 0;  ///< Counted from 1.
    Integer key;
    Integer value;
};

/// Reads a table of `n value` rows, in the forms that docs/charts.md lists, and hands each row to `take`. It
/// holds one line at a time. Throws InputError, naming the line and the cause, for a line that could be a row
/// but cannot be read, and for text with no rows.
void readUserTable(const TextSource& text, const std::function<void(const UserRow&)>& take,
                   const RunContext& context);

/// Throws InputError for a fault in that line.
[[noreturn]] void refuseLine(std::uint64_t line, const Message& cause);

}  // namespace fliphop
