#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "solver/core/text_source.h"

namespace fliphop {

/// A piece of a user's text that holds at most one row: a line, or an item of a printed list or of JSON.
struct Record {
    std::uint64_t line = 0;
    std::string_view text;
    bool item = false;  ///< It is an item of JSON, so it cannot be a title.
};

struct RecordSink {
    std::function<void(const Record&)> take;
    /// The query that FlipHop's own JSON names, such as "hopping table 1 20".
    std::function<void(std::uint64_t line, std::string_view words)> query;
    bool valuesAlone = false;  ///< A list of numbers is a list of values, and not one row.
    bool wholeObjects =
        false;  ///< A JSON object keeps all its members, even if their names tell n and the value.
};

/// Cuts text into records, in order. Throws InputError, naming the line, for JSON that is damaged.
void readRecords(const TextSource& text, const RecordSink& sink, const RunContext& context);

}  // namespace fliphop
