#include "app/charts/guides.h"

#include <QObject>
#include <QPainter>

#include <algorithm>
#include <cmath>

#include "app/base/text.h"
#include "app/charts/symbols.h"
#include "app/charts/ticks.h"
#include "solver/core/real_text.h"

namespace fliphop {
namespace {

void ownBarMark(QPainter& painter, QPointF centre, const Theme& theme) {
    painter.fillRect(QRectF(centre - QPointF(5, 5), QSizeF(10, 10)), theme.accent);
}

void otherBarMark(QPainter& painter, QPointF centre, const Theme& theme) {
    painter.setPen(QPen(theme.players[1], 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF(centre - QPointF(4, 4), QSizeF(8, 8)));
}

void pairMark(QPainter& painter, QPointF centre, const Theme& theme) {
    painter.setPen(QPen(theme.winning, 1.5));
    painter.drawLine(centre - QPointF(6, 0), centre + QPointF(6, 0));
}

/// The second row of bars as an outline, and a line from the top of each bar to that of its partner.
void paintPaired(QPainter& painter, const Plot& plot, const PairedBars& paired, const Theme& theme) {
    const auto topOf = [&](std::size_t point) {
        return QPointF(
            plot.pixelX(point),
            plot.pixelY(std::clamp(plot.y.placeOfValue(toInteger(paired.values[point])), 0.0, 1.0)));
    };
    const auto within = [&](double x) { return std::clamp(x, plot.area.left(), plot.area.right()); };
    const std::size_t stride = std::max<std::size_t>(1, 1 / plot.pixelsPerStep());
    for (std::size_t point = plot.begin(); point < plot.end(); point += stride) {
        const auto first = paired.values.begin() + point;
        const QPointF top = topOf(std::max_element(first, first + std::min(stride, plot.end() - point)) -
                                  paired.values.begin());
        const double half = std::max(0.5, 0.3 * plot.pixelsPerStep());
        painter.setPen(QPen(theme.players[1], std::clamp(half, 1.0, 2.0)));
        painter.setBrush(Qt::NoBrush);
        if (top.y() >= plot.area.bottom()) continue;
        half < 3 ? painter.drawLine(QPointF(within(top.x() - half), top.y()),
                                    QPointF(within(top.x() + half), top.y()))
                 : painter.drawRect(QRectF(QPointF(within(top.x() - half), top.y()),
                                           QPointF(within(top.x() + half), plot.area.bottom())));
    }
    constexpr std::size_t kMostLines = 1024;
    constexpr std::size_t kFewLines = 32;
    const auto shown = [&](std::size_t point) { return point >= plot.begin() && point < plot.end(); };
    painter.setPen(QPen(withAlpha(theme.winning, paired.pairs.size() > kFewLines ? 0.35 : 1),
                        paired.pairs.size() > kFewLines ? 1 : 1.5));
    painter.setBrush(theme.winning);
    std::size_t lines = 0;
    for (const auto& pair : paired.pairs) {
        if (!shown(pair.first) || !shown(pair.second) || !plot.shows(plot.at(pair.first)) ||
            ++lines > kMostLines)
            continue;
        painter.drawLine(plot.at(pair.first), topOf(pair.second));
        for (const QPointF end : {plot.at(pair.first), topOf(pair.second)})
            painter.drawEllipse(end, 2.5, 2.5);
    }
}

enum class Guide { Fit, Mean };

/// Over a pale line, so that it shows on any points. With several series it has the hue of its own.
void paintGuide(QPainter& painter, const QPolygonF& line, Guide guide, std::size_t index, std::size_t count,
                const Theme& theme) {
    painter.setPen(QPen(withAlpha(theme.canvas, 0.85), 3, Qt::SolidLine, Qt::FlatCap));
    painter.drawPolyline(line);
    QPen pen(count == 1 ? theme.text : blend(seriesColor(index, theme), theme.text, 0.5), 1.4, Qt::SolidLine,
             Qt::FlatCap);
    pen.setDashPattern(guide == Guide::Fit ? QList<double>{4.5, 2} : QList<double>{2, 1.5});
    painter.setPen(pen);
    painter.drawPolyline(line);
}

void paintFit(QPainter& painter, const Plot& plot, const PowerLaw& law, const Theme& theme) {
    constexpr int kSamples = 400;
    // A double's digits are too few for a curve that is seen so closely.
    const ValueRange& range = plot.y.range();
    if (range.anchor != nullptr || range.high - range.low < abs(range.high) * 1e-9) return;
    const double firstX = toReal(plot.series.points().firstX);
    const double from = std::max(0.0, plot.x.placeOf(firstX == 0 ? 1 : 0));
    const double to = std::min(1.0, plot.x.placeOf(plot.series.points().span() - 1));
    QPolygonF line;
    // A power law only rises or only falls, so what is in view is one piece.
    for (int sample = 0; sample <= kSamples && from < to; ++sample) {
        const double place = std::lerp(from, to, 1.0 * sample / kSamples);
        const double y =
            std::exp(std::log(law.coefficient) + law.exponent * std::log(firstX + plot.x.positionAt(place)));
        if (const QPointF pixel = plot.pixelOf({place, plot.y.placeOfReal(y)});
            plot.shows(pixel) && !plot.y.nearZero(y))
            line << pixel;
    }
    paintGuide(painter, line, Guide::Fit, plot.index, plot.count, theme);
}

void paintMean(QPainter& painter, const Plot& plot, const Fraction& mean, const Theme& theme) {
    const Series& series = plot.series;
    const bool across = series.chart().bins.has_value();
    const double place =
        across ? plot.x.placeOf(toReal((mean - series.xAnchor().value() - series.xOrigin()) / series.xUnit()))
               : plot.y.placeOfValue(mean);
    if (place < 0 || place > 1 || plot.style == Chart::Style::Rug) return;
    const auto end = [&](double along) {
        return plot.pixelOf(across ? QPointF(place, along) : QPointF(along, place));
    };
    paintGuide(painter, QPolygonF({end(0), end(1)}), Guide::Mean, plot.index, plot.count, theme);
}

}  // namespace

void paintGuides(QPainter& painter, const Plot& plot, const Theme& theme) {
    const Chart& chart = plot.series.chart();
    if (chart.paired) paintPaired(painter, plot, *chart.paired, theme);
    if (chart.mean) paintMean(painter, plot, *chart.mean, theme);
    if (chart.fit) paintFit(painter, plot, *chart.fit, theme);
}

std::vector<KeyEntry> guidesKey(const Plot& plot) {
    const Chart& chart = plot.series.chart();
    const auto sampleOf = [&](Guide guide) {
        return [guide, index = plot.index, count = plot.count](QPainter& painter, QPointF centre,
                                                               const Theme& theme) {
            paintGuide(painter,
                       QPolygonF({QPointF(-kKeySample, 0), QPointF(kKeySample, 0)}).translated(centre), guide,
                       index, count, theme);
        };
    };
    std::vector<KeyEntry> key;
    if (chart.paired)
        key = {{ownBarMark, translated(chart.paired->ownName)},
               {otherBarMark, translated(chart.paired->name)},
               {pairMark, QObject::tr("A pair that wins")}};
    if (chart.mean)
        key.push_back({sampleOf(Guide::Mean),
                       figureText(Message("The mean is %1",
                                          briefNumber(*chart.mean, chart.bins ? chart.bins->real
                                                                              : chart.points.isReal())))});
    if (chart.fit)
        key.push_back({sampleOf(Guide::Fit), figureText(Message("The fit has exponent %1 and coefficient %2",
                                                                briefReal(chart.fit->exponent, 4),
                                                                briefReal(chart.fit->coefficient, 3)))});
    return key;
}

}  // namespace fliphop
