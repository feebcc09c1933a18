#include "app/charts/series_painter.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <limits>

#include "app/charts/dense_series.h"
#include "app/charts/symbols.h"

namespace fliphop {
namespace {

using Style = Chart::Style;

// These are for all the series together: what a frame has time for, and what a file has room for.
constexpr std::size_t kMostSparsePoints = 400;
constexpr std::size_t kMostQuickShapes = 1000;
constexpr std::size_t kMostShapes = 20'000;
constexpr std::size_t kQuickSample = 90'000;

constexpr double kLargestDot = 4.5;

/// The rectangles of the bars in view, or of a rug's strokes. Series stand side by side, but histograms have
/// bins of their own, and overlap.
QList<QRectF> barsOf(const Plot& plot) {
    constexpr double kWidest = 90;
    const bool bins = plot.series.chart().bins.has_value();
    const bool rug = plot.style == Style::Rug;
    const double ground = plot.y.placeOfValue(0);
    const std::size_t places = bins || rug ? 1 : plot.count;
    QList<QRectF> bars;
    for (std::size_t point = std::max<std::size_t>(plot.begin(), 1) - 1;
         point < std::min(plot.end() + 1, plot.series.size()); ++point) {
        const double step = plot.series.points().step(point);
        const double room = plot.pixelX(step + 0.5) - plot.pixelX(step - 0.5);
        const double width = rug    ? std::clamp(0.78 * room, 0.7, 4.0)
                             : bins ? room - (room > 4 && plot.count == 1 ? 1 : 0)
                                    : std::min(0.78 * room, kWidest);
        const double left =
            bins ? plot.pixelX(step - 0.5) + (room - width) / 2 : plot.pixelX(step) - width / 2;
        const double place = plot.placeOf(point).y();
        const auto reach = barReach(plot, ground, place, place);
        const QRectF bar(left + plot.index % places * width / places, plot.pixelY(reach.second),
                         width / places, (reach.second - reach.first) * plot.area.height());
        if (const QRectF shown = bar & plot.area; !shown.isEmpty()) bars << shown;
    }
    return bars;
}

Layer barLayer(const Plot& plot, const Theme& theme) {
    const QList<QRectF> bars = barsOf(plot);
    if (!plot.series.chart().bins || plot.index == 0)
        return [bars, color = barColor(plot, theme)](QPainter& painter) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(color);
            painter.drawRects(bars);
        };
    // A later histogram is an outline, so that the first shows through it.
    QPolygonF outline;
    for (const QRectF& bar : bars) outline << bar.topLeft() << bar.topRight();
    if (!bars.isEmpty())
        outline = QPolygonF({bars.front().bottomLeft()}) << outline << bars.back().bottomRight();
    return [outline, pen = linePen(plot.index, theme)](QPainter& painter) {
        painter.setPen(pen);
        painter.drawPolyline(outline);
    };
}

/// The symbols of every `stride`th point in view.
Layer symbolLayer(const Plot& plot, double radius, const Theme& theme, std::size_t stride = 1) {
    QList<QPointF> centres;
    // Series take their turns, so that one's symbols do not cover another's.
    for (std::size_t point = plot.begin() + stride * (plot.index + 1) / (plot.count + 1), end = plot.end();
         point < end; point += stride)
        if (plot.shows(plot.at(point))) centres << plot.at(point);
    return [=, index = plot.index, color = seriesColor(plot.index, theme)](QPainter& painter) {
        paintSymbols(painter, index, centres, radius, color);
    };
}

Layer outlineLayer(const QRectF& area, const PixelGrid& grid, const Band& band, const QColor& color) {
    QTransform toPlot = QTransform::fromTranslate(area.left(), area.top());
    return [color,
            outlines = band.outlines(toPlot.scale(area.width() / grid.size.width(),
                                                  area.height() / grid.size.height()))](QPainter& painter) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        for (const QPolygonF& outline : outlines) painter.drawPolygon(outline);
    };
}

/// Gathers the series that are drawn shape by shape, over those that are drawn in ink.
class LayerMaker {
public:
    LayerMaker(const QPainter& target, const Plot& first, const Theme& theme, const RunContext* job)
        : m_grid(target, first.area),
          m_area(first.area),
          m_theme(theme),
          m_job(job),
          m_pixels(drawsPixels(target)) {}

    void add(const Plot& plot) {
        const std::size_t inView = plot.end() - plot.begin();
        const bool few = inView * plot.count <= (m_job != nullptr ? kMostShapes : kMostQuickShapes);
        if (plot.style == Style::Line) return addLine(plot, inView);
        if (plot.style == Style::Scatter) {
            if (few) return m_layers.push_back(symbolLayer(plot, dotRadius(plot), m_theme));
            const RunContext context = m_job != nullptr ? m_job->phase(1.0 * plot.index / plot.count,
                                                                       (plot.index + 1.0) / plot.count)
                                                        : RunContext(1);
            const std::size_t most =
                m_job != nullptr ? std::numeric_limits<std::size_t>::max() : kQuickSample / plot.count;
            return ink(plot).scatter(plot.index, densityOf(plot, m_grid, most, context.phase(0, 0.5)),
                                     dotRadius(plot) * m_grid.scale, context.phase(0.5, 1));
        }
        const bool roomy = plot.style == Style::Rug ||
                           plot.pixelsPerStep() * m_grid.scale >= 2 * plot.count ||
                           plot.pixelsPerStep() >= 1.5 * plot.count;
        few&& roomy ? m_layers.push_back(barLayer(plot, m_theme)) : addBand(plot, barBand(plot, m_grid));
    }

