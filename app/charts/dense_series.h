#pragma once

#include "app/charts/ink.h"
#include "app/charts/plot.h"

// Series with too many points to draw one by one, reduced to pixels.

namespace fliphop {

bool drawsPixels(const QPainter& painter);

/// An area as whole pixels of the device, or as a fine grid when the device has none.
struct PixelGrid {
    PixelGrid(const QPainter& painter, const QRectF& area);

    QPointF at(const Plot& plot, std::size_t point) const {
        const QPointF place = plot.placeOf(point);
        return {place.x() * size.width(), (1 - place.y()) * size.height()};
    }

    double scale;
    QSize size;
};

/// Draws an image of the area's grid.
void paintOnGrid(QPainter& painter, const QRectF& area, const QImage& image);

Band lineBand(const Plot& plot, const PixelGrid& grid);
/// For bars, or for a rug.
Band barBand(const Plot& plot, const PixelGrid& grid);

/// Counts about `most` of the points in view, and the highest and lowest of each column of pixels.
DensityGrid densityOf(const Plot& plot, const PixelGrid& grid, std::size_t most, const RunContext& context);

/// The places between which a bar, or a rug's stroke, reaches. A bar of zero is a sliver, to tell it from
/// none.
std::pair<double, double> barReach(const Plot& plot, double ground, double lowest, double highest);

}  // namespace fliphop
