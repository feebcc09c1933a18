#pragma once

#include <vector>

#include "app/charts/plot.h"

namespace fliphop {

/// The points that fall in one column of pixels.
struct PixelColumn {
    int column = 0;
    std::size_t first = 0;
    std::size_t last = 0;
    Extremes extremes;
};

/// Deals the points in view out to `columns` columns, leaving out the empty ones. Every point counts, so no
/// spike is lost, and the time depends on the columns alone.
std::vector<PixelColumn> reduceToColumns(const Series& series, const XScale& view, int columns);

/// The point in view that is drawn nearest to a pixel, of those near its column.
std::optional<std::size_t> nearestPoint(const Plot& plot, QPointF pixel);

/// How far a pixel is from a point, or from its bar.
double distanceTo(const Plot& plot, std::size_t point, QPointF pixel);

}  // namespace fliphop
