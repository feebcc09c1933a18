#pragma once

#include <cstdint>
#include <optional>

#include "solver/core/run_context.h"
#include "solver/flipping/rule.h"

namespace fliphop::flipping {

/// The longest strip that is searched for a period, under a rule no denser than the standard ones.
constexpr std::uint32_t kMostSearchedDiscs = 10'000'000;

/// Each disc from `start` on has the value of the disc `length` after it. Both are the least that will do.
struct Period {
    std::uint32_t start = 1;
    std::uint32_t length = 1;

    bool operator==(const Period&) const = default;
};

/// Throws InputError unless the rule is a finite set whose longest length fits the search.
void requireSearchable(const Rule& rule);

/// A proved period, or nothing if none shows within the search. Precondition: the rule is searchable.
std::optional<Period> findPeriod(const Rule& rule, const RunContext& context);

}  // namespace fliphop::flipping
