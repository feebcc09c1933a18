#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "solver/core/errors.h"

namespace fliphop {

/// Each fuzzer defines this. It may throw InputError, and nothing else.
void fuzz(std::string_view text);

inline void require(bool holds) {
    if (!holds) std::abort();
}

}  // namespace fliphop

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        fliphop::fuzz({reinterpret_cast<const char*>(data), size});
    } catch (const fliphop::InputError& error) {
        const std::string_view message = error.what();
        fliphop::require(!message.empty() && message.find('\n') == std::string_view::npos);
    }
    return 0;
}
