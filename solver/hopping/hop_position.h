#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "solver/core/integer.h"
#include "solver/core/position.h"

namespace fliphop::hopping {

/// Up to this n a game may start on any stone; above it, on stones up to kFarthestStart.
constexpr std::int32_t kLongestHopAnywhere = 1000;
constexpr std::uint64_t kFarthestStart = 1'000'000'000'000'000'000;

/// Where every game ends: the stone 2^(n+1) − 2, before the first gap that is wider than n.
Integer lastStone(std::int32_t n);

/// A move as text: "+4" raises the counter by 4.
std::string hopText(std::int64_t hop);

/// Reads "+4" or "4". Throws InputError unless it is from 1 to the longest hop.
std::int64_t parseHop(std::string_view move, std::int32_t longestHop);

/// The counter on a stone, with the losing stones of the stretch ahead, which later positions share.
class HopPosition final : public Position {
public:
    /// Precondition: 1 <= n <= kLongestHop, and k <= lastStone(n).
    HopPosition(std::int32_t n, const Integer& k, const RunContext& context);

    std::int32_t longestHop() const;
    Integer stone() const;
    Integer counter() const;

    /// The one hop that wins, or 0.
    std::int64_t distanceToLoser() const;
    /// How far ahead the loser after that one lies, if that is known with no more work; else 0.
    std::int64_t distanceToSecondLoser() const;

    PositionPtr after(std::string_view move, const RunContext& context) const override;
    bool finished() const override;
    bool winning() const override;
    std::string winningMove(const RunContext& context) const override;
    std::string randomMove(Random& random, const RunContext& context) const override;
    Arguments setup() const override;

private:
    struct Stretch;

    std::int64_t offset() const;

    std::shared_ptr<const Stretch> m_stretch;
    std::int64_t m_index = 0;  ///< Within the stretch.
};

/// A HopPosition. The set-up holds "n" and, unless the counter starts at 0, the stone "k". Throws InputError.
PositionPtr startPosition(const Arguments& setup, const RunContext& context);

}  // namespace fliphop::hopping
