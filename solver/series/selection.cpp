#include "solver/series/selection.h"

#include <algorithm>
#include <cmath>

namespace fliphop {
namespace {

/// `wanted` is asked once of each point, in order.
template <class Wanted>
Points select(const Points& points, Wanted wanted) {
    Points kept = {.firstX = points.firstX,
                   .values = NumberColumn({}, points.values.base()),
                   .formerSize = points.span()};
    for (std::size_t point = 0, size = points.size(); point < size; ++point) {
        if (!wanted(point)) continue;
        kept.steps.push_back(points.step(point));
        points.isReal() ? kept.heights.push_back(points.heights[point])
                        : kept.values.push(points.values.offset(point));
    }
    return kept;
}

/// The key, in the sense of Points::withKeys, that a point of this value would have.
template <class Key>
Key keyOf(const Points& points, const Fraction& value) {
    if constexpr (std::is_same_v<Key, double>)
        return value.get_d();
    else
        return toSignedWide(value.get_num() - points.values.base());
}

}  // namespace

std::size_t keepFinite(Points& points) {
    const auto finite = [](double height) { return std::isfinite(height); };
    const std::size_t before = points.size();
    if (std::ranges::all_of(points.heights, finite)) return 0;
    // In place, as nearly all are likely to stay.
    points.formerSize = before;
    points.steps.resize(before);
    std::size_t kept = 0;
    for (std::size_t point = 0; point < before; ++point) {
        const double height = points.heights[kept] = points.heights[point];
        points.steps[kept] = point;
        kept += finite(height) ? 1 : 0;
    }
    points.heights.resize(kept);
    points.steps.resize(kept);
    return before - kept;
}

Points pointsEqualTo(const Points& points, const Fraction& value) {
    return points.withKeys([&](auto key) {
        const auto wanted = keyOf<decltype(key(0))>(points, value);
        return select(points, [&](std::size_t point) { return key(point) == wanted; });
    });
}

Points recordsOf(const Points& points, std::optional<Fraction>& record) {
    Points records = points.withKeys([&](auto key) {
        std::optional<decltype(key(0))> highest;
        if (record) highest = keyOf<decltype(key(0))>(points, *record);
        return select(points, [&](std::size_t point) {
            const bool higher = key(point) > highest;
            if (higher) highest = key(point);
            return higher;
        });
    });
    if (records.size() != 0) record = records.y(records.size() - 1);
    return records;
}

}  // namespace fliphop
