#include "app/hopping/hop_painter.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

#include "app/hopping/stone_painter.h"
#include "app/widgets/controls.h"
#include "solver/hopping/hop_position.h"

namespace fliphop::hopping {
namespace {

/// A hop's parabola, in pixels.
struct Arc {
    Arc(const LineLayout& layout, std::int64_t from, std::int64_t to)
        : hop(to - from),
          left(layout.line.x(from)),
          width(layout.line.x(to) - left),
          foot(layout.line.y - 0.45 * layout.line.halfHeight) {
        const double headroom = std::max(4.0, foot - layout.skyTop - 18 * layout.unit);
        height = headroom * std::tanh(0.6 * width / headroom);
    }

    QPointF at(double share) const { return {left + share * width, foot - 4 * height * share * (1 - share)}; }

    std::int64_t hop;
    double left;
    double width;
    double foot;
    double height;
};

/// Draws the part of an arc, up to `flown`, that lies in the picture.
void drawArc(QPainter& painter, const LineLayout& layout, const Arc& arc, QPen pen, double flown = 1) {
    const double from = std::max(0.0, (layout.area.left() - arc.left) / arc.width);
    const double to = std::min(flown, (layout.area.right() - arc.left) / arc.width);
    if (from >= to) return;
    const int pieces = std::clamp(static_cast<int>(2 * std::sqrt(arc.width)), 2, 40);
    QPolygonF points;
    for (int piece = 0; piece <= pieces; ++piece) points << arc.at(std::lerp(from, to, 1.0 * piece / pieces));
    // Small arcs come by the hundred, and a hairline is many times quicker to draw.
    if (arc.width < 24 * layout.unit) pen = QPen(pen.color(), 1);
    painter.setPen(pen);
    painter.drawPolyline(points);
}

void labelArc(QPainter& painter, const LineLayout& layout, const Arc& arc, const QColor& color,
              const Theme& theme) {
    const QString text = toQString(hopText(arc.hop));
    const double half = (5.0 * text.size() + 3) * layout.unit;
    const QPointF centre = arc.at(0.5) - QPointF(0, 12 * layout.unit);
    if (arc.width < 1.5 * half || centre.x() - half < layout.area.left() ||
        centre.x() + half > layout.area.right())
        return;
    painter.fillRect(QRectF(centre.x() - half, centre.y() - 8 * layout.unit, 2 * half, 16 * layout.unit),
                     withAlpha(theme.canvas, 0.8));
    painter.setFont(pictureFont(static_cast<int>(13 * layout.unit), QFont::Bold));
    painter.setPen(color);
    drawCentred(painter, centre, text);
}

void paintPlayed(QPainter& painter, const Scene& scene, const LineLayout& layout, const Theme& theme) {
    const std::vector<std::int64_t>& path = scene.path;
    const auto firstAfter = [&](double x) -> std::size_t {
        return std::ranges::upper_bound(path, layout.line.offsetAt(x)) - path.begin();
    };
    for (std::size_t move = std::max<std::size_t>(1, firstAfter(layout.area.left())); move < path.size();) {
        // Hops too short to see are drawn as one.
        const double left = layout.line.x(path[move - 1]);
        if (left > layout.area.right()) break;
        const std::size_t last = std::clamp(firstAfter(left + 5), move, path.size() - 1);
        const Arc arc(layout, path[move - 1], path[last]);
        const bool first = last % 2 == 1;
        const double flown = last + 1 == path.size() ? scene.flight : 1;
        const QColor color = theme.players[first ? 0 : 1];
        drawArc(painter, layout, arc,
                QPen(color, 2.2 * layout.unit, first ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap), flown);
        if (last == move && flown > 0.5) labelArc(painter, layout, arc, color, theme);
        move = last + 1;
    }
}

void paintProposal(QPainter& painter, const Scene& scene, const LineLayout& layout,
                   std::optional<std::int64_t> target, const QColor& color, const Theme& theme) {
    if (!target || !scene.reachable(*target) || scene.flight < 1) return;
    const Arc arc(layout, scene.counter(), *target);
    drawArc(painter, layout, arc, QPen(color, 2.6 * layout.unit, Qt::DotLine, Qt::FlatCap));
    labelArc(painter, layout, arc, color, theme);
}

/// An explanation's arrows, each with its length, and its rings.
void paintMarks(QPainter& painter, const Scene& scene, const LineLayout& layout, const Theme& theme) {
    const Row& line = layout.line;
    const double unit = layout.unit;
    const double y = line.y - line.halfHeight - 7 * unit;
    painter.setFont(pictureFont(static_cast<int>(14 * unit), QFont::Bold));
    painter.setBrush(Qt::NoBrush);
    for (const Mark& mark : scene.marks) {
        if (const Row& row = layout.detailed(); mark.kind == "ring" && row.shows(mark.numbers[0])) {
            painter.setPen(QPen(theme.notice, 3 * unit));
            painter.drawEllipse(QPointF(row.x(mark.numbers[0]), row.y), 0.5 * row.halfHeight,
                                0.75 * row.halfHeight);
        }
        if (mark.kind != "span") continue;
        const double left = std::max(line.x(mark.numbers[0]), line.left);
        const double right = std::min(line.x(mark.numbers[1]), line.right);
        if (left >= right) continue;
        painter.setPen(QPen(theme.text, 1.6 * unit, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(left, y, right, y));
        for (const auto& [x, way] : {std::pair(left, 1), {right, -1}})
            painter.drawPolyline(
                QPolygonF({{x + way * 5 * unit, y - 4 * unit}, {x, y}, {x + way * 5 * unit, y + 4 * unit}}));
        drawCentred(painter, {(left + right) / 2, y - 11 * unit},
                    QString::number(mark.numbers[1] - mark.numbers[0]));
    }
}

/// Standing at the origin, about 28 units wide.
void drawFrog(QPainter& painter, const QColor& color) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(color.darker(135));
    for (const int side : {-1, 1}) {
        painter.drawEllipse(QPointF(9.5 * side, -6), 4.5, 5.5);
        painter.drawEllipse(QPointF(10 * side, -1), 5, 2);
    }
    painter.setBrush(color);
    painter.drawEllipse(QPointF(0, -10.5), 11, 10.5);
    for (const int side : {-1, 1}) {
        for (const auto& [radius, fill] :
             {std::pair(5.0, color), {3.4, QColor(Qt::white)}, {1.8, QColor(Qt::black)}}) {
            painter.setBrush(fill);
            painter.drawEllipse(QPointF(5.5 * side + (radius < 2 ? 0.9 : 0), -20), radius, radius);
        }
    }
    painter.setPen(QPen(color.darker(220), 1.2, Qt::SolidLine, Qt::RoundCap));
    painter.drawArc(QRectF(-6, -16, 12, 7.5), 200 * 16, 140 * 16);
}

void drawFlag(QPainter& painter, const Theme& theme) {
    constexpr double kSquare = 6;
    painter.setPen(QPen(theme.text, 1));
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 4; ++column) {
            painter.setBrush((row + column) % 2 == 0 ? theme.text : theme.canvas);
            painter.drawRect(QRectF(column * kSquare, row * kSquare - 52, kSquare, kSquare));
        }
    }
    painter.setPen(QPen(theme.text, 2));
    painter.drawLine(QLineF(0, 0, 0, -52));
}

