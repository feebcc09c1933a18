#include "app/charts/scales.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "app/charts/ticks.h"

namespace fliphop {
namespace {

/// Room around the points, as a part of the plot.
constexpr double kSideMargin = 0.012;
constexpr double kTopMargin = 0.05;
constexpr double kBottomMargin = 0.025;

template <class Place>
Axis axisOf(Message title, const std::vector<Tick>& ticks, const ExactColumn* anchored, Place place) {
    Axis axis = {
        std::move(title),
        anchored != nullptr ? Message("counted from %1", readableRound(anchored->anchorDigits())) : Message(),
        {}};
    for (const Tick& tick : ticks)
        axis.labels.push_back(
            {place(tick.value), (anchored != nullptr && tick.value >= 0 ? "+" : "") + tick.label});
    std::erase_if(axis.labels, [](const Axis::Label& label) { return label.place > 1; });
    return axis;
}

/// get_d() is undefined beyond the range of a double.
double boundedReal(const Integer& value) {
    constexpr std::size_t kMostBits = 1000;
    return mpz_sizeinbase(value.get_mpz_t(), 2) > kMostBits ? std::ldexp(sgn(value), kMostBits)
                                                            : value.get_d();
}

}  // namespace

XScale XScale::whole(const Series& series) {
    const double margin = std::max(0.6, kSideMargin * series.size());
    return {-margin, series.size() - 1 + margin};
}

std::size_t XScale::begin(const Series& series) const {
    return static_cast<std::size_t>(std::clamp(std::ceil(left), 0.0, series.size() - 1.0));
}

std::size_t XScale::end(const Series& series) const {
    return static_cast<std::size_t>(
        std::clamp(std::floor(right) + 1, begin(series) + 1.0, 1.0 * series.size()));
}

Axis XScale::axis(const Series& series, int mostTicks) const {
    const Integer first = toInteger(series.x().aboveAnchor(0));
    const Integer low = std::max<Integer>(0, first + std::ceil(left));
    return axisOf(series.chart().xTitle, wholeTicks(low, first + Integer(std::floor(right)), mostTicks),
                  series.x().anchor() != 0 ? &series.x() : nullptr,
                  [&](const Integer& value) { return placeOf(Integer(value - first).get_d()); });
}

YScale::YScale(const Series& series, const XScale& view, bool logarithmic)
    : m_series(series), m_anchored(!series.drawsHeights() && series.y().anchor() != 0) {
    const Extremes extremes = series.extremes(view.begin(series), view.end(series));
    if (series.drawsHeights()) {
        m_low = std::floor(series.chart().heights[extremes.lowest]);
        m_high = std::ceil(series.chart().heights[extremes.highest]);
    } else {
        m_low = toInteger(series.y().aboveAnchor(extremes.lowest));
        m_high = toInteger(series.y().aboveAnchor(extremes.highest));
    }
    if (const std::optional<PairedBars>& paired = series.chart().paired)
        m_high = std::max<Integer>(m_high, *std::max_element(paired->values.begin() + view.begin(series),
                                                             paired->values.begin() + view.end(series)));
    const bool bars = series.chart().style == Chart::Style::Bars;
    if (!m_anchored && m_low > 0 && (bars || (!logarithmic && 4 * m_low <= m_high))) m_low = 0;
    if (m_low == m_high) {
        ++m_high;
        if (m_low != 0) --m_low;
    }
    // Over so narrow a range no pixel tells the two scales apart, and logarithms would lose digits.
    m_logarithmic = logarithmic && !m_anchored && 1000 * (m_high - m_low) > abs(m_high);
    if (!m_logarithmic) m_origin = m_low;
    m_realOrigin = m_origin.get_d();
    if (!series.drawsHeights()) m_wideOrigin = toWide(m_origin);

    double low = Integer(m_low - m_origin).get_d();
    double high = Integer(m_high - m_origin).get_d();
    if (m_logarithmic) {
        m_zeroGap = std::max(0.3, std::log10(std::max(-low, high)) / 12);
        low = bent(low);
        high = bent(high);
    }
    m_bottom = low - (bars && m_low == 0 ? 0 : kBottomMargin * (high - low));
    m_perUnit = 1 / (high + kTopMargin * (high - low) - m_bottom);
}

double YScale::bent(double height) const {
    const double size = std::abs(height);
    return size <= 1 ? height * m_zeroGap
                     : std::copysign(m_zeroGap + std::log(size) * std::numbers::log10e, height);
}

double YScale::placeOfValue(const Integer& value) const {
    return placeAbove(boundedReal((m_anchored ? Integer(value - m_series.y().anchor()) : value) - m_origin));
}

Axis YScale::axis(int mostTicks) const {
    // The margin above the highest point may hold a tick too.
    const Integer high = m_high + Integer(Integer(m_high - m_low).get_d() * kTopMargin * 0.8);
    const Message& title = m_series.chart().yTitle;
    return axisOf(m_logarithmic ? Message("%1 (log scale)", title) : title,
                  (m_logarithmic ? logTicks : wholeTicks)(m_low, high, mostTicks),
                  m_anchored ? &m_series.y() : nullptr,
                  [&](const Integer& value) { return placeAbove(Integer(value - m_origin).get_d()); });
}

}  // namespace fliphop
