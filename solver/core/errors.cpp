#include "solver/core/errors.h"

#include <algorithm>
#include <new>

namespace fliphop {

std::string inQuotes(std::string_view text) {
    constexpr std::size_t kLongest = 40;
    std::size_t length = std::min(text.size(), kLongest);
    // Never cut inside a UTF-8 character.
    while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;
    std::string shown(text.substr(0, length));
    std::ranges::replace_if(
        shown, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
    return '"' + shown + (length < text.size() ? "…\"" : "\"");
}

std::string describe(const std::exception& error) {
    return dynamic_cast<const std::bad_alloc*>(&error) != nullptr ? "out of memory" : error.what();
}

}  // namespace fliphop
