#include "app/charts/series_painter.h"

#include <QPaintEngine>
#include <QPainter>

#include <algorithm>
#include <bit>
#include <cmath>

#include "app/charts/ink.h"
#include "app/charts/reduction.h"
#include "app/widgets/theme.h"

namespace fliphop {
namespace {

constexpr std::size_t kMostSparsePoints = 400;
constexpr std::size_t kMostRoundDots = 1000;
constexpr std::size_t kMostVectorDots = 20'000;
constexpr std::size_t kQuickSample = 90'000;
constexpr double kLargestDot = 4.5;
constexpr double kThinnestBar = 1.2;  ///< So that a zero is told from no data.

bool drawsPixels(const QPainter& painter) {
    return painter.paintEngine()->type() == QPaintEngine::Raster;
}

void fillWith(QPainter& painter, const QColor& color) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
}

/// The plot as whole pixels of the device, or as a finer grid when the device has none.
struct Grid {
    Grid(const QPainter& painter, const QRectF& area) {
        constexpr double kVectorScale = 2;
        constexpr double kMostColumns = 8192;
        scale = std::min(drawsPixels(painter) ? painter.deviceTransform().m11() : kVectorScale,
                         kMostColumns / std::max(area.width(), area.height()));
        size = (area.size() * scale).toSize().expandedTo({1, 1});
    }

    QPointF at(const Plot& plot, std::size_t point) const {
        return {plot.x.placeOf(point) * size.width(), (1 - plot.y.placeOf(point)) * size.height()};
    }

    double scale;
    QSize size;
};

Band lineBand(const Plot& plot, const Grid& grid) {
    Band band(grid.size);
    std::size_t previous = plot.begin() - (plot.begin() > 0 ? 1 : 0);
    for (const PixelColumn& column : reduceToColumns(plot.series, plot.x, grid.size.width())) {
        band.coverLine(grid.at(plot, previous), grid.at(plot, column.first));
        band.cover(column.column, grid.at(plot, column.extremes.highest).y(),
                   grid.at(plot, column.extremes.lowest).y());
        previous = column.last;
    }
    if (plot.end() < plot.series.size()) band.coverLine(grid.at(plot, previous), grid.at(plot, plot.end()));
    band.thicken(0.95 * grid.scale);
    return band;
}

Band barBand(const Plot& plot, const Grid& grid) {
    Band band(grid.size);
    const double ground = (1 - plot.y.placeOfValue(0)) * grid.size.height();
    const double halfBar = grid.size.width() / plot.x.width() / 2;
    for (const PixelColumn& column : reduceToColumns(plot.series, plot.x, grid.size.width())) {
        QPointF top = grid.at(plot, column.extremes.highest);
        top.setY(std::min(top.y(), ground - kThinnestBar * grid.scale));
        band.cover(column.column, top.y(), ground);
        for (int x = std::lround(top.x() - halfBar); x < std::lround(top.x() + halfBar); ++x)
            band.cover(x, top.y(), ground);
    }
    return band;
}

Layer inkLayer(const Plot& plot, const Ink& ink) {
    return [area = plot.area, image = ink.image()](QPainter& painter) { painter.drawImage(area, image); };
}

Layer bandLayer(const QPainter& target, const Plot& plot, const Grid& grid, const Band& band,
                const QColor& color) {
    if (drawsPixels(target)) {
        Ink ink(grid.size, color);
        ink.fill(band);
        return inkLayer(plot, ink);
    }
    QTransform toPlot = QTransform::fromTranslate(plot.area.left(), plot.area.top());
    return [color,
            outline = toPlot.scale(1 / grid.scale, 1 / grid.scale).map(band.outline())](QPainter& painter) {
        fillWith(painter, color);
        painter.drawPolygon(outline);
    };
}

void paintBars(QPainter& painter, const Plot& plot, const QColor& color) {
    fillWith(painter, color);
    const double width = std::min(0.78 * plot.pixelsPerPoint(), 90.0);
    const double ground = plot.pixelY(plot.y.placeOfValue(0));
    for (std::size_t point = plot.begin(); point < plot.end(); ++point) {
        QPointF top = plot.at(point);
        top.setY(std::min(top.y(), ground - kThinnestBar));
        const QRectF bar = QRectF(top.x() - width / 2, top.y(), width, ground - top.y()) & plot.area;
        if (!bar.isEmpty()) painter.drawRect(bar);
    }
}

Layer dotLayer(const Plot& plot, double radius, const QColor& color) {
    return [=](QPainter& painter) {
        fillWith(painter, color);
        for (std::size_t point = plot.begin(); point < plot.end(); ++point)
            painter.drawEllipse(plot.at(point), radius, radius);
    };
}

Layer cloudLayer(const Plot& plot, const Grid& grid, double radius, const QColor& color,
                 const RunContext* job) {
    const RunContext context = job != nullptr ? *job : RunContext(1);
    Crowd crowd(grid.size, static_cast<int>(std::max(1.0, grid.scale / 1.5)));
    const std::size_t begin = plot.begin();
    const std::size_t end = plot.end();
    const std::size_t stride = job != nullptr ? 1 : std::bit_ceil((end - begin) / kQuickSample + 1);
    // Each block lends a point at a scrambled place, which neither beats with a regular sequence nor shifts
    // as the view pans. Places are gathered first, so that their cache misses overlap.
    std::vector<QPointF> places;
    for (std::size_t block = begin / stride; block * stride < end;) {
        context.advance(0.5 * (std::max(block * stride, begin) - begin) / (end - begin));
        for (places.clear(); places.size() < 1024 && block * stride < end; ++block) {
            const std::size_t point =
                block * stride + ((block * block * 0x9E3779B97F4A7C15 >> 40) & (stride - 1));
            if (point >= begin && point < end) places.push_back(grid.at(plot, point));
        }
        for (const QPointF& place : places) crowd.add(place);
    }
    if (stride > 1)
        for (const PixelColumn& column : reduceToColumns(plot.series, plot.x, grid.size.width()))
            for (const std::size_t point : {column.extremes.lowest, column.extremes.highest})
                crowd.add(grid.at(plot, point));
    Ink ink(grid.size, color);
    ink.scatter(crowd, radius * grid.scale, context.phase(0.5, 1));
    return inkLayer(plot, ink);
}

}  // namespace

