#include "solver/core/errors.h"

#include <algorithm>
#include <locale>
#include <new>

#include "solver/core/text.h"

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

Message inQuotes(std::string_view text) {
    constexpr std::size_t kLongest = 40;
    std::string shown = cutShort(text, kLongest);
    std::ranges::replace_if(shown, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
    const bool utf8 = isUtf8(shown);
    if (!utf8) std::ranges::replace_if(shown, [](unsigned char c) { return c > 0x7F; }, '?');

    return utf8 ? Message("\"%1\"", shown) : Message("\"%1\" (not UTF-8 text)", shown);
}

Message systemCause(std::string_view text) {
    for (const Message& known :
         {Message("No such file or directory"), Message("Permission denied"), Message("Is a directory"),
          Message("Not a directory"), Message("No space left on device"), Message("Disk quota exceeded"),
          Message("File too large"), Message("File name too long"), Message("Read-only file system"),
          Message("Input/output error"), Message("Invalid argument")})
        if (known.english() == text) return known;
    return Message::plain(std::string(text));
}

Message describe(const std::exception& error) {
    if (const auto* input = dynamic_cast<const InputError*>(&error)) return input->message();
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) return Message("out of memory");
    return Message::plain(error.what());
}

}  // namespace fliphop
