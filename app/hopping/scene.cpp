#include "app/hopping/scene.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "solver/hopping/hop_position.h"
#include "solver/hopping/strategy.h"

namespace fliphop::hopping {
namespace {

/// A game with no more stones left than this is shown whole.
constexpr std::int64_t kStonesShownWhole = 20;
/// Without the flag to go to, a view stops where a double still places a stone well within a pixel.
constexpr double kFarthestOffset = 1e13;

}  // namespace

Scene::Scene(std::int32_t longestHop, const Integer& startStone)
    : n(longestHop), stones(startStone), lowest(stones.lowestInSight()) {
    if (const Integer left = lastStone(n) - startStone; left < Stones::kSight)
        end = stones.offset(toSigned(left));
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

void Scene::setMarks(Marks given) {
    marks = std::move(given);
    const Mark* hinted = findMark(marks, "hint");
    hint = hinted != nullptr ? std::optional(hinted->numbers[0]) : std::nullopt;
    for (const Mark& mark : marks)
        if (mark.kind == "star" || mark.kind == "ring" || mark.kind == "hint") magnified = mark.numbers[0];
}

Scene::Sign Scene::signAt(std::int64_t offset) const {
    Sign sign = Sign::None;
    for (const Mark& mark : marks) {
        if (mark.numbers.empty()) continue;
        if (mark.kind == "star" && mark.numbers[0] == offset) return Sign::Star;
        if ((mark.kind == "cross" && mark.numbers[0] == offset) ||
            (mark.kind == "crosses" && mark.numbers[0] < offset && offset < mark.numbers[1]))
            sign = Sign::Cross;
    }
    if (offset == hint) return Sign::Star;
    if (!showsAnalysis() || offset < losers->from || offset > losers->to) return sign;
    return std::ranges::binary_search(losers->offsets, offset) ? Sign::Star : Sign::Cross;
}

// The arrow of an explanation tells the answer, so the numbers come back with it.
std::int64_t Scene::firstHidden() const {
    const Mark* hidden = findMark(marks, "hide");
    return hidden == nullptr || findMark(marks, "span") != nullptr ? std::numeric_limits<std::int64_t>::max()
                                                                   : hidden->numbers[0];
}

std::optional<std::int64_t> Scene::winningStone() const {
    return showsAnalysis() ? winner : hint;
}

double Scene::naturalSpan() const {
    // Where the gaps are nearly as wide as the longest hop, a few hops would show too few stones.
    return std::max({2.2 * n, 20.0, 10.0 * stones.gapBefore(0)});
}

QRectF Scene::usualStretch() const {
    const auto between = [this](double from, double to) {
        const double room =
            std::max({0.06 * (to - from), 0.6 * stones.gapBefore(indexAt(to)), (14 - (to - from)) / 2});
        return QRectF(from - room, 0, to - from + 2 * room, 1);
    };
    if (const Mark* look = findMark(marks, "look")) return between(look->numbers[0], look->numbers[1]);
    if (end && indexAt(*end) <= kStonesShownWhole) return between(0, *end + n + 1);
    return {counter() - kShareBehind * naturalSpan(), 0, naturalSpan(), 1};
}

QRectF Scene::played() const {
    const double span = naturalSpan();
    const double left = std::max(-kShareBehind * span, lowest - span / 20);
    return {QPointF(left, 0), QPointF(std::max(left + span, farthest + (1 - kShareBehind) * span), 1)};
}

QRectF Scene::world() const {
    const double span = naturalSpan();
    const double left = std::max<double>(lowest, -kFarthestOffset) - span / 20;
    const double right = end ? *end + n + 1 + std::max(span / 10, (*end - left) / 30)
                             : std::min<double>(stones.offset(Stones::kSight), kFarthestOffset);
    return QRectF(QPointF(left, 0), QPointF(std::max(right, left + span), 1));
}

QRectF Scene::inSight(const QRectF& seen) const {
    // Stars are drawn only while a hop is ten pixels long.
    const double most = 400 * naturalSpan();
    const QRectF stretch = seen.width() <= most ? seen : QRectF(magnified, 0, 1, 1);
    const double overhang = 20 * naturalSpan();
    return stretch.adjusted(-overhang, 0, overhang, 0);
}

std::shared_ptr<const Losers> Scene::findLosers(const QRectF& stretch, const RunContext& context) const {
    return std::make_shared<const Losers>(
        Losers{stretch.left(), stretch.right(),
               losingOffsets(n, stones, indexAt(stretch.left()), indexAt(stretch.right()), context)});
}

void Scene::magnifyWithin(const QRectF& seen) {
    if (magnified < seen.left() || magnified > seen.right()) magnified = std::llround(seen.center().x());
}

}  // namespace fliphop::hopping
