#pragma once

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

    Message title;
    Message origin;  ///< "counted from 10³⁰" when the labels are, else empty.
    std::vector<Label> labels;
    bool operator==(const Axis&) const = default;
};

/// The stretch of a series that is in view, measured in points: point i stands at i.
struct XScale {
    double left = -0.5;
    double right = 0.5;

    /// All the points, with a margin.
    static XScale whole(const Series& series);

    double width() const { return right - left; }
    double placeOf(double point) const { return (point - left) / width(); }
    double pointAt(double place) const { return left + place * width(); }

    /// The points in view are begin() up to but not including end(). There is at least one.
    std::size_t begin(const Series& series) const;
    std::size_t end(const Series& series) const;

    Axis axis(const Series& series, int mostTicks) const;

    bool operator==(const XScale&) const = default;
};

/// Fits the heights of the points in view. Values stay exact until the least of them has been taken off, so
/// neighbours far above 2^53 still differ. The logarithmic scale is linear between −1 and 1, so zero has a
/// place.
class YScale {
public:
    YScale(const Series& series, const XScale& view, bool logarithmic);

    double placeOf(std::size_t point) const { return placeAbove(aboveOrigin(point)); }

    /// Any height: it may lie far outside the plot.
    double placeOfValue(const Integer& value) const;

    Axis axis(int mostTicks) const;

private:
    double aboveOrigin(std::size_t point) const {
        if (m_series.drawsHeights()) return m_series.chart().heights[point] - m_realOrigin;
        return static_cast<double>(static_cast<__int128_t>(m_series.y().aboveAnchor(point) - m_wideOrigin));
    }
    double placeAbove(double height) const {
        return ((m_logarithmic ? bent(height) : height) - m_bottom) * m_perUnit;
    }
    double bent(double height) const;

    const Series& m_series;
    bool m_logarithmic;
    bool m_anchored;
    Integer m_low;  ///< The whole numbers at the ends of the axis, above the anchor.
    Integer m_high;
    Integer m_origin;  ///< m_low on a linear scale, else zero. It is kept in three types.
    Wide m_wideOrigin = 0;
    double m_realOrigin = 0;
    double m_zeroGap = 1;  ///< From 0 to 1, in decades.
    double m_bottom = 0;
    double m_perUnit = 1;
};

}  // namespace fliphop
