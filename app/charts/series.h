#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "app/charts/exact_column.h"
#include "app/charts/point_set.h"
#include "solver/core/report.h"

namespace fliphop {

/// The lowest and the highest of some points.
struct Extremes {
    std::uint32_t lowest = 0;
    std::uint32_t highest = 0;
};

/// A chart's points, indexed so that any view of them is quick to draw. It never changes, so threads share
/// it.
class Series {
public:
    /// Takes time in step with the points. Precondition: there is at least one.
    Series(Chart chart, const RunContext& context);

    /// Its values have moved to y().
    const Chart& chart() const { return m_chart; }
    std::size_t size() const { return m_size; }
    const ExactColumn& x() const { return m_x; }
    const ExactColumn& y() const { return *m_y; }

    /// Whether Chart::heights are drawn in place of the values.
    bool drawsHeights() const { return !m_chart.heights.empty(); }

    /// Of the points from `begin` up to but not including `end`, in logarithmic time. Precondition: begin <
    /// end.
    Extremes extremes(std::size_t begin, std::size_t end) const;

    /// The points drawn higher than all before them.
    const PointSet& records() const { return m_records; }
    /// The points drawn at zero.
    const PointSet& zeros() const { return m_zeros; }

    /// The point at x, if the chart reaches it.
    std::optional<std::size_t> pointAt(const Integer& x) const;

private:
    template <class Height>
    void index(std::vector<Extremes> level, Height height, decltype(height(0)) zero,
               const RunContext& context);
    void widen(Extremes& extremes, Extremes more) const;

    Chart m_chart;
    std::size_t m_size;
    ExactColumn m_x;
    std::optional<ExactColumn> m_y;
    PointSet m_records;
    PointSet m_zeros;
    /// Level 0 sums up each whole block of points, and each level above it pairs from the one below.
    std::vector<std::vector<Extremes>> m_levels;
};

using SeriesPtr = std::shared_ptr<const Series>;

}  // namespace fliphop
