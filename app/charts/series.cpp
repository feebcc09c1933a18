#include "app/charts/series.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace fliphop {
namespace {

constexpr std::size_t kBlock = 16;
constexpr std::size_t kPointsPerCheckpoint = 1 << 16;

}  // namespace

Series::Series(Chart chart, const RunContext& context)
    : m_chart(std::move(chart)),
      m_size(m_chart.values.size()),
      m_x(NumberColumn::counting(m_chart.firstX, m_size), 0, m_size - 1),
      m_records(m_size),
      m_zeros(m_size) {
    const NumberColumn& values = m_chart.values;
    std::size_t least = 0;
    std::size_t greatest = 0;
    for (std::size_t point = 0; point < m_size; ++point) {
        if (point % kPointsPerCheckpoint == 0) context.advance(0.3 * point / m_size);
        if (values.offset(point) < values.offset(least)) least = point;
        if (values.offset(point) > values.offset(greatest)) greatest = point;
    }
    // No offset is as large as the stand-in for "none".
    const Wide zero = values.at(least) == 0 ? values.offset(least) : ~Wide{0};
    m_y.emplace(std::exchange(m_chart.values, {}), least, greatest);

    if (drawsHeights())
        index([&](std::size_t point) { return m_chart.heights[point]; }, 0.0, context.phase(0.3, 1));
    else
        index([&](std::size_t point) { return m_y->numbers().offset(point); }, zero, context.phase(0.3, 1));
}

template <class Height>
void Series::index(Height height, decltype(height(0)) zero, const RunContext& context) {
    std::vector<Extremes> level;
    level.reserve(m_size / kBlock);
    auto record = height(0);
    m_records.insert(0);
    for (std::uint32_t begin = 0; begin < m_size; begin += kBlock) {
        if (begin % kPointsPerCheckpoint == 0) context.advance(static_cast<double>(begin) / m_size);
        Extremes block = {begin, begin};
        for (std::uint32_t point = begin; point < std::min(begin + kBlock, m_size); ++point) {
            const auto here = height(point);
            if (here < height(block.lowest)) block.lowest = point;
            if (here > height(block.highest)) block.highest = point;
            if (here == zero) m_zeros.insert(point);
            if (here <= record) continue;
            record = here;
            m_records.insert(point);
        }
        if (begin + kBlock <= m_size) level.push_back(block);
    }
    while (!level.empty()) {
        context.checkpoint();
        std::vector<Extremes> above(level.size() / 2);
        for (std::size_t pair = 0; pair < above.size(); ++pair) {
            above[pair] = level[2 * pair];
            widen(above[pair], level[2 * pair + 1]);
        }
        m_levels.push_back(std::exchange(level, std::move(above)));
    }
}

void Series::widen(Extremes& extremes, Extremes more) const {
    const auto below = [this](std::size_t left, std::size_t right) {
        return drawsHeights() ? m_chart.heights[left] < m_chart.heights[right]
                              : m_y->numbers().offset(left) < m_y->numbers().offset(right);
    };
    if (below(more.lowest, extremes.lowest)) extremes.lowest = more.lowest;
    if (below(extremes.highest, more.highest)) extremes.highest = more.highest;
}

Extremes Series::extremes(std::size_t begin, std::size_t end) const {
    const auto single = [](std::uint32_t point) { return Extremes{point, point}; };
    Extremes found = single(begin);
    while (begin < end && begin % kBlock != 0) widen(found, single(begin++));
    while (begin < end && end % kBlock != 0) widen(found, single(--end));
    begin /= kBlock;
    end /= kBlock;
    for (auto level = m_levels.begin(); begin < end; ++level, begin /= 2, end /= 2) {
        if (begin % 2 != 0) widen(found, (*level)[begin++]);
        if (end % 2 != 0) widen(found, (*level)[--end]);
    }
    return found;
}

std::optional<std::size_t> Series::pointAt(const Integer& x) const {
    const Integer point = x - m_chart.firstX;
    if (point < 0 || point >= m_size) return std::nullopt;
    return point.get_ui();
}

}  // namespace fliphop
