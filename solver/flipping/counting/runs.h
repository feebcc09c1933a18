#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solver/flipping/strip.h"

namespace fliphop::flipping {

/// A move on an all-white strip: `length` discs, of which `disc` is the last.
struct Run {
    std::uint32_t disc;
    std::uint32_t length;

    bool operator==(const Run&) const = default;
};

/// The discs first ≤ i < end.
struct Stretch {
    std::uint32_t first;
    std::uint32_t end;

    /// In pieces of that many discs, of which the last may have fewer.
    std::vector<Stretch> cut(std::uint32_t discs) const;
};

/// How many runs there are of each value below a strip's bound.
using RunCounts = std::vector<std::uint64_t>;

void addCounts(RunCounts& counts, const RunCounts& more);

/// The runs that end in the stretch and have one of the values, which are sorted and below the bound. They
/// come in order of disc, then of length.
std::vector<Run> findRuns(const Strip& strip, std::span<const Nimber> values, Stretch stretch);

/// Counts runs one at a time, for a few neighbouring discs at once and for each apart.
class Tally {
public:
    static constexpr std::uint32_t kDiscs = 16;

    explicit Tally(const Strip& strip);

    /// Counts the runs that end in a stretch of at most kDiscs, those of its k-th disc in row k.
    void add(Stretch stretch);

    /// Adds a row to the counts, and empties it. Precondition: the row has had under 2^32 runs.
    void drain(std::uint32_t row, RunCounts& counts);

private:
    const Strip& m_strip;
    std::uint32_t m_stride;
    std::vector<std::uint32_t> m_rows;
};

}  // namespace fliphop::flipping