QList<QPointF> sparseLine(const Plot& plot) {
    if (plot.series.chart().style != Chart::Style::Line || plot.end() - plot.begin() > kMostSparsePoints)
        return {};
    const auto place = [&](std::size_t point) {
        return QPointF(plot.x.placeOf(point), plot.y.placeOf(point));
    };
    // SVG has no clipping, so the way to a neighbour out of view must end at the edge.
    const auto towards = [&](std::size_t inside, std::size_t outside) {
        const QPointF from = place(inside);
        const QPointF way = place(outside) - from;
        const auto room = [](double at, double step) {
            return step == 0 ? 1 : ((step > 0 ? 1 : 0) - at) / step;
        };
        return from + way * std::clamp(std::min(room(from.x(), way.x()), room(from.y(), way.y())), 0.0, 1.0);
    };
    QList<QPointF> line;
    if (plot.begin() > 0) line.append(towards(plot.begin(), plot.begin() - 1));
    for (std::size_t point = plot.begin(); point < plot.end(); ++point) line.append(place(point));
    if (plot.end() < plot.series.size()) line.append(towards(plot.end() - 1, plot.end()));
    return line;
}

void paintOutline(QPainter& painter, const Plot& plot, const QColor& color) {
    const Grid grid(painter, plot.area);
    bandLayer(painter, plot, grid, lineBand(plot, grid), color)(painter);
}

Layer seriesLayer(const QPainter& target, const Plot& plot, const QColor& color, const RunContext* job) {
    const Grid grid(target, plot.area);
    const std::size_t count = plot.end() - plot.begin();
    const double apart = plot.pixelsPerPoint();
    const auto solid = [&](const Band& band) { return bandLayer(target, plot, grid, band, color); };
    if (plot.series.chart().style == Chart::Style::Line) {
        if (count > kMostSparsePoints) return solid(lineBand(plot, grid));
        if (apart >= 7) return dotLayer(plot, std::clamp(apart / 6, 2.2, kLargestDot), color);
        return [](QPainter&) {};
    }
    if (plot.series.chart().style == Chart::Style::Bars) {
        if (apart >= 5) return [=](QPainter& painter) { paintBars(painter, plot, color); };
        if (apart >= 0.2) return solid(barBand(plot, grid));
        // Many bars to a pixel would be a wall, so only the range of their tops is solid.
        return [wall = bandLayer(target, plot, grid, barBand(plot, grid), withAlpha(color, 0.25)),
                tops = solid(lineBand(plot, grid))](QPainter& painter) {
            wall(painter);
            tops(painter);
        };
    }
    const double spacing = std::sqrt(plot.area.width() * plot.area.height() / count);
    const double radius = std::clamp(0.5 + spacing / 13, 1.1, kLargestDot);
    if (count <= (drawsPixels(target) ? kMostRoundDots : kMostVectorDots))
        return dotLayer(plot, radius, color);
    return cloudLayer(plot, grid, radius, color, job);
}

}  // namespace fliphop
