#pragma once

#include <optional>

#include "solver/core/chart.h"

namespace fliphop {

/// Leaves out the points whose heights are not finite, and returns how many they were.
std::size_t keepFinite(Points& points);

/// Leaves out the points with any other value.
void keepEqual(Points& points, const Fraction& value);

/// Leaves out the points that are not higher than all before them. `record` is the highest so far, so that a
/// sequence may come in pieces.
void keepRecords(Points& points, std::optional<Fraction>& record);

}  // namespace fliphop
