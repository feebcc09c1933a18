#include "app/charts/reduction.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace fliphop {

std::vector<PixelColumn> reduceToColumns(const Series& series, const XScale& view, int columns) {
    // Edges at multiples of a power of two fall between the series' own blocks, which makes them cheap. They
    // move by less than a quarter of a pixel.
    const std::size_t grain =
        std::bit_floor(static_cast<std::size_t>(std::max(1.0, view.width() / columns / 4)));
    const std::size_t last = view.end(series);
    std::vector<PixelColumn> reduced;
    std::size_t begin = view.begin(series);
    for (int column = 0; column < columns && begin < last; ++column) {
        const auto edge =
            static_cast<std::size_t>(std::max(0.0, std::ceil(view.pointAt((column + 1.0) / columns))));
        const std::size_t end = column + 1 == columns ? last : std::min(edge / grain * grain, last);
        if (end <= begin) continue;
        reduced.push_back({column, begin, end - 1, series.extremes(begin, end)});
        begin = end;
    }
    return reduced;
}

std::size_t nearestPoint(const Plot& plot, QPointF pixel) {
    constexpr int kReach = 8;
    constexpr std::size_t kMostSamples = 4096;
    const auto clamped = [&](double x) {
        return static_cast<std::size_t>(
            std::clamp<double>(std::round(plot.pointAt(x)), plot.begin(), plot.end() - 1));
    };
    std::size_t nearest = clamped(pixel.x());
    const auto consider = [&](std::size_t point) {
        if (distanceTo(plot, point, pixel) < distanceTo(plot, nearest, pixel)) nearest = point;
    };
    const std::size_t first = clamped(pixel.x() - kReach);
    const std::size_t last = clamped(pixel.x() + kReach);
    for (std::size_t point = first; point <= last; point += (last - first) / kMostSamples + 1)
        consider(point);
    for (int step = -kReach; step < kReach; ++step) {
        const Extremes extremes =
            plot.series.extremes(clamped(pixel.x() + step), clamped(pixel.x() + step + 1) + 1);
        consider(extremes.lowest);
        consider(extremes.highest);
    }
    return nearest;
}

double distanceTo(const Plot& plot, std::size_t point, QPointF pixel) {
    const QPointF way = pixel - plot.at(point);
    const bool besideBar = plot.series.chart().style == Chart::Style::Bars && way.y() > 0;
    return besideBar ? std::abs(way.x()) : std::hypot(way.x(), way.y());
}

}  // namespace fliphop
