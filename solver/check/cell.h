#pragma once

#include <string_view>

#include "solver/core/integer.h"

namespace fliphop {

/// Reads the cell that holds n: 5, "1,000", 10^6, n=5 or W(5). Throws InputError with the cause.
Integer readKeyCell(std::string_view cell);

/// Reads the cell that holds a value: 8, "31 395", 8.0 or value=8. It may be negative, as it is after an
/// overflow. Throws InputError with the cause, also for a number that has lost digits, such as 3.99639E+12.
Integer readValueCell(std::string_view cell);

/// Without the blanks and quotes around it.
std::string_view unquoted(std::string_view cell);

constexpr bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

}  // namespace fliphop
