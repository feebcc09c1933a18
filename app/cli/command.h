#pragma once

#include <optional>
#include <string>
#include <vector>

#include "solver/core/arguments.h"
#include "solver/core/table_writer.h"

namespace fliphop {

enum class Program { Text, Window };

/// What the words of a command line ask for.
struct Command {
    std::optional<std::string>
        reply;  ///< Help, the version or completions. When set, printing it is all that there is to do.
    std::optional<Request> request;
    unsigned threads = 0;
    // These three are fliphop-cli's, and the rest fliphop's.
    TableFormat format = TableFormat::Text;
    bool bFile = false;    ///< The text is to be an OEIS b-file.
    bool plotted = false;  ///< The table is to be what the query's picture plots.
    std::string studyFile;
    std::optional<std::string> language;
    std::optional<std::string> exportTo;
    Arguments figure;  ///< Those of figureParameters().
    bool exportPlain = false;
    bool exportAnswers = false;
    std::optional<std::uint64_t> chapter;     ///< Counted from 1.
    std::optional<std::string> position;      ///< A study's text, in place of its file.
    std::optional<std::string> checkedTable;  ///< A user's table, whose wrong rows the chart is to mark.
};

/// Reads the words after the program's name. Throws InputError.
Command parseCommand(Program program, const std::vector<std::string>& words);

}  // namespace fliphop
