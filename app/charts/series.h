#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "app/charts/anchor.h"
#include "app/charts/point_set.h"
#include "solver/series/listing.h"

namespace fliphop {

/// The lowest and the highest of some points.
struct Extremes {
    std::uint32_t lowest = 0;
    std::uint32_t highest = 0;
};

/// A chart's points, indexed so that any view of them is quick to draw. It never changes, so threads share
/// it. A point's position is its step: how far its x, or its bin, is from the first.
class Series {
public:
    /// Takes time in step with the points, of which there is at least one. It counts from the anchors of
    /// `first`, if there is one. Throws InputError if it lies too far from that to share its axes.
    Series(ChartPtr chart, const Series* first, const RunContext& context);

    const Chart& chart() const { return *m_chart; }
    const Points& points() const { return m_chart->points; }
    std::size_t size() const { return m_size; }
    const Anchor& xAnchor() const { return *m_xAnchor; }
    const Anchor& yAnchor() const { return *m_yAnchor; }

    /// The x at position 0, above the anchor, and from one position to the next.
    const Fraction& xOrigin() const { return m_xOrigin; }
    const Fraction& xUnit() const { return m_xUnit; }
    /// The first point at or after a position; size() if there is none.
    std::size_t firstFrom(double position) const;
    /// Whether a line goes from one point to a later one.
    bool joins(std::size_t from, std::size_t to) const {
        return !chart().hasGaps || points().step(to) - points().step(from) == to - from;
    }
    /// The point at x, if there is one.
    std::optional<std::size_t> pointAt(const Integer& x) const;

    /// A point's value above the anchor: exactly, and in the two quick types.
    Fraction above(std::size_t point) const;
    SignedWide wholeAbove(std::size_t point) const {
        return m_yShift + static_cast<SignedWide>(points().values.offset(point));
    }
    double realAbove(std::size_t point) const { return m_realShift + points().heights[point]; }
    /// The size of the value that is nearest to zero and is not zero; 1 for whole numbers.
    double leastSize() const { return m_leastSize; }

    /// Of the points from `begin` up to but not including `end`, in logarithmic time. Precondition: begin <
    /// end.
    Extremes extremes(std::size_t begin, std::size_t end) const;

    /// The points higher than all before them.
    const PointSet& records() const { return m_records; }
    const PointSet& zeros() const { return m_zeros; }
    /// The points that are as high as any.
    const PointSet& ties() const { return m_ties; }

private:
    template <class Key>
    void index(Key key, const RunContext& context);
    void placeOnAxes(const Series* first);

    ChartPtr m_chart;
    std::size_t m_size;
    std::shared_ptr<const Anchor> m_xAnchor;
    std::shared_ptr<const Anchor> m_yAnchor;
    Fraction m_xOrigin;
    Fraction m_xUnit = 1;
    SignedWide m_yShift = 0;
    double m_realShift = 0;
    double m_leastSize = 1;
    PointSet m_records;
    PointSet m_zeros;
    PointSet m_ties;
    /// Level 0 sums up each whole block of points, and each level above it pairs from the one below.
    std::vector<std::vector<Extremes>> m_levels;
};

using SeriesPtr = std::shared_ptr<const Series>;

}  // namespace fliphop
