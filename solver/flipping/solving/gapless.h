#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "solver/flipping/nimber.h"
#include "solver/flipping/rule.h"

namespace fliphop::flipping {

/// A strip on which every length is allowed, or every odd one. Theory settles these, the densest rules,
/// without a look at each (position, length) pair.
class Gapless {
public:
    /// Empty unless the lengths, which all fit the strip, are of one of those two kinds.
    static std::optional<Gapless> match(const Lengths& lengths, std::uint32_t size);

    /// With every length, disc i is worth the largest power of two that divides it, and the XORs of those
    /// make the Gray code. With odd lengths, every disc is worth 1.
    Nimber prefix(std::uint32_t discs) const { return m_oddOnly ? discs % 2 : discs ^ discs / 2; }

    /// A power of two above every prefix of that many discs.
    Nimber bound(std::uint32_t discs) const;

    /// Adds to `lengths`, in no order, those of the runs that end at a disc and have the value.
    void findLengths(std::uint32_t disc, Nimber value, Lengths& lengths) const;

    /// The number of runs of each value below the bound, among the first `discs` discs.
    std::vector<std::uint64_t> countRuns(std::uint32_t discs, Nimber valueBound) const;

private:
    explicit Gapless(bool oddOnly) : m_oddOnly(oddOnly) {}

    bool m_oddOnly;
};

}  // namespace fliphop::flipping