template <class Draw>
void drawAt(QPainter& painter, const LineLayout& layout, QPointF foot, double size, Draw draw) {
    if (foot.x() < layout.area.left() || foot.x() > layout.area.right() - 12 * size) return;
    painter.save();
    painter.translate(foot);
    painter.scale(size, size);
    draw();
    painter.restore();
}

}  // namespace

void paintHops(QPainter& painter, const Scene& scene, const LineLayout& layout, const Theme& theme) {
    const QColor mover = theme.players[scene.sideToMove()];
    paintPlayed(painter, scene, layout, theme);
    paintMarks(painter, scene, layout, theme);
    if (scene.selected != scene.winningStone())
        paintProposal(painter, scene, layout, scene.selected, mover, theme);
    paintProposal(painter, scene, layout, scene.winningStone(), theme.winning, theme);

    const auto footOn = [](const Row& row, std::int64_t offset) {
        return QPointF(row.x(offset), row.y - 0.4 * row.halfHeight);
    };
    if (scene.end)
        drawAt(painter, layout, footOn(layout.line, *scene.end), layout.unit,
               [&] { drawFlag(painter, theme); });

    // The frog wears the colour of whoever moves it, or made the last move of all.
    const bool flying = scene.flight < 1;
    const auto frog = [&] {
        drawFrog(painter,
                 flying || scene.end == scene.counter() ? theme.players[1 - scene.sideToMove()] : mover);
    };
    const QPointF foot =
        flying ? Arc(layout, scene.path[scene.path.size() - 2], scene.counter()).at(scene.flight)
               : footOn(layout.line, scene.counter());
    drawAt(painter, layout, foot, (layout.closeUp ? 1 : 1.3) * layout.unit, frog);
    if (layout.closeUp && !flying)
        drawAt(painter, layout, footOn(*layout.closeUp, scene.counter()), layout.unit, frog);
}

}  // namespace fliphop::hopping
