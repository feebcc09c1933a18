#pragma once

#include "app/charts/chart_scene.h"

namespace fliphop {

inline ChartPtr sampleChart(Points points, Chart::Style style) {
    return std::make_shared<const Chart>(Chart{.title = Message("A <b>sample</b> & more"),
                                               .parameters = Message("x < 5"),
                                               .xName = Message("x"),
                                               .yName = Message("y"),
                                               .xTitle = Message("Across"),
                                               .yTitle = Message("Up"),
                                               .style = style,
                                               .points = std::move(points)});
}

inline ChartScene wholeScene(const ChartDataPtr& data, const ChartChoices& look = {}) {
    return {data, ChartScene{data, {}, look}.whole(), look};
}

inline ChartScene wholeScene(const std::vector<ChartPtr>& charts, const ChartChoices& look = {}) {
    return wholeScene(std::make_shared<const ChartData>(dataOf(charts, look, RunContext())), look);
}

/// The whole of a made-up series, whose point i is (firstX + i, base + values[i]).
inline ChartScene sampleScene(std::vector<std::uint64_t> values, Chart::Style style = Chart::Style::Line,
                              const Integer& base = 0, const Integer& firstX = 0) {
    return wholeScene({sampleChart({firstX, NumberColumn(std::move(values), base)}, style)});
}

}  // namespace fliphop
