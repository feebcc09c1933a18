#pragma once

#include "app/charts/chart_scene.h"

namespace fliphop {

/// The whole of a made-up series, whose point i is (firstX + i, base + values[i]).
inline ChartScene sampleScene(std::vector<std::uint64_t> values, Chart::Style style = Chart::Style::Line,
                              const Integer& base = 0, const Integer& firstX = 0) {
    const auto series = std::make_shared<const Series>(
        Chart{Message("A <b>sample</b> & more"), Message("x < 5"), Message("x"), Message("y"),
              Message("Across"), Message("Up"), style, firstX, NumberColumn(std::move(values), base)},
        RunContext());
    return {series, XScale::whole(*series), {}, {}};
}

}  // namespace fliphop
