#include "app/hopping/scene.h"

#include <algorithm>
#include <cmath>

#include "solver/hopping/hop_position.h"
#include "solver/hopping/strategy.h"

namespace fliphop::hopping {
namespace {

constexpr std::int64_t kOutOfSight = Stones::kReach / 4;

}  // namespace

Scene::Scene(std::int32_t longestHop, const Integer& startStone)
    : n(longestHop),
      stones(startStone),
      lowest(-std::min<Integer>(stones.originCounter(), kOutOfSight).get_si()) {
    if (const Integer left = lastStone(n) - startStone; left < kOutOfSight)
        end = stones.offset(left.get_si());
}

void Scene::follow(const Chapter& chapter) {
    std::vector<std::int64_t> offsets = {0};
    chapter.moves.forEachBlock([&](std::span<const Move> moves) {
        for (const Move& move : moves) offsets.push_back(offsets[move.parent] + std::stoll(move.text));
    });
    farthest = std::ranges::max(offsets);
    path = {0};
    for (const std::size_t move : chapter.lineTo(chapter.current)) path.push_back(offsets[move]);
}

std::int64_t Scene::indexAt(double offset) const {
    return stones.indexAtOrBelow(std::max(lowest, static_cast<std::int64_t>(std::floor(offset))));
}

std::int64_t Scene::indexNear(double offset) const {
    const std::int64_t below = indexAt(offset);
    return 2 * (offset - stones.offset(below)) > stones.gapBefore(below + 1) ? below + 1 : below;
}

bool Scene::starred(std::int64_t offset) const {
    return losers && std::ranges::binary_search(*losers, offset);
}

std::optional<std::int64_t> Scene::winningStone() const {
    if (!losers) return hint;
    const auto next = std::ranges::upper_bound(*losers, counter());
    return next != losers->end() && reachable(*next) ? std::optional(*next) : std::nullopt;
}

double Scene::naturalSpan() const {
    // Where the gaps are nearly as wide as the longest hop, a few hops would show too few stones.
    return std::max({2.2 * n, 20.0, 10.0 * stones.gapBefore(0)});
}

QRectF Scene::world() const {
    const double span = naturalSpan();
    const double left = std::max(-kShareBehind * span, lowest - span / 20);
    return {QPointF(left, 0), QPointF(std::max(left + span, farthest + (1 - kShareBehind) * span), 1)};
}

QRectF Scene::inSight() const {
    const double overhang = 20 * naturalSpan();
    return world().adjusted(-overhang, 0, overhang, 0);
}

std::shared_ptr<const std::vector<std::int64_t>> Scene::findLosers(double until,
                                                                   const RunContext& context) const {
    return std::make_shared<const std::vector<std::int64_t>>(
        losingOffsets(n, stones, indexAt(inSight().left()), indexAt(until), context));
}

void Scene::magnifyWithin(const QRectF& seen) {
    if (magnified < seen.left() || magnified > seen.right()) magnified = std::llround(seen.center().x());
}

}  // namespace fliphop::hopping
