#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "solver/core/integer.h"

namespace fliphop {

struct Tick {
    Integer value;
    std::string label;  ///< Exact: "31 395" or "3.5×10¹²".
};

/// At most `most` evenly spaced round whole numbers in low..high, as many as can be. Precondition: most >= 2.
std::vector<Tick> wholeTicks(const Integer& low, const Integer& high, int most);

/// The same for a logarithmic axis: zero, powers of ten of either sign, and their doubles and halves where
/// there is room. Even spacing takes over when the range is under a decade or so.
std::vector<Tick> logTicks(const Integer& low, const Integer& high, int most);

/// Digits for the eye: grouped in threes by thin spaces, or shortened when there are very many.
std::string readable(std::string_view digits);

/// The same, or a power of ten when that is much shorter and still exact.
std::string readableRound(std::string_view digits);

}  // namespace fliphop
