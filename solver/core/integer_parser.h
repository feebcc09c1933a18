#pragma once

#include <cstdint>
#include <string_view>

#include "solver/core/integer.h"

namespace fliphop {

/// The most decimal digits that any number given to FlipHop may have.
constexpr std::size_t kMostDigits = 10'000'000;

/// Reads a non-negative integer as people type it: 1000000, 1e6, 2.5e6, 10^6, 4·10^6, 1_000_000, 1,000,000,
/// 1 000 000, 0b100111 or 0x27, or a sum such as 3*2^20-1. Throws InputError with the reason for anything
/// else, and for a number of more than `mostDigits` decimal digits, which it finds out before expanding it.
Integer parseInteger(std::string_view text, std::size_t mostDigits = kMostDigits);

/// The same with no sums, for a number in a table or a file.
Integer parseWritten(std::string_view text, std::size_t mostDigits = kMostDigits);

/// The same as parseInteger, for a number that must lie in least..most. The error states the limit.
std::uint64_t parseBounded(std::string_view text, std::uint64_t least, std::uint64_t most);

}  // namespace fliphop
