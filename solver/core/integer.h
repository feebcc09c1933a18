#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "solver/core/gmp_numbers.h"
#include "solver/core/message.h"

namespace fliphop {

using Wide = __uint128_t;
using SignedWide = __int128_t;

Integer toInteger(Wide value);

/// Precondition: 0 <= value < 2^128.
Wide toWide(const Integer& value);

/// Precondition: it fits.
std::uint64_t toUnsigned(const Integer& value);
std::int64_t toSigned(const Integer& value);

/// The number of binary digits of its size; 1 for zero.
std::size_t bitLength(const Integer& value);

Integer toPower(const Integer& base, std::uint32_t exponent);

/// value / 2^exponent, rounded towards zero, for numbers of any length.
double scaledDown(const Integer& value, std::int64_t exponent);

/// The nearest number whose size is at most 2^126.
SignedWide toSignedWide(const Integer& value);

Integer floorOf(const Fraction& value);
Integer ceilingOf(const Fraction& value);

/// The nearest double; an infinity beyond the largest.
double toReal(const Fraction& value);

/// Digits as they are when few, else their two ends and their count: "12345678…45678901 (302 digits)".
Message shortened(std::string_view digits, std::size_t longest = 40);

/// A limit as people write it: 10^8, 4·10^6, 250.
std::string roundNumber(std::uint64_t value);

}  // namespace fliphop
