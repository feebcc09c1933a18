#include "app/flipping/rulers.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace fliphop::flipping {
namespace {

constexpr int kNumberSize = 13;
constexpr double kDigitWidth = 8.4;  ///< At that size.
constexpr double kGap = 6;
constexpr double kBand = kStripRoom - kGap;  ///< The thickness of a strip.
constexpr double kLaneHeight = 22;

double widthOf(std::uint32_t number) {
    return QString::number(number).size() * kDigitWidth;
}

/// The least of 1, 2, 5, 10, 20, … that is at least `least`.
std::uint32_t roundStep(double least) {
    for (std::uint32_t power = 1;; power *= 10)
        for (const std::uint32_t digit : {1, 2, 5})
            if (digit * power >= least) return digit * power;
}

/// The columns or the rows in view. Along the axis it counts in pixels; across it, in pixels out from the top
/// or right edge of the board, on which the strips lie.
class Axis {
public:
    Axis(const Viewport& view, bool across) : m_view(view), m_board(boardArea(view)), m_across(across) {
        const Rectangle seen = visibleDiscs(view);
        first = across ? seen.lowerLeft().x : seen.lowerLeft().y;
        last = across ? seen.x : seen.y;
    }

    /// The box beside discs from..to, cut off where the board's picture ends.
    QRectF box(std::uint32_t from, std::uint32_t to, double out, double thickness) const {
        const QRectF discs = screenRect(m_view, Rectangle::spanning({from, from}, {to, to}));
        const auto x = [&](double pixel) { return std::clamp(pixel, m_board.left(), m_board.right()); };
        const auto y = [&](double pixel) { return std::clamp(pixel, m_board.top(), m_board.bottom()); };
        if (m_across)
            return {x(discs.left()), m_board.top() - out - thickness, x(discs.right()) - x(discs.left()),
                    thickness};
        return {m_board.right() + out, y(discs.top()), thickness, y(discs.bottom()) - y(discs.top())};
    }

    double length(const QRectF& box) const { return m_across ? box.width() : box.height(); }
    double scale() const { return m_view.scaleX(); }
    bool across() const { return m_across; }

