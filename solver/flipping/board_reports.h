#pragma once

#include "solver/core/report.h"

// The answers to the queries about one board, or about the square ones.

namespace fliphop::flipping {

constexpr std::uint64_t kMostListedMoves = 1'000'000'000;
/// A longer list is refused after a count, so the sides must be short enough for that to be quick.
constexpr std::uint32_t kMostListedSide = 1'000'000;
/// Or the board must be so thin that its list is likely to fit.
constexpr std::uint64_t kMostThinMoves = 1000 * kMostListedMoves;

Report countReport(const Arguments& arguments);
Report pairsReport(const Arguments& arguments);
Report movesReport(const Arguments& arguments);
Report tableReport(const Arguments& arguments);

}  // namespace fliphop::flipping
