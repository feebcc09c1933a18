#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "solver/core/run_context.h"
#include "solver/flipping/board_size.h"
#include "solver/flipping/nimber.h"
#include "solver/flipping/rule.h"
#include "solver/flipping/solving/gapless.h"
#include "solver/flipping/solving/prefixes.h"

namespace fliphop::flipping {

/// How many threads are worth starting for a job of that many (position, length) pairs.
unsigned threadsFor(std::uint64_t pairs, const RunContext& context);

/// The solved one-dimensional game along one axis. Discs count from 1. A move flips a run of an allowed
/// length whose last disc is white. It never changes, so threads share it freely.
class Strip {
public:
    Strip(const Rule& rule, std::uint32_t size, const RunContext& context);

    /// A strip to be solved.
    struct Plan {
        Lengths lengths;
        std::uint32_t size;
    };

    /// Solves several strips at once, sharing the threads between them.
    static std::vector<Strip> solve(const std::vector<Plan>& plans, const RunContext& context);

    /// The strip of the first `discs` discs, whose values do not depend on those after them.
    Strip first(std::uint32_t discs) const;

    std::uint32_t size() const { return m_size; }

    /// The rule's lengths that fit the strip.
    const Lengths& lengths() const { return m_lengths; }

    /// The number of moves on the all-white strip.
    std::uint64_t runCount() const { return pairCount(m_lengths, m_size); }

    /// The XOR of the values of the first `discs` discs, 0..size().
    Nimber prefix(std::uint32_t discs) const { return (*m_prefixes)[discs]; }

    /// The same, laid out for vector code.
    const Prefixes& prefixes() const { return *m_prefixes; }

    /// The value of the run that ends at `disc`. Precondition: length <= disc <= size().
    Nimber run(std::uint32_t disc, std::uint32_t length) const {
        return prefix(disc) ^ prefix(disc - length);
    }

    /// The value of one white disc, which is 0 when no length fits before it.
    Nimber value(std::uint32_t disc) const { return run(disc, 1); }

    /// The value of the all-white strip.
    Nimber total() const { return prefix(size()); }

    /// A power of two above the value of every run.
    Nimber bound() const { return m_bound; }

    /// Set when theory settles the strip.
    const std::optional<Gapless>& gapless() const { return m_gapless; }

private:
    Strip(Plan plan, std::shared_ptr<const Prefixes> prefixes, Nimber bound);

    Lengths m_lengths;
    std::uint32_t m_size;
    std::shared_ptr<const Prefixes> m_prefixes;
    Nimber m_bound;
    std::optional<Gapless> m_gapless;
};

/// The two strips whose product is a board.
struct Strips {
    Strip across;  ///< Columns, under the rule for widths.
    Strip up;      ///< Rows, under the rule for heights.

    /// The value of the all-white board.
    Nimber total() const { return nimProduct(across.total(), up.total()); }

    /// Whether they are the same game.
    bool alike() const { return across.size() == up.size() && across.lengths() == up.lengths(); }

    /// The part of the work of counting both that belongs to the strip across.
    double shareAcross() const { return across.runCount() / (1.0 + across.runCount() + up.runCount()); }
};

/// Solves both strips of a board, sharing the threads between them.
Strips solveStrips(BoardSize size, const Rule& widths, const Rule& heights, const RunContext& context);

}  // namespace fliphop::flipping
