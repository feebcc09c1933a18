#include "solver/core/text.h"

#include <algorithm>
#include <array>

#include "solver/core/errors.h"

namespace fliphop {
namespace {

constexpr std::array<std::string_view, 9> kBlanks = {" ",      "\t",     "\r",     "\n",    "\u00A0",
                                                     "\u202F", "\u2009", "\u2007", "\uFEFF"};

bool cannotBeBlank(char c) {
    return c > ' ' && c < 0x7F;
}

std::size_t trailingBlank(std::string_view text) {
    if (text.empty() || cannotBeBlank(text.back())) return 0;
    const auto* blank = std::ranges::find_if(kBlanks, [&](std::string_view b) { return text.ends_with(b); });
    return blank == kBlanks.end() ? 0 : blank->size();
}

}  // namespace

std::size_t leadingBlank(std::string_view text) {
    if (text.empty() || cannotBeBlank(text.front())) return 0;
    const auto* blank =
        std::ranges::find_if(kBlanks, [&](std::string_view b) { return text.starts_with(b); });
    return blank == kBlanks.end() ? 0 : blank->size();
}

std::string_view trimmed(std::string_view text) {
    while (const std::size_t blank = leadingBlank(text)) text.remove_prefix(blank);
    while (const std::size_t blank = trailingBlank(text)) text.remove_suffix(blank);
    return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t end = 0; (end = text.find(separator)) != kNowhere; text.remove_prefix(end + 1))
        pieces.push_back(text.substr(0, end));
    pieces.push_back(text);
    return pieces;
}

std::string_view takeLine(std::string_view& text) {
    const std::size_t end =
        std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }) - text.begin();
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
    return line;
}

void requireText(std::string_view bytes) {
    if (bytes.contains('\0'))
        throw InputError(Message("this is not UTF-8 text; save it as plain text in UTF-8"));
}

std::vector<std::string_view> words(std::string_view text) {
    std::vector<std::string_view> pieces;
    for (text = trimmed(text); !text.empty();) {
        std::size_t end = 1;
        while (end < text.size() && leadingBlank(text.substr(end)) == 0) ++end;
        pieces.push_back(text.substr(0, end));
        text = trimmed(text.substr(end));
    }
    return pieces;
}

std::string singleSpaced(std::string_view text) {
    std::string joined;
    for (const std::string_view word : words(text)) joined.append(joined.empty() ? "" : " ").append(word);
    return joined;
}

std::string cutShort(std::string_view text, std::size_t longest) {
    if (text.size() <= longest) return std::string(text);
    // Never cut inside a character.
    while (longest > 0 && (text[longest] & 0xC0) == 0x80) --longest;
    return std::string(text.substr(0, longest)) + "…";
}

std::string raised(std::string_view digits) {
    constexpr std::array kRaised = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    std::string text;
    for (const char digit : digits) text += isDigit(digit) ? kRaised[digit - '0'] : "⁻";
    return text;
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& c : lower)
        if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
    return lower;
}

}  // namespace fliphop
