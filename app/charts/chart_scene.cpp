#include "app/charts/chart_scene.h"

#include <algorithm>
#include <cmath>

#include "solver/series/statistics.h"

namespace fliphop {
namespace {

using Style = Chart::Style;

/// The positions of the first series at which the range of any series starts and ends.
std::pair<double, double> extentOf(const ChartData& data) {
    const Series& first = *data.series.front();
    std::pair extent(HUGE_VAL, -HUGE_VAL);
    for (const SeriesPtr& series : data.series) {
        const double shift = toReal((series->xOrigin() - first.xOrigin()) / first.xUnit());
        const double scale = toReal(series->xUnit() / first.xUnit());
        // A bin reaches to either side of its middle.
        const double half = series->chart().bins ? 0.5 : 0;
        extent = {std::min(extent.first, shift - scale * half),
                  std::max(extent.second, shift + scale * (series->points().span() - 1 + half))};
    }
    return extent;
}

Warp warpOf(const ChartScene& scene, const Series& series) {
    const Series& first = scene.first();
    const auto extent = extentOf(*scene.data);
    const Fraction low = first.xOrigin() + first.xUnit() * extent.first;
    const Fraction high = first.xOrigin() + first.xUnit() * extent.second;
    if (!scene.look.logX || !first.xAnchor().isZero() || low == high || !worthBending(low, high))
        return {toReal((series.xOrigin() - first.xOrigin()) / first.xUnit()),
                toReal(series.xUnit() / first.xUnit())};
    // The last two positions are one apart in the world, as on a linear axis, so that a zoom can part any
    // two.
    const double greatest = toReal(std::max<Fraction>(high, -low));
    const double unit = toReal(first.xUnit());
    return {toReal(series.xOrigin()), toReal(series.xUnit()), Bend(unit, greatest),
            greatest / unit * std::numbers::ln10};
}

std::optional<Style> chosenStyle(const ChartScene& scene, std::size_t index) {
    const std::optional<Style> own = scene.data->ownChoices[index].style;
    return own ? own : scene.look.style;
}

/// Bars that are too thin to tell apart would be a wall, which hides all but the highest.
Style styleOf(const ChartScene& scene, const Plot& plot) {
    constexpr double kThinnestBar = 1.5;
    const Chart& chart = plot.series.chart();
    if (const auto chosen = chosenStyle(scene, plot.index)) return *chosen;
    if (chart.style == Style::Rug && !scene.isRug()) return Style::Scatter;
    const bool wall =
        chart.style == Style::Bars && !chart.bins && !chart.paired &&
        plot.pixelsPerStep() < (plot.count == 1 ? kThinnestBar : 1.6 * kThinnestBar * plot.count);
    return wall ? Style::Scatter : chart.style;
}

ValueRange valuesInView(const ChartScene& scene, const std::vector<XScale>& views) {
    const Anchor& anchor = scene.first().yAnchor();
    ValueRange range = {.leastSize = HUGE_VAL, .anchor = anchor.isZero() ? nullptr : &anchor};
    std::vector<Fraction> values;
    // A view may fall between the points.
    for (const bool all : {false, true}) {
        for (std::size_t index = 0; index < views.size(); ++index) {
            const Series& series = *scene.data->series[index];
            const std::size_t begin = all ? 0 : views[index].begin(series);
            const std::size_t end = all ? series.size() : views[index].end(series);
            if (begin >= end) continue;
            const Extremes extremes = series.extremes(begin, end);
            values.insert(values.end(), {series.above(extremes.lowest), series.above(extremes.highest)});
            if (const std::optional<PairedBars>& paired = series.chart().paired)
                values.emplace_back(toInteger(
                    *std::max_element(paired->values.begin() + begin, paired->values.begin() + end)));
            range.whole = range.whole && !series.points().isReal();
            range.leastSize = std::min(range.leastSize, series.leastSize());
            range.fromZero =
                range.fromZero || chosenStyle(scene, index).value_or(series.chart().style) == Style::Bars;
        }
        if (!values.empty()) break;
    }
    range.fixedLow = scene.look.low.has_value();
    range.fixedHigh = scene.look.high.has_value();
    range.low = scene.look.low ? *scene.look.low - anchor.value() : std::ranges::min(values);
    range.high = scene.look.high ? *scene.look.high - anchor.value() : std::ranges::max(values);
    range.whole = range.whole && (range.high - range.low >= 1 || !(range.fixedLow || range.fixedHigh));
    return range;
}

}  // namespace

// A linear scale may press the point that the chart is about flat against the axis.
bool ChartScene::logarithmic() const {
    if (look.logarithmic) return *look.logarithmic;
    const std::optional<std::size_t> marked = first().chart().marked;
    return marked && first().above(*marked) != 0 &&
           50 * first().above(*marked) < first().above(first().extremes(0, first().size()).highest);
}

bool ChartScene::isRug() const {
    for (std::size_t index = 0; index < data->series.size(); ++index)
        if (chosenStyle(*this, index).value_or(data->series[index]->chart().style) != Style::Rug)
            return false;
    return true;
}

std::vector<Plot> ChartScene::plotsIn(const QRectF& area) const {
    std::vector<XScale> views;
    for (const SeriesPtr& series : data->series)
        views.push_back({view.left, view.right, warpOf(*this, *series)});
    const YScale y(valuesInView(*this, views), logarithmic());
    std::vector<Plot> plots;
    for (std::size_t index = 0; index < views.size(); ++index) {
        plots.push_back({*data->series[index], views[index], y, area, {}, index, views.size()});
        plots.back().style = styleOf(*this, plots.back());
    }
    return plots;
}

XScale ChartScene::whole() const {
    constexpr double kMargin = 0.015;
    const auto extent = extentOf(*data);
    const Warp warp = warpOf(*this, first());
    const double left = warp.worldOf(extent.first);
    const double right = warp.worldOf(extent.second);
    const double margin = std::max(first().chart().bins ? 0.0 : 0.6, kMargin * (right - left));
    return {left - margin, right + margin, warp};
}

std::optional<XScale> ChartScene::zoomed() const {
    if (!look.zoom) return whole();
    const auto extent = extentOf(*data);
    const auto positionOf = [&](const Fraction& x) {
        return toReal((x - first().xAnchor().value() - first().xOrigin()) / first().xUnit());
    };
    const double left = std::ceil(std::max(positionOf(look.zoom->first), extent.first));
    const double right = std::floor(std::min(positionOf(look.zoom->second), extent.second));
    if (right < left) return std::nullopt;
    const Warp warp = warpOf(*this, first());
    return XScale{std::max(warp.worldOf(left - 0.5), whole().left), warp.worldOf(right + 0.5), warp};
}

std::pair<std::string, std::string> ChartScene::ends() const {
    const auto extent = extentOf(*data);
    const auto digitsOf = [&](double position, int side) {
        const std::optional<Bins>& bins = first().chart().bins;
        return bins ? valueText(bins->edge(position + side), bins->real)
                    : first().xAnchor().digitsAbove(first().xOrigin().get_num() + Integer(position));
    };
    const double last = std::floor(extent.second);
    const double left = std::min(std::ceil(std::max(view.positionAt(0), extent.first)), last);
    return {digitsOf(left, 0), digitsOf(std::clamp(std::floor(view.positionAt(1)), left, last), 1)};
}

}  // namespace fliphop
