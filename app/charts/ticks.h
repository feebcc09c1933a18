#pragma once

#include <QString>

#include <string>
#include <string_view>
#include <vector>

#include "solver/core/integer.h"

namespace fliphop {

struct Tick {
    Fraction value;
    std::string label;  ///< Exact: "31 395", "0.25" or "3.5×10¹²".
};

/// At most `most` evenly spaced round numbers in low..high, as many as can be. Precondition: most >= 2, and
/// low < high unless they are to be whole.
std::vector<Tick> evenTicks(const Fraction& low, const Fraction& high, int most, bool whole);

/// The same for a logarithmic axis: zero, powers of ten of either sign from 10^leastPower on, and their
/// doubles and halves where there is room. The highest power is always among them. There are none when the
/// range is under a decade or so.
std::vector<Tick> logTicks(const Fraction& low, const Fraction& high, int most, int leastPower);

Fraction powerOfTen(int exponent);

/// Digits for the eye: grouped in threes by thin spaces, or shortened when there are very many. Other text
/// stays as it is.
std::string readable(std::string_view digits);

/// The same, or a power of ten when that is much shorter and still exact.
std::string readableRound(std::string_view digits);

/// A message for a chart, with its numbers written as those on the axes are.
QString figureText(const Message& message);

}  // namespace fliphop
