#include "app/charts/dense_series.h"

#include <QPaintEngine>
#include <QPainter>

#include <algorithm>
#include <bit>
#include <cmath>

#include "app/charts/reduction.h"

namespace fliphop {

bool drawsPixels(const QPainter& painter) {
    return painter.paintEngine()->type() == QPaintEngine::Raster;
}

PixelGrid::PixelGrid(const QPainter& painter, const QRectF& area) {
    constexpr double kVectorColumns = 1800;
    constexpr double kLongestSide = 8192;
    const double longest = std::max(area.width(), area.height());
    scale = std::min(
        drawsPixels(painter) ? painter.deviceTransform().m11() : std::max(2.0, kVectorColumns / longest),
        kLongestSide / longest);
    size = (area.size() * scale).toSize().expandedTo({1, 1});
}

void paintOnGrid(QPainter& painter, const QRectF& area, const QImage& image) {
    const double scale = painter.deviceTransform().m11();
    // Qt copies pixels several times as fast as it stretches them by a hair, or looks their colours up.
    if (drawsPixels(painter) && image.size() == (area.size() * scale).toSize() &&
        image.sizeInBytes() < 1 << 24)
        return painter.drawImage(
            QRectF(area.topLeft(), QSizeF(image.size()) / scale),
            image.depth() == 32 ? image : image.convertToFormat(QImage::Format_ARGB32_Premultiplied));
    painter.drawImage(area, image);
}

Band lineBand(const Plot& plot, const PixelGrid& grid) {
    Band band(grid.size);
    const auto join = [&](std::size_t from, std::size_t to) {
        if (plot.series.joins(from, to)) band.coverLine(grid.at(plot, from), grid.at(plot, to));
    };
    std::size_t previous = plot.begin() - (plot.begin() > 0 ? 1 : 0);
    for (const PixelColumn& column : reduceToColumns(plot.series, plot.x, grid.size.width())) {
        join(previous, column.first);
        band.cover(column.column, grid.at(plot, column.extremes.highest).y(),
                   grid.at(plot, column.extremes.lowest).y());
        previous = column.last;
    }
    if (plot.end() < plot.series.size()) join(previous, plot.end());
    band.thicken(0.95 * grid.scale);
    return band;
}

std::pair<double, double> barReach(const Plot& plot, double ground, double lowest, double highest) {
    constexpr double kSliver = 1.2;
    constexpr double kLane = 0.84;
    if (plot.style == Chart::Style::Rug)
        return {lowest - kLane / 2 / plot.count, highest + kLane / 2 / plot.count};
    const double low = std::min(lowest, ground);
    return {low, std::max({highest, ground, low + kSliver / plot.area.height()})};
}

Band barBand(const Plot& plot, const PixelGrid& grid) {
    Band band(grid.size);
    const double ground = plot.y.placeOfValue(0);
    const auto columnAt = [&](double position) {
        return static_cast<int>(
            std::lround(std::clamp(plot.x.placeOf(position), 0.0, 1.0) * grid.size.width()));
    };
    for (const PixelColumn& column : reduceToColumns(plot.series, plot.x, grid.size.width())) {
        const auto reach = barReach(plot, ground, plot.placeOf(column.extremes.lowest).y(),
                                    plot.placeOf(column.extremes.highest).y());
        const double step = plot.series.points().step(column.extremes.highest);
        const int half = plot.style == Chart::Style::Rug ? static_cast<int>(grid.scale / 3) : 0;
        for (int x = std::min(column.column - half, columnAt(step - 0.5));
             x < std::max(column.column + half + 1, columnAt(step + 0.5)); ++x)
            band.cover(x, (1 - reach.second) * grid.size.height(), (1 - reach.first) * grid.size.height());
    }
    return band;
}

DensityGrid densityOf(const Plot& plot, const PixelGrid& grid, std::size_t most, const RunContext& context) {
    DensityGrid density(grid.size, static_cast<int>(std::max(1.0, grid.scale / 1.5)));
    const std::vector<PixelColumn> columns = reduceToColumns(plot.series, plot.x, grid.size.width());
    const std::size_t inView = plot.end() - plot.begin();
    const std::size_t usualStride = std::bit_ceil(inView / most + 1);
    std::vector<QPointF> pixels;
    for (const PixelColumn& column : columns) {
        context.advance(static_cast<double>(column.column) / grid.size.width());
        // On a logarithmic axis the first columns have few points, and can spare none.
        const std::size_t stride =
            !plot.x.warp.bend || usualStride == 1
                ? usualStride
                : std::bit_ceil((column.last - column.first) / (most / columns.size() + 1) + 1);
        // Each block lends a few neighbours at a scrambled place, which neither beats with a regular sequence
        // nor shifts as the view pans. Pixels are gathered first, so that their cache misses overlap.
        constexpr std::size_t kNeighbours = 4;
        pixels.clear();
        for (std::size_t block = column.first / stride / kNeighbours;
             block * stride * kNeighbours <= column.last; ++block) {
            const std::size_t first =
                kNeighbours * (block * stride + ((block * block * 0x9E3779B97F4A7C15 >> 40) & (stride - 1)));
            for (std::size_t point = std::max(first, column.first);
                 point < std::min(first + kNeighbours, column.last + 1); ++point)
                pixels.push_back(grid.at(plot, point));
        }
        if (stride > 1)
            pixels.insert(pixels.end(),
                          {grid.at(plot, column.extremes.lowest), grid.at(plot, column.extremes.highest)});
        for (const QPointF& pixel : pixels)
            if (pixel.y() > -0.01 && pixel.y() < grid.size.height() + 0.01) density.add(pixel);
    }
    return density;
}

}  // namespace fliphop
