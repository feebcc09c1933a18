#pragma once

#include <QMarginsF>

#include <memory>
#include <optional>

#include "app/charts/plot.h"
#include "solver/check/check.h"
#include "solver/core/chart_choices.h"

namespace fliphop {

/// How a series is drawn, once every choice is settled.
struct ChartLook {
    bool logarithmic = false;
    bool records = false;
    bool zeros = false;
};

/// All that a chart shows. It is a value, so a picture for export keeps a copy.
struct ChartScene {
    SeriesPtr series;
    XScale view;
    ChartLook look;
    std::shared_ptr<const Findings> findings;  ///< Those of a check, or null.

    Plot plotIn(const QRectF& area) const {
        return {*series, view, YScale(*series, view, look.logarithmic), area};
    }
};

/// Unless a scale is chosen, it is the one that suits the series.
ChartLook lookOf(const ChartChoices& choices, const Series& series);

/// Empty when the zoom holds none of the points.
std::optional<XScale> viewOf(const ChartChoices& choices, const Series& series);

constexpr int kLabelPixels = 13;
/// How far the last label may reach past the right margin.
constexpr double kLabelOverhang = 12;

/// Each has as many ticks as fit.
Axis horizontalAxis(const Plot& plot);
Axis verticalAxis(const Plot& plot);

/// The room that the axes' labels and titles need around a plot.
QMarginsF marginsFor(const Axis& vertical);

}  // namespace fliphop
