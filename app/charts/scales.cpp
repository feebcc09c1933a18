#include "app/charts/scales.h"

#include "app/charts/ticks.h"

namespace fliphop {
namespace {

/// Room around the points, as a part of the plot.
constexpr double kTopMargin = 0.05;
constexpr double kBottomMargin = 0.025;

/// So that no difference overflows and no reciprocal does.
constexpr double kLargest = 1e307;
constexpr double kSmallest = 1e-300;

double boundedReal(const Fraction& value) {
    return std::clamp(toReal(value), -kLargest, kLargest);
}

/// Each multiple of a power of ten, or where those would crowd, each power.
template <class Place>
std::vector<double> minorTicks(const Bend& bend, double low, double high, int mostTicks, Place place) {
    const double decades = bend(high) - bend(low);
    const int factors = decades <= 1.6 * mostTicks ? 9 : decades <= 8 * mostTicks ? 1 : 0;
    std::vector<double> places;
    for (int power = bend.leastPower(); std::pow(10.0, power) <= std::max(high, -low); ++power)
        for (int factor = -factors; factor <= factors; ++factor)
            if (const double value = factor * std::pow(10.0, power);
                factor != 0 && value >= low && value <= high)
                places.push_back(place(value));
    return places;
}

/// `place` takes a value above the anchor.
template <class Place>
Axis axisOf(const ValueRange& range, const std::optional<Bend>& bend, int mostTicks, Place place) {
    std::vector<Tick> ticks;
    Axis axis = {.logarithmic = bend.has_value()};
    if (bend) ticks = logTicks(range.low, range.high, mostTicks, bend->leastPower());
    if (bend && !ticks.empty())
        axis.minorTicks =
            minorTicks(*bend, boundedReal(range.low), boundedReal(range.high), mostTicks, place);
    if (ticks.empty()) ticks = evenTicks(range.low, range.high, mostTicks, range.whole);
    if (range.anchor != nullptr)
        axis.origin = Message("counted from %1", readableRound(range.anchor->digits()));
    for (const Tick& tick : ticks)
        axis.labels.push_back({std::clamp(place(tick.value), 0.0, 1.0),
                               (range.anchor != nullptr && tick.value >= 0 ? "+" : "") + tick.label});
    return axis;
}

}  // namespace

bool worthBending(const Fraction& low, const Fraction& high) {
    return 1000 * (high - low) > abs(high);
}

Bend::Bend(double leastSize, double greatestSize)
    : m_leastPower(std::floor(std::log10(std::max(leastSize, kSmallest)))),
      m_unit(std::pow(10.0, m_leastPower)),
      m_zeroGap(std::max(0.6, (std::log10(std::max(greatestSize, m_unit)) - m_leastPower) / 6)) {}

double Bend::inverse(double bent) const {
    const double size = std::abs(bent);
    return size <= m_zeroGap
               ? bent / m_zeroGap * m_unit
               : std::copysign(std::min(kLargest, std::pow(10.0, size - m_zeroGap + m_leastPower)), bent);
}

Axis XScale::axis(const Series& series, int mostTicks) const {
    const std::optional<Bins>& bins = series.chart().bins;
    const auto xAt = [&](double place) -> Fraction {
        return series.xOrigin() + series.xUnit() * positionAt(place);
    };
    ValueRange range = {.low = xAt(0),
                        .high = xAt(1),
                        .whole = !bins || (!bins->real && xAt(1) - xAt(0) > 1),
                        .anchor = series.xAnchor().isZero() ? nullptr : &series.xAnchor()};
    if (!bins && series.xAnchor().isZero()) range.low = std::max<Fraction>(range.low, 0);
    return axisOf(range, warp.bend, mostTicks, [&](const Fraction& x) {
        return placeOf(toReal((x - series.xOrigin()) / series.xUnit()));
    });
}

YScale::YScale(ValueRange range, bool logarithmic) : m_range(std::move(range)) {
    Fraction& low = m_range.low;
    Fraction& high = m_range.high;
    const bool anchored = m_range.anchor != nullptr;
    if (!anchored && !m_range.fixedLow && low > 0 && (m_range.fromZero || (!logarithmic && 4 * low <= high)))
        low = 0;
    if (!anchored && !m_range.fixedHigh && high < 0 && m_range.fromZero) high = 0;
    if (high - low < kSmallest) {
        const Fraction middle = m_range.fixedHigh ? high : low;
        const Fraction room = m_range.whole || abs(middle) < kSmallest ? Fraction(1) : abs(middle) / 10;
        high = middle + (m_range.fixedHigh && !m_range.fixedLow ? 0 : room);
        low = middle - (m_range.fixedLow || (middle == 0 && high != 0) ? 0 : room);
    }
    if (logarithmic && !anchored && worthBending(low, high)) {
        double least = m_range.leastSize;
        for (const Fraction& end : {low, high})
            if (end != 0) least = std::min(least, std::abs(boundedReal(end)));
        m_bend.emplace(least, std::max(boundedReal(-low), boundedReal(high)));
        // The axis goes on to the next power of ten, so that its top has a label.
        if (!m_range.fixedHigh && high > 0 && high > 10 * low) {
            const Fraction power = powerOfTen(std::ceil(std::log10(boundedReal(high))));
            high = std::max(high, power);
        }
    } else {
        m_origin = low;
    }
    m_realOrigin = boundedReal(m_origin);
    if (abs(m_origin) < 1e36) m_wholeOrigin = toSignedWide(floorOf(m_origin));
    m_restOfOrigin = abs(m_origin) < 1e36 ? toReal(m_origin - floorOf(m_origin)) : m_realOrigin;

    const auto heightOf = [&](const Fraction& value) {
        const double above = boundedReal(value - m_origin);
        return m_bend ? (*m_bend)(above) : above;
    };
    const double span = heightOf(high) - heightOf(low);
    m_bottom =
        heightOf(low) - (m_range.fixedLow || (m_range.fromZero && low == 0) ? 0 : kBottomMargin * span);
    m_perUnit = 1 / (heightOf(high) + (m_range.fixedHigh ? 0 : (m_bend ? kBottomMargin : kTopMargin) * span) -
                     m_bottom);
}

double YScale::placeOfValue(const Fraction& value) const {
    return placeAbove(boundedReal(
        (m_range.anchor != nullptr ? Fraction(value - m_range.anchor->value()) : value) - m_origin));
}

Axis YScale::axis(int mostTicks) const {
    // The margins may hold ticks too. At a fixed end, they take in the round number that a real only nearly
    // is.
    ValueRange ticked = m_range;
    const Fraction span = m_range.high - m_range.low;
    const auto slack = [&](const Fraction& end) -> Fraction {
        return std::min<Fraction>(span, abs(end)) * 1e-9;
    };
    ticked.high += m_range.fixedHigh || m_bend ? slack(m_range.high) : span * (kTopMargin * 0.8);
    ticked.low -=
        m_range.fixedLow || m_bend || m_range.low == 0 ? slack(m_range.low) : span * (kBottomMargin * 0.8);
    return axisOf(ticked, m_bend, mostTicks,
                  [&](const Fraction& value) { return placeAbove(boundedReal(value - m_origin)); });
}

}  // namespace fliphop
