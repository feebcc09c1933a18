#pragma once

#include <optional>

#include "solver/core/chart.h"

namespace fliphop {

/// Leaves out the points whose heights are not finite, and returns how many they were. Precondition: none has
/// been left out yet, and they have no values.
std::size_t keepFinite(Points& points);

Points pointsEqualTo(const Points& points, const Fraction& value);

/// The points that are higher than all before them. `record` is the highest so far, so that a
/// sequence may come in pieces.
Points recordsOf(const Points& points, std::optional<Fraction>& record);

}  // namespace fliphop
