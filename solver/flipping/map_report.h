#pragma once

#include "solver/core/report.h"

namespace fliphop::flipping {

/// With so few boards no count passes 10^14, so a double holds each exactly.
constexpr std::uint32_t kMostMappedBoards = 20'000'000;

/// The answer to `map`: the winning first moves on every board up to a size.
Report boardMap(const Arguments& arguments);

}  // namespace fliphop::flipping
