#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string>
#include <vector>

#include "app/charts/series.h"

namespace fliphop {

/// An axis, ready to draw. Places run from 0 at the left or bottom of the plot to 1.
struct Axis {
    struct Label {
        double place = 0;
        std::string text;
        bool operator==(const Label&) const = default;
    };

    Message title = {};
    Message origin = {};  ///< "counted from 10³⁰" when the labels are, else empty.
    std::vector<Label> labels = {};
    std::vector<double> minorTicks = {};
    bool logarithmic = false;
};

/// A logarithm that gives zero a place: it is linear between the least power of ten that matters and its
/// negative.
class Bend {
public:
    Bend() = default;
    /// For values whose sizes, zero apart, lie between these two.
    Bend(double leastSize, double greatestSize);

    int leastPower() const { return m_leastPower; }

    double operator()(double value) const {
        const double size = std::abs(value);
        return size <= m_unit
                   ? value / m_unit * m_zeroGap
                   : std::copysign(m_zeroGap + std::log(size) * std::numbers::log10e - m_leastPower, value);
    }
    double inverse(double bent) const;

private:
    int m_leastPower = 0;
    double m_unit = 1;
    double m_zeroGap = 1;  ///< From 0 to the unit, in decades.
};

/// Where a series' positions lie in the world that a chart zooms and pans over.
struct Warp {
    double shift = 0;
    double scale = 1;
    /// On a logarithmic axis those two give x, which is then bent and stretched.
    std::optional<Bend> bend = {};
    double stretch = 1;

    double worldOf(double position) const {
        const double straight = shift + scale * position;
        return bend ? stretch * (*bend)(straight) : straight;
    }
    double positionAt(double world) const {
        return ((bend ? bend->inverse(world / stretch) : world) - shift) / scale;
    }
};

/// The stretch of the world that is in view, as one series meets it.
struct XScale {
    double left = -0.5;
    double right = 0.5;
    Warp warp = {};

    double width() const { return right - left; }
    double placeOf(double position) const { return (warp.worldOf(position) - left) / width(); }
    double positionAt(double place) const { return warp.positionAt(left + place * width()); }

    /// The points in view are begin() up to but not including end().
    std::size_t begin(const Series& series) const { return series.firstFrom(positionAt(0)); }
    std::size_t end(const Series& series) const { return series.firstFrom(std::floor(positionAt(1)) + 1); }

    Axis axis(const Series& series, int mostTicks) const;
};

/// The values that a scale is to hold, above their anchor.
struct ValueRange {
    Fraction low = 0;
    Fraction high = 0;
    bool whole = true;
    double leastSize = 1;
    bool fromZero = false;  ///< As bars need.
    /// An end that is fixed is that of the axis, and gets no margin.
    bool fixedLow = false;
    bool fixedHigh = false;
    const Anchor* anchor = nullptr;  ///< Null for zero.
};

/// Values stay exact until the least of them has been taken off, so neighbours far above 2^53 still differ.
class YScale {
public:
    YScale(ValueRange range, bool logarithmic);

    double placeOf(const Series& series, std::size_t point) const {
        if (series.points().isReal()) return placeOfReal(series.realAbove(point));
        const SignedWide above = series.wholeAbove(point) - m_wholeOrigin;
        const auto narrow = static_cast<std::int64_t>(above);
        return placeAbove((narrow == above ? static_cast<double>(narrow) : static_cast<double>(above)) -
                          m_restOfOrigin);
    }
    double placeOfReal(double aboveAnchor) const { return placeAbove(aboveAnchor - m_realOrigin); }
    /// Any value: it may lie far outside the plot.
    double placeOfValue(const Fraction& value) const;

    /// Whether a value lies where a logarithmic scale turns linear to reach zero.
    bool nearZero(double value) const {
        return m_bend && std::abs(value) < std::pow(10.0, m_bend->leastPower());
    }

    const ValueRange& range() const { return m_range; }
    Axis axis(int mostTicks) const;

private:
    double placeAbove(double height) const {
        // Near enough that any pixel can be worked out from it.
        constexpr double kFarthest = 1e4;
        return std::clamp(((m_bend ? (*m_bend)(height) : height) - m_bottom) * m_perUnit, -kFarthest,
                          kFarthest);
    }

    ValueRange m_range;
    std::optional<Bend> m_bend;
    Fraction m_origin;  ///< The low end on a linear scale, else zero. The next three are the same, for speed.
    double m_realOrigin = 0;
    SignedWide m_wholeOrigin = 0;
    double m_restOfOrigin = 0;
    double m_bottom = 0;
    double m_perUnit = 1;
};

/// Whether any pixel would tell a logarithmic scale from a linear one. If not, logarithms would only lose
/// digits.
bool worthBending(const Fraction& low, const Fraction& high);

}  // namespace fliphop
