#include "app/charts/chart_scene.h"

#include <QFontMetricsF>

#include <algorithm>
#include <cmath>

#include "app/widgets/controls.h"
#include "app/widgets/theme.h"

namespace fliphop {
namespace {

constexpr double kRightMargin = 20;
constexpr int kMostTicks = 24;

double widthOf(const Axis::Label& label) {
    return QFontMetricsF(pictureFont(kLabelPixels)).horizontalAdvance(toQString(label.text));
}

double widestLabel(const Axis& axis) {
    double widest = 0;
    for (const Axis::Label& label : axis.labels) widest = std::max(widest, widthOf(label));
    return widest;
}

/// Whether a linear scale would press the point that the chart is about flat against the axis.
bool flattensMarkedPoint(const Series& series) {
    const std::optional<std::size_t> marked = series.chart().marked;
    const NumberColumn& values = series.y().numbers();
    return marked && values.at(*marked) != 0 &&
           50 * values.at(*marked) < values.at(series.extremes(0, series.size()).highest);
}

}  // namespace

ChartLook lookOf(const ChartChoices& choices, const Series& series) {
    return {choices.logarithmic ? *choices.logarithmic : flattensMarkedPoint(series), choices.records,
            choices.zeros};
}

std::optional<XScale> viewOf(const ChartChoices& choices, const Series& series) {
    if (!choices.zoom) return XScale::whole(series);
    const Integer first = std::max<Integer>(choices.zoom->first - series.chart().firstX, 0);
    const Integer last = std::min<Integer>(choices.zoom->second - series.chart().firstX, series.size() - 1);
    if (last < first) return std::nullopt;
    return XScale{first.get_d() - 0.5, last.get_d() + 0.5};
}

Axis horizontalAxis(const Plot& plot) {
    constexpr double kGap = 24;
    const double width = plot.area.width();
    for (int most = std::clamp(static_cast<int>(width / 64), 2, kMostTicks);; --most) {
        Axis axis = plot.x.axis(plot.series, most);
        const double spacing =
            axis.labels.size() < 2 ? width : (axis.labels[1].place - axis.labels[0].place) * width;
        if (most > 2 && spacing < widestLabel(axis) + kGap) continue;
        // A label that would be cut off at the side is better left out.
        std::erase_if(axis.labels, [&](const Axis::Label& label) {
            const double half = widthOf(label) / 2;
            return half > label.place * width + plot.area.left() ||
                   half > (1 - label.place) * width + kRightMargin + kLabelOverhang - 2;
        });
        return axis;
    }
}

Axis verticalAxis(const Plot& plot) {
    return plot.y.axis(std::clamp(static_cast<int>(plot.area.height() / 38), 3, kMostTicks));
}

QMarginsF marginsFor(const Axis& vertical) {
    return {std::ceil(widestLabel(vertical)) + 44, 22, kRightMargin, 54};
}

}  // namespace fliphop
