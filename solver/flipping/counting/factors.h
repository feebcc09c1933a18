#pragma once

#include <span>
#include <vector>

#include "solver/core/integer.h"
#include "solver/flipping/counting/runs.h"

namespace fliphop::flipping {

/// The values of a run across and a run up. The move that they span changes the board by their nim product.
struct Factors {
    Nimber across;
    Nimber up;
};

/// Splits a board's value into the values of two runs. Each has one partner at most, and that is usually
/// beyond the other strip's bound, so that few values ever need counting.
class Factorizer {
public:
    Factorizer(const Strips& strips, const RunContext& context);

    /// Every pair below the strips' bounds with that product, leaving out zeros: no run is worth zero, as it
    /// would be a move that leaves a position's value as it was.
    std::vector<Factors> factorsOf(Nimber product) const;

private:
    bool m_acrossIsSmaller;
    Nimber m_largerBound;
    std::vector<Nimber> m_inverses;  ///< Of the values below the smaller bound.
};

/// The same answers for a great many products, from a multiplication table when that is small enough.
class FactorTable {
public:
    static constexpr std::uint64_t kUsualEntries = 1 << 21;

    /// A table is made only if it has at most `mostEntries`.
    FactorTable(const Strips& strips, const RunContext& context, std::uint64_t mostEntries = kUsualEntries);

    /// The result may be kept in `spare`.
    std::span<const Factors> factorsOf(Nimber product, std::vector<Factors>& spare) const;

private:
    Factorizer m_factorizer;
    std::vector<Factors> m_factors;       ///< In order of their products,
    std::vector<std::uint32_t> m_starts;  ///< and where each product's start. Empty when there is no table.
};

/// The size of a field that holds the value of every move on the board.
std::uint64_t fieldOf(const Strips& strips);

/// The distinct values, sorted, on one axis: &Factors::across or &Factors::up.
std::vector<Nimber> valuesOn(const std::vector<Factors>& factors, Nimber Factors::* axis);

/// The number of moves whose runs have one of the pairs of values.
template <class Sum = Wide>
Sum countMoves(std::span<const Factors> factors, const RunCounts& across, const RunCounts& up) {
    Sum moves = 0;
    for (const Factors& pair : factors) moves += Sum{across[pair.across]} * up[pair.up];
    return moves;
}

}  // namespace fliphop::flipping
