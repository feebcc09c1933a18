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

}  // namespace

Series::Series(Chart chart, const RunContext& context)
    : m_chart(std::move(chart)),
      m_size(m_chart.values.size()),
      m_x(NumberColumn::counting(m_chart.firstX, m_size), 0, m_size - 1),
      m_records(m_size),
      m_zeros(m_size) {
    const NumberColumn& values = m_chart.values;
    const double share = drawsHeights() ? 0.5 : 1;
    std::vector<Extremes> blocks = blockExtremes(
        m_size, [&](std::size_t point) { return values.offset(point); }, context.phase(0, share));
    Extremes whole;
    for (const Extremes block : blocks) {
        if (values.offset(block.lowest) < values.offset(whole.lowest)) whole.lowest = block.lowest;
        if (values.offset(block.highest) > values.offset(whole.highest)) whole.highest = block.highest;
    }
    // No offset is as large as the stand-in for "none".
    const Wide zero = values.at(whole.lowest) == 0 ? values.offset(whole.lowest) : ~Wide{0};
    m_y.emplace(std::exchange(m_chart.values, {}), whole.lowest, whole.highest);

    const auto height = [&](std::size_t point) { return m_chart.heights[point]; };
    if (drawsHeights())
        index(blockExtremes(m_size, height, context.phase(share, 1)), height, 0.0, context);
    else
        index(
            std::move(blocks), [&](std::size_t point) { return m_y->numbers().offset(point); }, zero,
            context);
}

template <class Height>
void Series::index(std::vector<Extremes> level, Height height, decltype(height(0)) zero,
                   const RunContext& context) {
    auto record = height(0);
    m_records.insert(0);
    for (std::size_t block = 0; block < level.size(); ++block) {
        const auto highest = height(level[block].highest);
        if (highest <= record && (zero < height(level[block].lowest) || zero > highest)) continue;
        context.checkpoint();
        for (std::size_t point = block * kBlock; point < std::min((block + 1) * kBlock, m_size); ++point) {
            const auto here = height(point);
            if (here == zero) m_zeros.insert(point);
            if (here <= record) continue;
            record = here;
            m_records.insert(point);
        }
    }
    level.resize(m_size / kBlock);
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
