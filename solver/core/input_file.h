#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "solver/core/run_context.h"

namespace fliphop {

/// Hands a file's bytes to `take`, a cache-sized piece at a time. A path of "-" is standard input. Throws
/// InputError, naming the file and the cause, when it cannot be read or holds more than `mostBytes`.
void readPieces(const std::string& path, std::size_t mostBytes,
                const std::function<void(std::string_view)>& take, const RunContext& context);

std::string readFile(const std::string& path, std::size_t mostBytes, const RunContext& context);

}  // namespace fliphop
