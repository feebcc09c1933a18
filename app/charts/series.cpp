#include "app/charts/series.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "solver/core/parallel.h"

namespace fliphop {
namespace {

constexpr std::size_t kBlock = 16;

/// The extremes of each block of points. The last block may be short.
template <class Height>
std::vector<Extremes> blockExtremes(std::size_t size, Height height, const RunContext& context) {
    constexpr std::size_t kPointsPerTask = kBlock << 13;
    std::vector<Extremes> blocks((size + kBlock - 1) / kBlock);
    parallelFor(context, (size + kPointsPerTask - 1) / kPointsPerTask, [&](std::size_t task, unsigned) {
        const std::size_t end = std::min(size, (task + 1) * kPointsPerTask);
        for (std::uint32_t begin = task * kPointsPerTask; begin < end; begin += kBlock) {
            Extremes block = {begin, begin};
            auto lowest = height(begin);
            auto highest = lowest;
            for (std::uint32_t point = begin + 1; point < std::min(begin + kBlock, end); ++point) {
                const auto here = height(point);
                block = {here < lowest ? point : block.lowest, here > highest ? point : block.highest};
                lowest = std::min(lowest, here);
                highest = std::max(highest, here);
            }
            blocks[begin / kBlock] = block;
        }
        context.advance(static_cast<double>(end) / size);
    });
    return blocks;
}

template <class Key>
void widen(Extremes& extremes, Extremes more, Key key) {
    if (key(more.lowest) < key(extremes.lowest)) extremes.lowest = more.lowest;
    if (key(extremes.highest) < key(more.highest)) extremes.highest = more.highest;
}

}  // namespace

Series::Series(ChartPtr chart, const Series* first, const RunContext& context)
    : m_chart(std::move(chart)), m_size(points().size()), m_records(m_size), m_zeros(m_size), m_ties(m_size) {
    points().withKeys([&](auto key) { index(key, context); });
    placeOnAxes(first);
    if (!points().isReal()) return;
    double least = HUGE_VAL;
    for (const double height : points().heights)
        least = std::min(least, height == 0 ? HUGE_VAL : std::abs(height));
    if (least != HUGE_VAL) m_leastSize = least;
}

template <class Key>
void Series::index(Key key, const RunContext& context) {
    std::vector<Extremes> level = blockExtremes(m_size, key, context);
    Extremes whole;
    for (const Extremes block : level) widen(whole, block, key);
    const bool hasZeros = points().isReal() || points().values.base() == 0;
    const auto top = key(whole.highest);
    auto record = key(0);
    m_records.insert(0);
    for (std::size_t block = 0; block < level.size(); ++block) {
        const auto highest = key(level[block].highest);
        if (highest <= record && highest < top && (key(level[block].lowest) > 0 || highest < 0)) continue;
        context.checkpoint();
        for (std::size_t point = block * kBlock; point < std::min((block + 1) * kBlock, m_size); ++point) {
            const auto here = key(point);
            if (here == 0 && hasZeros) m_zeros.insert(point);
            if (here == top) m_ties.insert(point);
            if (here <= record) continue;
            record = here;
            m_records.insert(point);
        }
    }
    level.resize(m_size / kBlock);
    while (!level.empty()) {
        context.checkpoint();
        std::vector<Extremes> pairs(level.size() / 2);
        for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
            pairs[pair] = level[2 * pair];
            widen(pairs[pair], level[2 * pair + 1], key);
        }
        m_levels.push_back(std::exchange(level, std::move(pairs)));
    }
}

void Series::placeOnAxes(const Series* first) {
    Fraction origin = points().firstX;
    if (const std::optional<Bins>& bins = chart().bins) {
        if (bins->low != bins->high) m_xUnit = bins->edge(1) - bins->low;
        origin = (bins->low + bins->edge(1)) / 2;
    }
    const Extremes whole = extremes(0, m_size);
    constexpr double kLargestDrawn = 1e300;
    const bool realBins = chart().bins && chart().bins->real;
    if ((points().isReal() &&
         std::max(points().heights[whole.highest], -points().heights[whole.lowest]) > kLargestDrawn) ||
        (realBins && std::max<Fraction>(chart().bins->high, -chart().bins->low) > kLargestDrawn))
        throw InputError(Message("the formula's values are too large to draw: the limit is 10^300"), "y");
    const auto anchor = [](bool real, const Fraction& least, const Fraction& greatest) {
        return real ? std::make_shared<const Anchor>(0, 0) : std::make_shared<const Anchor>(least, greatest);
    };
    m_xAnchor = first != nullptr ? first->m_xAnchor
                                 : anchor(realBins, origin, origin + m_xUnit * (points().span() - 1));
    m_yAnchor = first != nullptr
                    ? first->m_yAnchor
                    : anchor(points().isReal(), points().y(whole.lowest), points().y(whole.highest));
    m_xOrigin = origin - m_xAnchor->value();
    const Integer shift = (points().isReal() ? Integer(0) : points().values.base()) - m_yAnchor->value();
    m_yShift = toSignedWide(shift);
    m_realShift = toReal(shift);
    // Any farther, and a double would not tell neighbouring points apart.
    constexpr double kFarthest = 1e14;
    constexpr double kHighest = 1e36;
    if (first != nullptr &&
        (abs(m_xOrigin - first->m_xOrigin) > kFarthest * std::min(m_xUnit, first->m_xUnit) ||
         std::abs(m_realShift) > kHighest))
        throw InputError(Message("the series lie too far apart to share their axes"), "with");
}

Extremes Series::extremes(std::size_t begin, std::size_t end) const {
    return points().withKeys([&](auto key) {
        const auto single = [](std::uint32_t point) { return Extremes{point, point}; };
        Extremes found = single(begin);
        auto lowest = key(begin);
        auto highest = lowest;
        // With no branch on a key, the cache misses of all these overlap.
        const auto take = [&](Extremes more) {
            const auto low = key(more.lowest);
            const auto high = key(more.highest);
            found = {low < lowest ? more.lowest : found.lowest,
                     high > highest ? more.highest : found.highest};
            lowest = std::min(lowest, low);
            highest = std::max(highest, high);
        };
        while (begin < end && begin % kBlock != 0) take(single(begin++));
        while (begin < end && end % kBlock != 0) take(single(--end));
        begin /= kBlock;
        end /= kBlock;
        for (auto level = m_levels.begin(); begin < end; ++level, begin /= 2, end /= 2) {
            if (begin % 2 != 0) take((*level)[begin++]);
            if (end % 2 != 0) take((*level)[--end]);
        }
        return found;
    });
}

Fraction Series::above(std::size_t point) const {
    if (points().isReal()) return realAbove(point);
    const SignedWide whole = wholeAbove(point);
    return whole < 0 ? Integer(-toInteger(-whole)) : toInteger(whole);
}

std::size_t Series::firstFrom(double position) const {
    const auto step = static_cast<std::size_t>(std::clamp<double>(std::ceil(position), 0, points().span()));
    const std::vector<std::uint32_t>& steps = points().steps;
    return steps.empty() ? step : std::ranges::lower_bound(steps, step) - steps.begin();
}

std::optional<std::size_t> Series::pointAt(const Integer& x) const {
    const double position = toReal(Integer(x - points().firstX));
    const std::size_t point = firstFrom(position);
    return point < m_size && points().step(point) == position ? std::optional(point) : std::nullopt;
}

}  // namespace fliphop
