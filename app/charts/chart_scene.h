#pragma once

#include <QMarginsF>

#include <memory>
#include <optional>

#include "app/charts/plot.h"
#include "solver/check/check.h"

namespace fliphop {

/// The user's choices that change only how a series is drawn.
struct ChartChoices {
    bool logarithmic = false;
    bool records = false;
    bool zeros = false;
};

/// All that a chart shows. It is a value, so a picture for export keeps a copy.
struct ChartScene {
    SeriesPtr series;
    XScale view;
    ChartChoices choices;
    std::shared_ptr<const Findings> findings;  ///< Those of a check, or null.

    Plot plotIn(const QRectF& area) const {
        return {*series, view, YScale(*series, view, choices.logarithmic), area};
    }
};

constexpr int kLabelPixels = 13;
/// How far the last label may reach past the right margin.
constexpr double kLabelOverhang = 12;

/// Each has as many ticks as fit.
Axis horizontalAxis(const Plot& plot);
Axis verticalAxis(const Plot& plot);

/// The room that the axes' labels and titles need around a plot.
QMarginsF marginsFor(const Axis& vertical);

}  // namespace fliphop
