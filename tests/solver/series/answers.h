#pragma once

#include <string>
#include <vector>

#include "solver/catalog.h"
#include "solver/core/table_writer.h"
#include "solver/core/text.h"

namespace fliphop {

inline std::string textOf(const Report& report, TableFormat format = TableFormat::Text,
                          const RunContext& context = RunContext()) {
    std::string text;
    writeTable(report, format, "", [&](std::string_view bytes) { text += bytes; }, context);
    return text;
}

inline Report reportFor(const std::string& line) {
    return prepare(parseRequest(line, "koopa"));
}

/// What the command line prints for a query.
inline std::string answer(const std::string& line) {
    return textOf(reportFor(line));
}

using RealRows = std::vector<std::vector<double>>;

/// The same as numbers. A name counts as 0.
inline RealRows numbersIn(std::string_view text) {
    RealRows rows;
    while (!text.empty()) {
        rows.emplace_back();
        for (const std::string_view word : words(takeLine(text)))
            rows.back().push_back(std::strtod(std::string(word).c_str(), nullptr));
    }
    return rows;
}

}  // namespace fliphop