    Layer finish() {
        return [area = m_area, image = m_ink ? m_ink->image() : QImage(),
                layers = std::move(m_layers)](QPainter& painter) {
            if (!image.isNull()) paintOnGrid(painter, area, image);
            for (const Layer& layer : layers) layer(painter);
        };
    }

private:
    void addLine(const Plot& plot, std::size_t inView) {
        constexpr std::size_t kSymbolsOnALine = 8;
        if (sparseLine(plot).isEmpty()) addBand(plot, lineBand(plot, m_grid));
        const double apart = plot.area.width() / std::max<std::size_t>(inView, 1);
        if (apart >= 7)
            m_layers.push_back(
                symbolLayer(plot, std::clamp(apart / 6, 2.2, std::max(2.2, dotRadius(plot))), m_theme));
        else if (plot.count > 1)
            m_layers.push_back(symbolLayer(plot, 3, m_theme, inView / kSymbolsOnALine + 1));
    }

    void addBand(const Plot& plot, const Band& band) {
        if (m_pixels || plot.count > 1) return ink(plot).fill(plot.index, band);
        m_layers.push_back(outlineLayer(m_area, m_grid, band, seriesColor(plot.index, m_theme)));
    }

    Ink& ink(const Plot& plot) {
        constexpr double kStripe = 4;
        std::vector<QColor> colors(plot.count);
        for (std::size_t index = 0; index < colors.size(); ++index)
            colors[index] = seriesColor(index, m_theme);
        return m_ink ? *m_ink : m_ink.emplace(m_grid.size, colors, kStripe * m_grid.scale);
    }

    PixelGrid m_grid;
    QRectF m_area;
    const Theme& m_theme;
    const RunContext* m_job;
    bool m_pixels;
    std::optional<Ink> m_ink;
    std::vector<Layer> m_layers;
};

}  // namespace

QColor barColor(const Plot& plot, const Theme& theme) {
    const bool underOthers = plot.series.chart().bins && plot.count > 1;
    return underOthers ? blend(theme.canvas, seriesColor(0, theme), 0.35) : seriesColor(plot.index, theme);
}

double dotRadius(const Plot& plot) {
    const double count = std::max<std::size_t>(1, plot.end() - plot.begin());
    const double spacing = std::sqrt(plot.area.width() * plot.area.height() / count);
    const double smallest = plot.area.width() < 500 ? 0.8 : 1.1;
    return std::clamp(0.5 + spacing / 13, smallest, smallest * kLargestDot / 1.1);
}

QList<QPointF> sparseLine(const Plot& plot) {
    const std::size_t begin = plot.begin();
    const std::size_t end = plot.end();
    if (plot.style != Style::Line || begin >= end || (end - begin) * plot.count > kMostSparsePoints)
        return {};
    if (!plot.series.joins(std::max<std::size_t>(begin, 1) - 1, std::min(end, plot.series.size() - 1)))
        return {};
    // SVG has no clipping, so the way to a neighbour out of view must end at the edge.
    const auto towards = [&](std::size_t inside, std::size_t outside) {
        const QPointF from = plot.placeOf(inside);
        const QPointF way = plot.placeOf(outside) - from;
        const auto room = [](double at, double step) {
            return step == 0 ? 1 : ((step > 0 ? 1 : 0) - at) / step;
        };
        return from + way * std::clamp(std::min(room(from.x(), way.x()), room(from.y(), way.y())), 0.0, 1.0);
    };
    QList<QPointF> line;
    if (begin > 0) line.append(towards(begin, begin - 1));
    for (std::size_t point = begin; point < end; ++point) {
        if (!plot.shows(plot.at(point))) return {};
        line.append(plot.placeOf(point));
    }
    if (end < plot.series.size()) line.append(towards(end - 1, end));
    return line;
}

QImage outlineOf(const QPainter& target, const std::vector<Plot>& plots, const QColor& color) {
    const PixelGrid grid(target, plots.front().area);
    Ink ink(grid.size, {color}, 1);
    for (const Plot& plot : plots)
        ink.fill(0, plot.style == Style::Rug ? barBand(plot, grid) : lineBand(plot, grid));
    return ink.image();
}

Layer seriesLayer(const QPainter& target, const std::vector<Plot>& plots, const Theme& theme,
                  const RunContext* job) {
    LayerMaker maker(target, plots.front(), theme, job);
    for (const Plot& plot : plots) maker.add(plot);
    return maker.finish();
}

}  // namespace fliphop
