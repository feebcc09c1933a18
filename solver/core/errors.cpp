#include "solver/core/errors.h"

#include <algorithm>
#include <locale>
#include <new>

namespace fliphop {
namespace {

bool isUtf8(std::string_view text) {
    const std::u8string bytes(text.begin(), text.end());
    std::mbstate_t state{};
    const auto& decoder =
        std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic());
    return decoder.length(state, bytes.data(), bytes.data() + bytes.size(), bytes.size()) ==
           std::ssize(bytes);
}

}  // namespace

std::string inQuotes(std::string_view text) {
    constexpr std::size_t kLongest = 40;
    std::size_t length = std::min(text.size(), kLongest);
    // Never cut inside a UTF-8 character.
    while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;
    std::string shown(text.substr(0, length));
    std::ranges::replace_if(
        shown, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
    const bool utf8 = isUtf8(shown);
    if (!utf8)
        std::ranges::replace_if(
            shown, [](unsigned char c) { return c > 0x7F; }, '?');
    return '"' + shown + (length < text.size() ? "…\"" : "\"") + (utf8 ? "" : " (not UTF-8 text)");
}

std::string describe(const std::exception& error) {
    return dynamic_cast<const std::bad_alloc*>(&error) != nullptr ? "out of memory" : error.what();
}

}  // namespace fliphop
