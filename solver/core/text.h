#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fliphop {

constexpr auto kNowhere = std::string_view::npos;

/// The length in bytes of the blank that UTF-8 text starts with, or 0. No-break and thin spaces, line ends
/// and a byte-order mark all count as blanks.
std::size_t leadingBlank(std::string_view text);

/// Without blanks at either end.
std::string_view trimmed(std::string_view text);

/// The pieces between separators, empty ones too.
std::vector<std::string_view> split(std::string_view text, char separator);

/// Removes from text what comes before the first LF, CRLF or CR, and that line end, and returns the line.
std::string_view takeLine(std::string_view& text);

/// Throws InputError for bytes that hold a zero, as UTF-16 and binary files do.
void requireText(std::string_view bytes);

/// The pieces between runs of blanks.
std::vector<std::string_view> words(std::string_view text);

/// Those pieces with one space between them.
std::string singleSpaced(std::string_view text);

/// UTF-8 text as it is, or about `longest` bytes of it and an ellipsis.
std::string cutShort(std::string_view text, std::size_t longest);

/// ASCII letters in lower case, whatever the locale.
std::string lowerCase(std::string_view text);

/// A whole number in superscripts: "⁻¹²".
std::string raised(std::string_view digits);

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

}  // namespace fliphop
