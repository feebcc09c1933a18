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

/// Whether the rule is a finite set whose longest length fits the search.
bool isSearchable(const Rule& rule);

/// Throws InputError with the cause unless it is.
void requireSearchable(const Rule& rule);

/// A proved period, or nothing if none shows within the search. Precondition: the rule is searchable.
std::optional<Period> findPeriod(const Rule& rule, const RunContext& context,
                                 std::uint64_t mostDiscs = kMostSearchedDiscs);

/// After a strip, its last `discs` discs come again so many `times`, with the same runs ending at them.
struct Repeats {
    std::uint32_t discs = 0;
    std::uint64_t times = 0;

    bool operator==(const Repeats&) const = default;
};

/// A long strip, as a short one that is worth the same and its repeats.
struct Shortened {
    std::uint32_t size;
    Repeats repeats = {};
};

/// A side as it is, unless a period shortens it. Throws InputError, tied to `parameter`, if it has to be
/// shortened and no period shows.
Shortened shorten(const Rule& rule, std::uint64_t side, const std::string& parameter,
                  const RunContext& context);

}  // namespace fliphop::flipping
