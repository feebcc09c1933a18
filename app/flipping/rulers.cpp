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

/// `run` is the end and the length of the run to bracket, if any.
void paintStrip(QPainter& painter, const Axis& axis, const Strip& strip,
                std::optional<std::pair<std::uint32_t, std::uint32_t>> run, const Theme& theme) {
    painter.fillRect(axis.box(axis.first, axis.last, kGap, kBand), blend(theme.canvas, theme.grid, 0.6));
    if (run) {
        const auto [end, length] = *run;
        const QRectF bracket = axis.box(end - length + 1, end, kStripRoom, 3);
        painter.fillRect(axis.box(end - length + 1, end, kGap, kBand),
                         blend(theme.canvas, theme.accent, 0.3));
        painter.fillRect(bracket, theme.accent);
        painter.setPen(theme.accent);
        painter.setFont(pictureFont(15, QFont::Bold));
        const QRectF anchor(bracket.center() + (axis.across() ? QPointF(0, -3) : QPointF(7, 0)),
                            QSizeF(0.1, 0.1));
        painter.drawText(anchor,
                         Qt::TextDontClip | (axis.across() ? Qt::AlignHCenter | Qt::AlignBottom
                                                           : Qt::AlignLeft | Qt::AlignVCenter),
                         QString(axis.across() ? "a = %1" : "b = %1").arg(strip.run(end, length)));
    }

    const double digits =
        widthOf(axis.scale() >= kDistinctDisc ? largestValue(strip, axis.first, axis.last) : 0);
    if (axis.scale() < (axis.across() ? digits + 5 : 15)) {
        paintValueBars(painter, axis, strip, theme);
        return;
    }
    const double fitting = kNumberSize * (axis.across() ? axis.scale() - 5 : kBand - 2) / digits;
    painter.setFont(
        pictureFont(static_cast<int>(std::min({18.0, fitting, 4 + axis.scale() * 0.4})), QFont::Bold));
    painter.setPen(theme.text);
    for (std::uint32_t disc = axis.first; disc <= axis.last; ++disc)
        if (const QRectF cell = axis.box(disc, disc, kGap, kBand); axis.length(cell) > axis.scale() * 0.7)
            painter.drawText(cell, Qt::AlignCenter | Qt::TextDontClip, QString::number(strip.value(disc)));
}

}  // namespace

QMarginsF rulerMargins(const Scene& scene) {
    const Rules& rules = scene.board->rules();
    QMarginsF margins(widthOf(rules.size.rows) + 20, 16, std::max(16.0, widthOf(rules.size.columns) / 2 + 6),
                      30);
    if (scene.layers.values) {
        margins.setTop(kStripRoom + 28);
        margins.setRight(kStripRoom + 52 + widthOf(rules.strips.up.bound()) * 1.3);
    }
    return margins;
}

void paintRulers(QPainter& painter, const Scene& scene, const Viewport& view, const Theme& theme) {
    const Axis columns(view, true);
    const Axis rows(view, false);
    painter.setFont(pictureFont(kNumberSize));
    painter.setPen(theme.muted);
    paintCoordinates(painter, view, columns);
    paintCoordinates(painter, view, rows);
    if (!scene.layers.values) return;

    const Strips& strips = scene.board->rules().strips;
    const std::optional<Rectangle> move = scene.explained();
    paintStrip(painter, columns, strips.across,
               move ? std::optional(std::pair(move->x, move->width)) : std::nullopt, theme);
    paintStrip(painter, rows, strips.up,
               move ? std::optional(std::pair(move->y, move->height)) : std::nullopt, theme);
}

}  // namespace fliphop::flipping
