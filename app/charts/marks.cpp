#include "app/charts/marks.h"

#include <QObject>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <span>

#include "app/base/text.h"
#include "app/charts/chart_words.h"
#include "app/charts/series_painter.h"
#include "app/charts/ticks.h"

namespace fliphop {
namespace {

/// The radius of a mark in the key, and of one that has room.
constexpr double kFullMark = 5;

/// A kind of point that is marked.
struct Kind {
    const PointSet& (Series::*points)() const;
    void (*paint)(QPainter&, QPointF, double radius, bool hollow, const Theme&);
    QString name;
};

/// Among several series it is hollow, and leaves the series' own symbol in view.
void recordMark(QPainter& painter, QPointF centre, double radius, bool hollow, const Theme& theme) {
    const double arm = (hollow ? 1.5 : 1.2) * radius;
    painter.setPen(QPen(theme.text, radius / 6));
    painter.setBrush(hollow ? QBrush() : QBrush(blend(theme.notice, QColor(0xFFD27A), 0.45)));
    painter.drawPolygon(QPolygonF({{0, -arm}, {arm, 0}, {0, arm}, {-arm, 0}}).translated(centre));
}

void zeroMark(QPainter& painter, QPointF centre, double radius, bool hollow, const Theme& theme) {
    painter.setPen(QPen(theme.text, radius / 3.5));
    painter.setBrush(hollow ? QBrush() : QBrush(theme.canvas));
    painter.drawEllipse(centre, 0.85 * radius, 0.85 * radius);
}

void tieMark(QPainter& painter, QPointF centre, double radius, bool /*hollow*/, const Theme& theme) {
    painter.setPen(QPen(theme.canvas, radius / 6));
    painter.setBrush(theme.text);
    painter.drawPolygon(
        QPolygonF({{-radius, -0.7 * radius}, {radius, -0.7 * radius}, {0, radius}}).translated(centre));
}

std::vector<Kind> kindsOf(const ChartScene& scene) {
    std::vector<Kind> kinds;
    const Chart& chart = scene.first().chart();
    if (scene.look.zeros) kinds.push_back({&Series::zeros, zeroMark, QObject::tr("Zeros (%1)")});
    if (scene.look.records) kinds.push_back({&Series::records, recordMark, QObject::tr("Records (%1)")});
    if (chart.mean && !chart.bins) kinds.push_back({&Series::ties, tieMark, QObject::tr("Highest (%1)")});
    return kinds;
}

void wrongMark(QPainter& painter, QPointF centre, const Theme& theme) {
    drawLosingMark(painter, centre, 8, theme);
}

void rightMark(QPainter& painter, QPointF centre, const Theme& theme) {
    painter.setPen(QPen(theme.winning, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, 6.5, 6.5);
}

/// Adds the pixels of the members from `first` to `last`. Each kind only rises or stays level, so if those
/// two are as close as `closest`, the mark of the last stands for all between.
void gather(QList<QPointF>& pixels, const Plot& plot, const PointSet& points, std::size_t first,
            std::size_t last, double closest) {
    if (first == last || QLineF(plot.at(first), plot.at(last)).length() < closest) {
        if (plot.shows(plot.at(last))) pixels << plot.at(last);
        return;
    }
    const std::size_t middle = (first + last + 1) / 2;
    gather(pixels, plot, points, first, points.lastBefore(middle).value_or(first), closest);
    gather(pixels, plot, points, points.firstFrom(middle).value_or(last), last, closest);
}

void paintKind(QPainter& painter, const Plot& plot, const Kind& kind, const Theme& theme, bool exporting) {
    const PointSet& points = std::invoke(kind.points, plot.series);
    const std::size_t count = points.count(plot.begin(), plot.end());
    if (count == 0) return;
    const double closest =
        exporting ? (count <= 20'000 ? 0 : 0.25) : (count * plot.count <= 300 ? 0 : 4.0 * plot.count);
    QList<QPointF> pixels;
    gather(pixels, plot, points, points.firstFrom(plot.begin()).value_or(0),
           points.lastBefore(plot.end()).value_or(0), closest);
    // Only a little larger than the dots when they are many, so as not to bury them.
    const double radius =
        std::clamp(plot.area.width() / count / 3, std::min(kFullMark, dotRadius(plot) + 0.8), kFullMark);
    for (const QPointF pixel : pixels) kind.paint(painter, pixel, radius, plot.count > 1, theme);
}

/// The listed wrong rows whose n is that of a point from `begin` up to but not including `end`.
std::span<const WrongRow> wrongRows(const ChartScene& scene, std::size_t begin, std::size_t end) {
    if (!scene.findings) return {};
    const auto from = [&](std::size_t point) {
        return std::ranges::lower_bound(
            scene.findings->listed,
            Integer(point == scene.first().size() ? scene.first().points().x(point - 1) + 1
                                                  : scene.first().points().x(point)),
            std::less<>(), [](const WrongRow& wrong) -> const Integer& { return wrong.row.key; });
    };
    return {from(begin), from(end)};
}

void paintWrongRows(QPainter& painter, const Plot& plot, std::span<const WrongRow> rows, const Theme& theme) {
    constexpr double kClosest = 4;
    double last = -kClosest;
    for (const WrongRow& wrong : rows) {
        const std::optional<std::size_t> point = plot.series.pointAt(wrong.row.key);
        if (!point) continue;
        const QPointF right = plot.at(*point);
        if (right.x() - last < kClosest || !plot.shows(right)) continue;
        last = right.x();
        // A value off the scale waits at its edge.
        const QPointF found(right.x(),
                            plot.pixelY(std::clamp(plot.y.placeOfValue(wrong.row.value), 0.0, 1.0)));
        painter.setPen(QPen(withAlpha(theme.losing, 0.6), 1));
        painter.drawLine(right, found);
        rightMark(painter, right, theme);
        wrongMark(painter, found, theme);
    }
}

}  // namespace

void paintMarks(QPainter& painter, const std::vector<Plot>& plots, const ChartScene& scene,
                const Theme& theme, bool exporting) {
    for (const Kind& kind : kindsOf(scene))
        for (const Plot& plot : plots) paintKind(painter, plot, kind, theme, exporting);
    const Plot& plot = plots.front();
    paintWrongRows(painter, plot, wrongRows(scene, plot.begin(), plot.end()), theme);

    const Chart& chart = plot.series.chart();
    const std::optional<std::size_t> marked = chart.marked;
    if (!marked || *marked < plot.begin() || *marked >= plot.end() || !plot.shows(plot.at(*marked))) return;
    paintCallout(painter, plot.area, plot.at(*marked), {figureText(chart.markedLabel)}, theme.winning, theme);
    drawWinningMark(painter, plot.at(*marked), 10, theme);
}

std::vector<KeyEntry> marksKey(const std::vector<Plot>& plots, const ChartScene& scene) {
    std::vector<KeyEntry> key;
    for (const Kind& kind : kindsOf(scene)) {
        QStringList counts;
        for (const Plot& plot : plots)
            counts << toQString(readable(
                std::to_string(std::invoke(kind.points, plot.series).count(plot.begin(), plot.end()))));
        key.push_back({[paint = kind.paint, hollow = plots.size() > 1](QPainter& painter, QPointF centre,
                                                                       const Theme& theme) {
                           paint(painter, centre, 0.8 * kFullMark, hollow, theme);
                       },
                       kind.name.arg(counts.join(", "))});
    }
    if (scene.findings && scene.findings->wrong != 0) {
        const bool all = scene.findings->wrong == scene.findings->listed.size();
        key.push_back(
            {wrongMark, all ? QObject::tr("Your value")
                            : figureText(Message("Your value (the first %1)", Findings::kMostListed))});
        key.push_back({rightMark, QObject::tr("Right value")});
    }
    return key;
}

QStringList describePoint(const ChartScene& scene, std::size_t row) {
    const auto place = scene.data->locate(row);
    const Series& series = *scene.data->series[place.first];
    const std::size_t point = place.second;
    QStringList lines = describeCells(*scene.data, row);
    if (series.points().isReal() && !scene.data->solved.empty()) {
        const NumberColumn& exact = scene.data->solved[place.first].second->points.values;
        // Spelling out a value of a million digits would hold up the frame.
        if (toReal(exact.base()) < 1e100)
            lines.insert(1, figureText(asEquation(
                                {series.chart().yName, exact.at(series.points().step(point)).get_str()})));
    }
    if (scene.data->series.size() > 1) lines.prepend(nameOf(scene, place.first));
    if (scene.look.records && series.records().contains(point)) lines << QObject::tr("A record");
    if (place.first != 0) return lines;
    if (const auto wrong = wrongRows(scene, point, point + 1); !wrong.empty())
        lines << QObject::tr("Your line %1 has %2")
                     .arg(wrong.front().row.line)
                     .arg(toQString(readable(wrong.front().row.value.get_str())));
    return lines;
}

void paintCallout(QPainter& painter, const QRectF& area, QPointF place, const QStringList& lines,
                  const QColor& edge, const Theme& theme) {
    constexpr double kLine = 18;
    constexpr double kPadding = 8;
    constexpr double kGap = 12;
    painter.setFont(pictureFont(kLabelPixels));
    double widest = 0;
    for (const QString& line : lines)
        widest = std::max(widest, QFontMetricsF(painter.font()).horizontalAdvance(line));
    QRectF box(0, 0, widest + 2 * kPadding, lines.size() * kLine + kPadding);
    box.moveBottomLeft(place + QPointF(kGap, -kGap));
    if (box.right() > area.right()) box.moveLeft(std::max(area.left(), place.x() - kGap - box.width()));
    if (box.top() < area.top()) box.moveTop(place.y() + kGap);

    painter.setPen(QPen(edge, 1));
    painter.setBrush(withAlpha(theme.canvas, 0.95));
    painter.drawRoundedRect(box, 5, 5);
    painter.setPen(theme.text);
    for (int line = 0; line < lines.size(); ++line)
        painter.drawText(box.topLeft() + QPointF(kPadding, (line + 1) * kLine - 0.5), lines[line]);
}

}  // namespace fliphop
