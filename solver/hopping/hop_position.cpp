#include "solver/hopping/hop_position.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "solver/core/integer_parser.h"
#include "solver/core/text.h"
#include "solver/hopping/strategy.h"

namespace fliphop::hopping {
namespace {

/// A stretch is this many longest hops long, so that one solve serves at least as many moves.
constexpr std::int64_t kHopsPerStretch = 2000;

/// Enough for any stone of the longest game that may start anywhere.
constexpr std::size_t kMostStoneDigits = kLongestHopAnywhere;

}  // namespace

Integer lastStone(std::int32_t n) {
    return (Integer(2) << n) - 2;
}

std::string hopText(std::int64_t hop) {
    return fmt::format("+{}", hop);
}

std::int64_t parseHop(std::string_view move, std::int32_t longestHop) {
    move = trimmed(move);
    if (move.starts_with('+')) move.remove_prefix(1);
    const Integer hop = parseInteger(move, kMostStoneDigits);
    if (hop < 1 || hop > longestHop)
        throw InputError(
            Message("a hop raises the counter by 1 to %1, not by %2", longestHop, shortened(hop.get_str())));
    return toSigned(hop);
}

struct HopPosition::Stretch {
    Stretch(std::int32_t longestHop, const Integer& k, const RunContext& context)
        : n(longestHop),
          stones(k),
          last(stones.indexAtOrBelow(kHopsPerStretch * n)),
          losers(losingOffsets(n, stones, 0, last, context)) {}

    std::int32_t n;
    Stones stones;
    std::int64_t last;
    std::vector<std::int64_t> losers;
};

HopPosition::HopPosition(std::int32_t n, const Integer& k, const RunContext& context)
    : m_stretch(std::make_shared<Stretch>(n, k, context)) {}

std::int32_t HopPosition::longestHop() const {
    return m_stretch->n;
}

Integer HopPosition::stone() const {
    return m_stretch->stones.origin() + m_index;
}

Integer HopPosition::counter() const {
    return m_stretch->stones.originCounter() + offset();
}

std::int64_t HopPosition::offset() const {
    return m_stretch->stones.offset(m_index);
}

std::int64_t HopPosition::distanceToLoser() const {
    return *std::ranges::lower_bound(m_stretch->losers, offset()) - offset();
}

std::int64_t HopPosition::distanceToSecondLoser() const {
    const auto second = std::ranges::upper_bound(m_stretch->losers, offset() + distanceToLoser());
    return second == m_stretch->losers.end() ? 0 : *second - offset();
}

PositionPtr HopPosition::after(std::string_view move, const RunContext& context) const {
    if (finished()) throw InputError(Message("the game is over: the next stone is out of reach"));
    const std::int64_t hop = parseHop(move, longestHop());
    const Stones& stones = m_stretch->stones;
    const std::int64_t landing = offset() + hop;
    const std::int64_t index = stones.indexAtOrBelow(landing);
    if (stones.offset(index) != landing)
        throw InputError(Message("there is no stone at %1: the hop %2 lands in the water",
                                 shortened(Integer(counter() + hop).get_str()), hopText(hop)));
    if (index > m_stretch->last)
        return std::make_shared<HopPosition>(longestHop(), stones.origin() + index, context);
    auto next = std::make_shared<HopPosition>(*this);
    next->m_index = index;
    return next;
}

bool HopPosition::finished() const {
    return m_stretch->stones.gapBefore(m_index + 1) > longestHop();
}

bool HopPosition::winning() const {
    return distanceToLoser() != 0;
}

std::string HopPosition::winningMove(const RunContext& /*context*/) const {
    return hopText(distanceToLoser());
}

std::string HopPosition::randomMove(Random& random, const RunContext& /*context*/) const {
    const Stones& stones = m_stretch->stones;
    std::uniform_int_distribution<std::int64_t> reachable(m_index + 1,
                                                          stones.indexAtOrBelow(offset() + longestHop()));
    return hopText(stones.offset(reachable(random)) - offset());
}

Arguments HopPosition::setup() const {
    Arguments setup{{"n", std::to_string(longestHop())}};
    if (stone() != 0) setup.set("k", stone().get_str());
    return setup;
}

PositionPtr startPosition(const Arguments& setup, const RunContext& context) {
    setup.allowOnly({"n", "k"});
    const auto n = static_cast<std::int32_t>(setup.number("n", 1, kLongestHop));
    const auto readStone = [n](std::string_view text) {
        Integer k = parseInteger(text, kMostStoneDigits);
        if (n > kLongestHopAnywhere && k > kFarthestStart)
            throw InputError(Message("for n above %1 the limit is stone %2", kLongestHopAnywhere,
                                     roundNumber(kFarthestStart)));
        if (k > lastStone(n))
            throw InputError(
                Message("the game with n = %1 ends at stone %2", n, shortened(lastStone(n).get_str())));
        return k;
    };
    return std::make_shared<HopPosition>(n, setup.has("k") ? setup.read("k", readStone) : Integer(0),
                                         context);
}

}  // namespace fliphop::hopping
