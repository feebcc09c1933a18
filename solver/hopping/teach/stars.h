#pragma once

#include "solver/hopping/hop_position.h"
#include "solver/hopping/sequence.h"
#include "solver/teach/teacher.h"

// Topics and marks give a place as its offset from the counter that the game started on. The marks:
//   star AT, cross AT, ring AT     landing on this stone wins, or loses; or it is spoken of
//   crosses FROM TO                a cross on each stone between the two that has no star
//   span FROM TO                   an arrow between two places, with their distance
//   look FROM TO                   the stretch to show
//   show AT                        a place to bring into view
//   hide AT                        the counters from here on are not told
//   counters                       under the stones only their counters, and no k or binary
//   bare                            the analysis holds its own stars back
//   hint AT                        the winning hop
namespace fliphop::hopping {

/// The walk back from a star to the frog, which places the stars that lie between.
class StarWalk {
public:
    /// The most stars in a walk.
    static constexpr std::int64_t kMostHops = 1000;

    StarWalk(const HopPosition& start, const HopPosition& now);

    std::int32_t longestHop() const { return m_n; }
    const Stones& stones() const { return m_stones; }
    std::int64_t frog() const { return m_frog; }
    /// The offset of the last stone, if topics can reach that far.
    const std::optional<std::int64_t>& flag() const { return m_flag; }
    /// The counter at an offset, for a sentence.
    Message counter(std::int64_t offset) const;
    /// A topic's number as an offset from stone 0 up to the flag, which stands for all beyond it. Throws
    /// InputError.
    std::int64_t place(const Topic& topic, std::size_t index) const;

    /// The first star at or after an offset.
    std::int64_t starFrom(std::int64_t offset, const RunContext& context) const;
    /// The star at a topic's first number. With no number: the flag if it is at most `nearStones` ahead of
    /// the frog, or else a star a few hops ahead.
    std::int64_t firstStar(const Topic& topic, std::int64_t nearStones, const RunContext& context) const;
    /// That star and each one before it, back to the first that the frog stands on or can reach.
    std::vector<std::int64_t> starsFrom(std::int64_t star) const;

    /// The first `placed` of those stars, with crosses on the stones between them.
    Marks marks(const std::vector<std::int64_t>& stars, std::size_t placed) const;
    /// Whether the stone at `guess` is the star before `star`, and if not, why not.
    Verdict judge(std::int64_t star, const Integer& guess) const;
    Explanation explainWalk(std::int64_t star, std::size_t placed) const;
    /// Why landing on a stone wins or loses.
    Explanation explainLanding(std::int64_t offset, const RunContext& context) const;

private:
    std::int64_t before(std::int64_t star) const {
        return m_stones.offset(m_stones.indexAtOrBelow(star - m_n - 1));
    }

    std::int32_t m_n;
    Stones m_stones;
    std::int64_t m_frog;
    std::int64_t m_lowest;
    std::int64_t m_highest;
    std::optional<std::int64_t> m_flag;
};

}  // namespace fliphop::hopping
