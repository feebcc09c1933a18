#include "app/charts/reduction.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace fliphop {

std::vector<PixelColumn> reduceToColumns(const Series& series, const XScale& view, int columns) {
    const std::size_t last = view.end(series);
    std::vector<PixelColumn> reduced;
    std::size_t begin = view.begin(series);
    std::size_t edge = begin;
    for (int column = 0; column < columns && begin < last; ++column) {
        const std::size_t before =
            std::exchange(edge, series.firstFrom(view.positionAt((column + 1.0) / columns)));
        // Edges at multiples of a power of two fall between the series' own blocks, which makes them cheap.
        // They move by less than a quarter of a pixel.
        const std::size_t grain =
            series.points().steps.empty() ? std::bit_floor(std::max<std::size_t>(1, (edge - before) / 4)) : 1;
        const std::size_t end = column + 1 == columns || edge >= last ? last : edge / grain * grain;
        if (end <= begin) continue;
        reduced.push_back({column, begin, end - 1, series.extremes(begin, end)});
        begin = end;
    }
    return reduced;
}

std::optional<std::size_t> nearestPoint(const Plot& plot, QPointF pixel) {
    constexpr int kReach = 8;
    constexpr std::size_t kMostSamples = 4096;
    const std::size_t begin = plot.begin();
    const std::size_t end = plot.end();
    if (begin >= end) return std::nullopt;
    const auto after = [&](double x) {
        return std::clamp(plot.series.firstFrom(plot.positionAt(x)), begin, end - 1);
    };
    std::optional<std::size_t> nearest;
    double least = HUGE_VAL;
    const auto consider = [&](std::size_t point) {
        if (const double distance = distanceTo(plot, point, pixel); distance < least) {
            least = distance;
            nearest = point;
        }
    };
    const std::size_t first = std::max(after(pixel.x() - kReach), begin + 1) - 1;
    const std::size_t last = after(pixel.x() + kReach);
    for (std::size_t point = first; point <= last; point += (last - first) / kMostSamples + 1)
        consider(point);
    for (int step = -kReach; step < kReach; ++step) {
        const Extremes extremes =
            plot.series.extremes(after(pixel.x() + step), after(pixel.x() + step + 1) + 1);
        consider(extremes.lowest);
        consider(extremes.highest);
    }
    return nearest;
}

double distanceTo(const Plot& plot, std::size_t point, QPointF pixel) {
    const QPointF way = pixel - plot.at(point);
    const bool besideBar = plot.style == Chart::Style::Rug
                               ? std::abs(way.y()) < plot.area.height() / plot.count / 2
                               : plot.style == Chart::Style::Bars && way.y() > 0 && plot.count == 1;
    if (!besideBar && !plot.shows(plot.at(point))) return HUGE_VAL;
    return besideBar ? std::abs(way.x()) : std::hypot(way.x(), way.y());
}

}  // namespace fliphop
