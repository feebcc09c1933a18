#include "solver/series/selection.h"

#include <algorithm>
#include <cmath>

namespace fliphop {
namespace {

/// `wanted` is asked once of each point, in order.
template <class Wanted>
void keep(Points& points, Wanted wanted) {
    Points kept = {.firstX = points.firstX,
                   .values = NumberColumn({}, points.values.base()),
                   .formerSize = points.span()};
    for (std::size_t point = 0, size = points.size(); point < size; ++point) {
        if (!wanted(point)) continue;
        kept.steps.push_back(points.step(point));
        if (points.values.size() != 0) kept.values.push(points.values.offset(point));
        if (points.isReal()) kept.heights.push_back(points.heights[point]);
    }
    points = std::move(kept);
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
    if (!std::ranges::all_of(points.heights, finite))
        keep(points, [&](std::size_t point) { return finite(points.heights[point]); });
    return before - points.size();
}

void keepEqual(Points& points, const Fraction& value) {
    points.withKeys([&](auto key) {
        const auto wanted = keyOf<decltype(key(0))>(points, value);
        keep(points, [&](std::size_t point) { return key(point) == wanted; });
    });
}

void keepRecords(Points& points, std::optional<Fraction>& record) {
    points.withKeys([&](auto key) {
        std::optional<decltype(key(0))> highest;
        if (record) highest = keyOf<decltype(key(0))>(points, *record);
        keep(points, [&](std::size_t point) {
            const bool higher = key(point) > highest;
            if (higher) highest = key(point);
            return higher;
        });
    });
    if (points.size() != 0) record = points.y(points.size() - 1);
}

}  // namespace fliphop