    std::uint32_t first;
    std::uint32_t last;

private:
    const Viewport& m_view;
    QRectF m_board;
    bool m_across;
};

void paintCoordinates(QPainter& painter, const Viewport& view, const Axis& axis) {
    const QRectF board = boardArea(view);
    const double room = axis.across() ? widthOf(axis.last) + 12 : 20;
    const std::uint32_t step = roundStep(room / axis.scale() * (room > axis.scale() ? 1.25 : 1));
    const bool few = axis.last - axis.first < step;
    for (std::uint32_t disc = few ? axis.last : (axis.first + step - 1) / step * step; disc <= axis.last;
         disc += step) {
        const QPointF centre = screenRect(view, Disc{disc, disc}).center();
        const QPointF edge =
            axis.across() ? QPointF(centre.x(), board.bottom()) : QPointF(board.left(), centre.y());
        if (!board.adjusted(-1, -1, 1, 1).contains(edge)) continue;
        if (step > 1) painter.drawLine(edge, edge + (axis.across() ? QPointF(0, 4) : QPointF(-4, 0)));
        painter.drawText(
            QRectF(edge + (axis.across() ? QPointF(0, kGap) : QPointF(-kGap - 2, 0)), QSizeF(0.1, 0.1)),
            Qt::TextDontClip |
                (axis.across() ? Qt::AlignHCenter | Qt::AlignTop : Qt::AlignRight | Qt::AlignVCenter),
            QString::number(disc));
    }
}

Nimber largestValue(const Strip& strip, std::uint32_t from, std::uint32_t to) {
    Nimber largest = 0;
    for (std::size_t disc = from; disc <= to; ++disc) largest = std::max(largest, strip.value(disc));
    return largest;
}

/// One bar to a pixel or to a disc, as tall as the largest value there.
void paintValueBars(QPainter& painter, const Axis& axis, const Strip& strip, const Theme& theme) {
    const auto step = static_cast<std::uint32_t>(std::ceil(1 / axis.scale()));
    std::vector<Nimber> peaks;
    for (std::uint32_t from = axis.first; from <= axis.last; from += step)
        peaks.push_back(largestValue(strip, from, std::min(from + step - 1, axis.last)));
    const double highest = std::max(Nimber{1}, std::ranges::max(peaks));
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (std::uint32_t bar = 0, from = axis.first; bar < peaks.size(); ++bar, from += step)
        painter.fillRect(axis.box(from, from + step - 1, kGap, kBand * peaks[bar] / highest), theme.muted);
    painter.setRenderHint(QPainter::Antialiasing);
}

/// The runs to draw a bar along, each as its last disc, its length and perhaps a number.
std::vector<std::vector<std::int64_t>> barsOf(const Scene& scene, bool across) {
    constexpr std::size_t kMostBars = 6;
    std::vector<std::vector<std::int64_t>> bars;
    for (const Mark& mark : scene.marks)
        if (mark.kind == (across ? "columns" : "rows") && bars.size() < kMostBars) {
            // A question's bar gives way to its answer's.
            std::erase_if(bars, [&](const auto& bar) {
                return bar[0] == mark.numbers[0] && bar[1] == mark.numbers[1];
            });
            bars.push_back(mark.numbers);
        }
    return bars;
}

/// The first disc whose value a question keeps back, or one past the end. An explanation of it tells it.
std::uint32_t firstHidden(const Scene& scene, bool across) {
    const Mark* hidden = findMark(scene.marks, across ? "hide-columns" : "hide-rows");
    const bool told = hidden != nullptr &&
                      std::ranges::contains(scene.marks, Mark{across ? "column" : "row", hidden->numbers});
    return hidden == nullptr || told ? kMostSide + 1 : hidden->numbers[0];
}

double laneWidth(const Strip& strip) {
    return widthOf(strip.bound()) * 1.2 + 14;
}

void paintBars(QPainter& painter, const Axis& axis, const Strip& strip, const Scene& scene,
               const Theme& theme) {
    auto bars = barsOf(scene, axis.across());
    if (const std::optional<Rectangle> move = scene.explained();
        move && bars.empty() && scene.layers.values) {
        const auto [end, length] =
            axis.across() ? std::pair(move->x, move->width) : std::pair(move->y, move->height);
        bars.push_back({end, length, strip.run(end, length)});
    }
    painter.setPen(theme.accent);
    painter.setFont(pictureFont(14, QFont::Bold));
    double out = kStripRoom + 3;
    for (const std::vector<std::int64_t>& bar : bars) {
        const std::uint32_t end = bar[0];
        const std::uint32_t first = end - bar[1] + 1;
        if (bars.size() == 1)
            painter.fillRect(axis.box(first, end, kGap, kBand), blend(theme.canvas, theme.accent, 0.3));
        QRectF line = axis.box(first, end, out, 4);
        line.setSize(line.size().expandedTo({3, 3}));
        if (end >= axis.first && first <= axis.last) {
            painter.fillRect(line, theme.accent);
            const QRectF anchor(line.center() + (axis.across() ? QPointF(0, -1) : QPointF(6, 0)),
                                QSizeF(0.1, 0.1));
            if (bar.size() > 2)
                painter.drawText(anchor,
                                 Qt::TextDontClip | (axis.across() ? Qt::AlignHCenter | Qt::AlignBottom
                                                                   : Qt::AlignLeft | Qt::AlignVCenter),
                                 QString::number(bar[2]));
        }
        out += axis.across() ? kLaneHeight : laneWidth(strip);
    }
}

void paintStrip(QPainter& painter, const Axis& axis, const Strip& strip, const Scene& scene,
                const Theme& theme) {
    painter.fillRect(axis.box(axis.first, axis.last, kGap, kBand), blend(theme.canvas, theme.grid, 0.6));
    const std::uint32_t hidden = firstHidden(scene, axis.across());
    const Mark* own = findMark(scene.marks, axis.across() ? "column" : "row");
    for (const std::uint32_t disc :
         {hidden, own != nullptr ? static_cast<std::uint32_t>(own->numbers[0]) : 0})
        if (disc >= axis.first && disc <= axis.last)
            painter.fillRect(axis.box(disc, disc, kGap, kBand), blend(theme.canvas, theme.notice, 0.4));
    paintBars(painter, axis, strip, scene, theme);

    const double digits =
        widthOf(axis.scale() >= kDistinctDisc ? largestValue(strip, axis.first, axis.last) : 0);
    if (axis.scale() < (axis.across() ? digits + 5 : 15)) {
        if (hidden > axis.last) paintValueBars(painter, axis, strip, theme);
        return;
    }
    const double fitting = kNumberSize * (axis.across() ? axis.scale() - 5 : kBand - 2) / digits;
    painter.setFont(
        pictureFont(static_cast<int>(std::min({18.0, fitting, 4 + axis.scale() * 0.4})), QFont::Bold));
    painter.setPen(theme.text);
    for (std::uint32_t disc = axis.first; disc <= std::min(axis.last, hidden); ++disc)
        if (const QRectF cell = axis.box(disc, disc, kGap, kBand); axis.length(cell) > axis.scale() * 0.7)
            painter.drawText(cell, Qt::AlignCenter | Qt::TextDontClip,
                             disc == hidden ? "?" : QString::number(strip.value(disc)));
}

}  // namespace

QMarginsF rulerMargins(const Scene& scene) {
    const Rules& rules = scene.board->rules();
    QMarginsF margins(widthOf(rules.size.rows) + 20, 16, std::max(16.0, widthOf(rules.size.columns) / 2 + 6),
                      30);
    // The analysis keeps room for one bar, so that the board holds still while the pointer moves.
    const auto lanes = [&](bool across) {
        return std::max<double>(barsOf(scene, across).size(), scene.layers.values ? 1 : 0);
    };
    if (scene.showsStrips()) margins.setTop(kStripRoom + 8 + lanes(true) * kLaneHeight);
    if (scene.showsRowStrip()) margins.setRight(kStripRoom + 12 + lanes(false) * laneWidth(rules.strips.up));
    return margins;
}

void paintRulers(QPainter& painter, const Scene& scene, const Viewport& view, const Theme& theme) {
    const Axis columns(view, true);
    const Axis rows(view, false);
    painter.setFont(pictureFont(kNumberSize));
    painter.setPen(theme.muted);
    paintCoordinates(painter, view, columns);
    if (scene.board->whole().height > 1) paintCoordinates(painter, view, rows);
    const Strips& strips = scene.board->rules().strips;
    if (scene.showsStrips()) paintStrip(painter, columns, strips.across, scene, theme);
    if (scene.showsRowStrip()) paintStrip(painter, rows, strips.up, scene, theme);
}

Topic stripValueAt(const Scene& scene, const Viewport& view, QPointF pixel) {
    for (const bool across : {true, false}) {
        const Axis axis(view, across);
        const std::uint32_t disc = across ? nearestDisc(view, pixel).x : nearestDisc(view, pixel).y;
        if ((across ? scene.showsStrips() : scene.showsRowStrip()) && disc < firstHidden(scene, across) &&
            axis.box(axis.first, axis.last, kGap, kBand).contains(pixel))
            return {across ? "column" : "row", {disc}};
    }
    return {};
}

}  // namespace fliphop::flipping
