#include "app/hopping/line_painter.h"

#include <QObject>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <limits>

#include "app/hopping/hop_painter.h"
#include "app/hopping/merge_painter.h"
#include "app/hopping/stone_painter.h"

namespace fliphop::hopping {
namespace {

/// The part of a row's water between two offsets.
QRectF waterBetween(const Row& row, double from, double to) {
    return {QPointF(std::clamp(row.x(from), row.left, row.right), row.y - row.halfHeight),
            QPointF(std::clamp(row.x(to), row.left, row.right), row.y + row.halfHeight)};
}

/// Fills whole pixels, which is sharper and much quicker.
void fillSharp(QPainter& painter, const QRectF& rect, const QColor& color) {
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(rect, color);
    painter.setRenderHint(QPainter::Antialiasing);
}

void drawTick(QPainter& painter, double x, double top, double height, const QColor& color) {
    fillSharp(painter, QRectF(x - 0.5, top, 1, height), color);
}

/// The water, tinted where the counter can reach, with a tick for each value of the counter.
void paintWater(QPainter& painter, const Scene& scene, const Row& row, const Theme& theme) {
    const QColor water = blend(theme.canvas, blend(theme.accent, theme.winning, 0.3), 0.1);
    const QColor mover = theme.players[scene.sideToMove()];
    fillSharp(painter, waterBetween(row, row.leftOffset, row.offsetAt(row.right)), water);
    const QRectF reach = waterBetween(row, scene.counter(), scene.counter() + scene.n);
    fillSharp(painter, reach, blend(theme.canvas, mover, 0.26));
    fillSharp(painter, reach.adjusted(0, reach.height() - 3, 0, 0), mover);
    if (row.shows(scene.counter() + scene.n))
        fillSharp(painter, reach.adjusted(reach.width() - 2, 0, 0, 0), mover);
    if (row.scale < 5) return;
    for (double offset = std::max<double>(std::ceil(row.leftOffset), scene.lowest);
         row.x(offset) <= row.right; ++offset)
        drawTick(painter, row.x(offset), row.y + 0.76 * row.halfHeight, 0.24 * row.halfHeight, theme.muted);
}

/// Round values of the counter under the dense line.
void paintScale(QPainter& painter, const Scene& scene, const LineLayout& layout, const Theme& theme) {
    const Row& row = layout.line;
    const double y = row.y + row.halfHeight;
    drawCaption(painter, layout, row.y, QObject::tr("counter"), theme);
    const int digits =
        std::max(6, static_cast<int>(std::log10(row.offsetAt(row.right) - row.leftOffset)) + 3);
    const double labelWidth = (digits + 2) * 7.5 * layout.unit;
    std::int64_t step = 1;
    for (int turn = 0; step * row.scale < labelWidth; ++turn) step = turn % 3 == 1 ? step * 5 / 2 : step * 2;

    const Integer& origin = scene.stones.originCounter();
    auto offset = std::max(static_cast<std::int64_t>(std::ceil(row.leftOffset)), scene.lowest);
    offset += toSigned((step - (origin + offset) % step) % step);
    painter.setFont(pictureFont(static_cast<int>(11 * layout.unit)));
    for (; row.x(offset) <= row.right; offset += step) {
        const QString text = lastDigits(origin + offset, digits);
        drawTick(painter, row.x(offset), y, 5, theme.muted);
        if (row.x(offset) + 3.6 * layout.unit * text.size() < row.right)
            if (offset < scene.firstHidden())
                drawCentred(painter, {row.x(offset), y + 13 * layout.unit}, text);
    }
}

/// Stones too close to draw are ticks, and closer still one bank. Of the analysis, only the stars are left.
void paintDenseStones(QPainter& painter, const Scene& scene, const LineLayout& layout, const Theme& theme) {
    const Row& row = layout.line;
    const QColor color = blend(theme.border, theme.muted, 0.6);
    const double half = 0.4 * row.halfHeight;
    const double last = std::min<double>(row.offsetAt(row.right),
                                         scene.end.value_or(std::numeric_limits<std::int64_t>::max()));
    if (stoneSpacing(scene, row) < 3) {
        fillSharp(painter, waterBetween(row, scene.lowest, last).adjusted(0, 2 * half, 0, -2 * half), color);
    } else {
        for (std::int64_t index = scene.indexAt(row.leftOffset); scene.stones.offset(index) <= last; ++index)
            if (const std::int64_t offset = scene.stones.offset(index); row.shows(offset))
                drawTick(painter, row.x(offset), row.y - half, 2 * half, color);
    }

    const double radius = std::min(11 * layout.unit, 0.5 * scene.n * row.scale);
    const auto star = [&](std::int64_t offset, double size) {
        if (row.shows(offset)) drawWinningMark(painter, {row.x(offset), row.y}, size, theme);
    };
    if (scene.showsAnalysis() && radius >= 5) {
        const std::vector<std::int64_t>& losers = scene.losers->offsets;
        for (auto loser = std::ranges::lower_bound(losers, row.leftOffset);
             loser != losers.end() && *loser <= last; ++loser)
            star(*loser, radius);
    }
    for (const Mark& mark : scene.marks)
        if (mark.kind == "star") star(mark.numbers[0], std::max(radius, 5.0));
    if (scene.hint) star(*scene.hint, 11 * layout.unit);
}

/// Joins the close-up to the part of the line that it shows.
void paintFunnel(QPainter& painter, const LineLayout& layout, const Theme& theme) {
    const Row& closeUp = *layout.closeUp;
    const QRectF source = waterBetween(layout.line, closeUp.leftOffset, closeUp.offsetAt(closeUp.right));
    const double neck = source.bottom() + 24 * layout.unit;
    const double mouth = closeUp.y - closeUp.halfHeight;
    painter.setPen(QPen(blend(theme.border, theme.muted, 0.3), 1));
    painter.drawPolyline(QPolygonF({source.topLeft(), {source.left(), neck}, {closeUp.left, mouth}}));
    painter.drawPolyline(QPolygonF({source.topRight(), {source.right(), neck}, {closeUp.right, mouth}}));
    drawCaption(painter, layout, closeUp.y, QObject::tr("close-up"), theme);
}

void paintKey(QPainter& painter, const Scene& scene, const LineLayout& layout, const Theme& theme) {
    const double unit = layout.unit;
    QPointF place(layout.area.left(), layout.area.top() + 14 * unit);
    painter.setFont(pictureFont(static_cast<int>(12 * unit)));
    const auto entry = [&](const QString& text) {
        const double width = QFontMetricsF(painter.font()).horizontalAdvance(text);
        painter.setPen(theme.muted);
        drawCentred(painter, place + QPointF(13 * unit + width / 2, 0), text);
        place.rx() += width + 40 * unit;
    };
    place.rx() += 8 * unit;
    painter.setPen(QPen(theme.players[scene.sideToMove()], 2 * unit));
    painter.setBrush(theme.canvas);
    painter.drawEllipse(place, 7 * unit, 6 * unit);
    entry(QObject::tr("within a hop of %1").arg(scene.n));
    const auto markEntry = [&](const char* mark, auto draw, double radius, const QString& text) {
        const double right = place.x() + 13 * unit + QFontMetricsF(painter.font()).horizontalAdvance(text);
        if ((!scene.showsAnalysis() && findMark(scene.marks, mark) == nullptr) || right > layout.area.right())
            return;
        draw(painter, place, radius * unit, theme);
        entry(text);
    };
    markEntry("star", drawWinningMark, 9, QObject::tr("landing here wins"));
    markEntry("crosses", drawLosingMark, 8, QObject::tr("landing here loses"));

    if (scene.end && layout.line.x(*scene.end) <= layout.line.right) return;
    const QString ending = QObject::tr("last stone k = %1 →")
                               .arg(scene.n < 30 ? QString::number((2 << scene.n) - 2)
                                                 : QStringLiteral("2^%1 − 2").arg(scene.n + 1));
    const double width = QFontMetricsF(painter.font()).horizontalAdvance(ending);
    if (place.x() - 20 * unit + width < layout.area.right())
        drawCentred(painter, {layout.area.right() - width / 2, place.y()}, ending);
}

}  // namespace

void paintLine(QPainter& painter, const Scene& scene, const Viewport& viewport, const Theme& theme) {
    if (findMark(scene.marks, "merged") != nullptr)
        return paintMerging(painter, scene.marks, viewport.area() + LineLayout::kMargins, theme);
    const LineLayout layout(scene, viewport);
    paintKey(painter, scene, layout, theme);
    paintWater(painter, scene, layout.line, theme);
    if (layout.closeUp) {
        paintFunnel(painter, layout, theme);
        paintScale(painter, scene, layout, theme);
        paintDenseStones(painter, scene, layout, theme);
        paintWater(painter, scene, *layout.closeUp, theme);
    }
    paintStones(painter, scene, layout, theme);
    paintHops(painter, scene, layout, theme);
}

void paintStretch(QPainter& painter, const Scene& scene, const Viewport& overview, const Theme& theme) {
    const QRectF& area = overview.area();
    const auto x = [&](std::int64_t offset) { return overview.toScreen(QPointF(offset, 0)).x(); };
    const auto bar = [&](std::int64_t to, const QColor& color) {
        fillSharp(painter, QRectF(x(0), area.center().y() - 1, x(to) - x(0), 2), color);
    };
    bar(scene.end.value_or(scene.farthest), theme.grid);
    if (scene.end) {
        fillSharp(painter, QRectF(x(*scene.end) - 1, area.top() + 2, 2, area.height() - 4), theme.text);
        fillSharp(painter, QRectF(x(*scene.end) - 9, area.top() + 2, 8, 7), theme.text);
    }
    bar(scene.counter(), theme.muted);
    if (area.width() > 3.0 * scene.path.size())
        for (std::size_t move = 1; move < scene.path.size(); ++move)
            fillSharp(painter,
                      QRectF(x(scene.path[move]) - 1, area.center().y() - (move % 2 == 1 ? 7 : 0), 2, 7),
                      theme.players[1 - move % 2]);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.text);
    painter.drawEllipse(QPointF(x(scene.counter()), area.center().y()), 4, 4);
}

}  // namespace fliphop::hopping
