#pragma once

#include <string>
#include <string_view>

#include "solver/core/integer.h"

namespace fliphop {

/// The room that writeReal() needs.
constexpr std::size_t kRealRoom = 40;

/// Writes a finite real to 15 digits, as printf's %.15g does in the C locale. Returns the end.
char* writeReal(char* out, double value);
std::string realText(double value);

/// A whole number in full. Any other to 15 digits, or to three decimals if that is more.
std::string fractionText(const Fraction& value);

/// For a picture, to so many digits: 1.25×10⁻⁷.
Message briefReal(double value, int digits);
/// A real to five digits; an exact number with its whole part as shortened() gives it.
Message briefNumber(const Fraction& value, bool real);

/// Reads what parseInteger does, or a real such as 0.25 or 1e-3, with or without a sign. Throws InputError.
Fraction parseFraction(std::string_view text);

}  // namespace fliphop
