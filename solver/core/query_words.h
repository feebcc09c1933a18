#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "solver/core/query.h"

// A query as one line of text, in the manner of a POSIX shell.

namespace fliphop {

/// The words with spaces between them, each in quotes if it needs them.
std::string joinQuoted(const std::vector<std::string>& words);

/// The words again. Either kind of quotes may be used. Throws InputError.
std::vector<std::string> splitQuoted(std::string_view line);

/// The arguments in the words after a query's name. An option takes all the words up to the next one, so a
/// formula needs no quotes. Throws InputError.
Arguments readWords(const Query& query, std::span<const std::string> words);

}  // namespace fliphop
