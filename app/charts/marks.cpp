#include "app/charts/marks.h"

#include <QObject>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <span>

#include "app/charts/ticks.h"
#include "app/widgets/controls.h"

namespace fliphop {
namespace {

using DrawMark = void (*)(QPainter&, QPointF, const Theme&);

void recordMark(QPainter& painter, QPointF centre, const Theme& theme) {
    constexpr double kArm = 6;
    painter.setPen(QPen(theme.canvas, 1));
    painter.setBrush(theme.notice);
    painter.drawPolygon(QPolygonF({{0, -kArm}, {kArm, 0}, {0, kArm}, {-kArm, 0}}).translated(centre));
}

void zeroMark(QPainter& painter, QPointF centre, const Theme& theme) {
    painter.setPen(QPen(theme.text, 1.5));
    painter.setBrush(theme.canvas);
    painter.drawEllipse(centre, 4, 4);
}

void wrongMark(QPainter& painter, QPointF centre, const Theme& theme) {
    drawLosingMark(painter, centre, 8, theme);
}

void rightMark(QPainter& painter, QPointF centre, const Theme& theme) {
    painter.setPen(QPen(theme.winning, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, 6.5, 6.5);
}

/// From the right, so that of records too close to tell apart the highest is the one shown.
void paintSet(QPainter& painter, const Plot& plot, const PointSet& points, DrawMark mark,
              const Theme& theme) {
    const double closest = plot.pixelsPerPoint() >= 3 ? 0 : 9;
    std::optional<QPointF> last;
    const auto stride = static_cast<std::size_t>(1 / plot.pixelsPerPoint());
    for (auto point = points.lastBefore(plot.end()); point && *point >= plot.begin();
         point = points.lastBefore(*point - std::min(*point, stride))) {
        const QPointF place = plot.at(*point);
        if (last && QLineF(*last, place).length() < closest) continue;
        mark(painter, place, theme);
        last = place;
    }
}

/// The listed wrong rows whose n is that of a point from `begin` up to but not including `end`.
std::span<const WrongRow> wrongRows(const ChartScene& scene, std::size_t begin, std::size_t end) {
    if (!scene.findings) return {};
    const auto from = [&](std::size_t point) {
        return std::ranges::lower_bound(
            scene.findings->listed, Integer(scene.series->chart().firstX + point), std::less<>(),
            [](const WrongRow& wrong) -> const Integer& { return wrong.row.key; });
    };
    return {from(begin), from(end)};
}

void paintWrongRows(QPainter& painter, const Plot& plot, std::span<const WrongRow> rows, const Theme& theme) {
    constexpr double kClosest = 4;
    double last = -kClosest;
    for (const WrongRow& wrong : rows) {
        const QPointF right = plot.at(*plot.series.pointAt(wrong.row.key));
        if (right.x() - last < kClosest) continue;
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
        return QPointF(plot.pixelX(point),
                       plot.pixelY(std::max(0.0, plot.y.placeOfValue(paired.values[point]))));
    };
    const auto within = [&](double x) { return std::clamp(x, plot.area.left(), plot.area.right()); };
    const std::size_t stride = std::max<std::size_t>(1, 1 / plot.pixelsPerPoint());
    for (std::size_t point = plot.begin(); point < plot.end(); point += stride) {
        const auto first = paired.values.begin() + point;
        const QPointF top = topOf(std::max_element(first, first + std::min(stride, plot.end() - point)) -
                                  paired.values.begin());
        const double half = std::max(0.5, 0.3 * plot.pixelsPerPoint());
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
        if (!shown(pair.first) || !shown(pair.second) || ++lines > kMostLines) continue;
        painter.drawLine(plot.at(pair.first), topOf(pair.second));
        for (const QPointF end : {plot.at(pair.first), topOf(pair.second)})
            painter.drawEllipse(end, 2.5, 2.5);
    }
}

void paintKey(QPainter& painter, const Plot& plot, const std::vector<std::pair<DrawMark, QString>>& entries,
              const Theme& theme) {
    painter.setFont(pictureFont(kLabelPixels - 1));
    double right = plot.area.right();
    const double middle = plot.area.top() - 14;
    for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry) {
        right -= QFontMetricsF(painter.font()).horizontalAdvance(entry->second);
        painter.setPen(theme.muted);
        painter.drawText(QPointF(right, middle + 4.5), entry->second);
        entry->first(painter, {right - 12, middle}, theme);
        right -= 34;
    }
}

}  // namespace

void paintMarks(QPainter& painter, const Plot& plot, const ChartScene& scene, const Theme& theme) {
    const Series& series = plot.series;
    std::vector<std::pair<DrawMark, QString>> key;
    const auto paintCounted = [&](const PointSet& points, DrawMark mark, const QString& name) {
        paintSet(painter, plot, points, mark, theme);
        key.emplace_back(mark, name.arg(toQString(readable(std::to_string(points.count())))));
    };
    if (const std::optional<PairedBars>& paired = series.chart().paired) {
        paintPaired(painter, plot, *paired, theme);
        key = {{ownBarMark, translated(paired->ownName)},
               {otherBarMark, translated(paired->name)},
               {pairMark, QObject::tr("A pair that wins")}};
    }
    if (scene.look.zeros) paintCounted(series.zeros(), zeroMark, QObject::tr("Zeros (%1)"));
    if (scene.look.records) paintCounted(series.records(), recordMark, QObject::tr("Records (%1)"));
    if (scene.findings && scene.findings->wrong != 0) {
        paintWrongRows(painter, plot, wrongRows(scene, plot.begin(), plot.end()), theme);
        const bool all = scene.findings->wrong == scene.findings->listed.size();
        key.emplace_back(wrongMark,
                         all ? QObject::tr("Your value")
                             : QObject::tr("Your value (the first %1)").arg(Findings::kMostListed));
        key.emplace_back(rightMark, QObject::tr("Right value"));
    }
    paintKey(painter, plot, key, theme);

    const std::optional<std::size_t> marked = series.chart().marked;
    if (!marked || *marked < plot.begin() || *marked >= plot.end()) return;
    paintCallout(painter, plot, plot.at(*marked), {translated(series.chart().markedLabel)}, theme.winning,
                 theme);
    drawWinningMark(painter, plot.at(*marked), 10, theme);
}

QStringList describePoint(const ChartScene& scene, std::size_t point) {
    const Series& series = *scene.series;
    const Chart& chart = series.chart();
    QStringList lines = {translated(chart.xName) + " = " + toQString(readable(series.x().digits(point))),
                         translated(chart.yName) + " = " + toQString(readable(series.y().digits(point)))};
    if (series.drawsHeights())
        lines << QObject::tr("Height ≈ %1").arg(chart.heights[point], 0, 'g', 8).replace('-', "−");
    if (scene.look.records && series.records().contains(point)) lines << QObject::tr("A record");
    if (const auto wrong = wrongRows(scene, point, point + 1); !wrong.empty())
        lines << QObject::tr("Your line %1 has %2")
                     .arg(wrong.front().row.line)
                     .arg(toQString(readable(wrong.front().row.value.get_str())));
    return lines;
}

void paintCallout(QPainter& painter, const Plot& plot, QPointF place, const QStringList& lines,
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
    if (box.right() > plot.area.right())
        box.moveLeft(std::max(plot.area.left(), place.x() - kGap - box.width()));
    if (box.top() < plot.area.top()) box.moveTop(place.y() + kGap);

    painter.setPen(QPen(edge, 1));
    painter.setBrush(withAlpha(theme.canvas, 0.95));
    painter.drawRoundedRect(box, 5, 5);
    painter.setPen(theme.text);
    for (int line = 0; line < lines.size(); ++line)
        painter.drawText(box.topLeft() + QPointF(kPadding, (line + 1) * kLine - 0.5), lines[line]);
}

}  // namespace fliphop
