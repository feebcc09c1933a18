#pragma once

#include <string_view>

#include "solver/core/integer.h"

namespace fliphop {

/// Reads the number that is n: 5, 1,000 or 10^6. Throws InputError with the cause.
void readKeyCell(std::string_view cell, Integer& key);

/// Reads a value: 8, 31 395 or 8.0. It may be negative, as it is after an overflow. Throws InputError with
/// the cause, also for a number that has lost digits, such as 3.99639E+12.
void readValueCell(std::string_view cell, Integer& value);

/// Without the blanks and quotes around it.
std::string_view unquoted(std::string_view cell);

}  // namespace fliphop
