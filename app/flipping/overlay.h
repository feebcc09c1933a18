#pragma once

#include <QPainter>

#include "app/flipping/disc_art.h"
#include "app/flipping/scene.h"
#include "solver/flipping/play/strategy.h"

namespace fliphop::flipping {

/// Draws frames and marks over the discs. It cuts shapes to the view itself, since SVG ignores clipping and a
/// rectangle may reach millions of pixels past the screen.
class Overlay {
public:
    Overlay(QPainter& painter, const Viewport& view)
        : m_painter(painter), m_view(view), m_clip(boardArea(view) + QMarginsF(3, 3, 3, 3)) {}

    /// The rectangle on the screen, grown if need be to a size that the eye can find.
    QRectF box(const Rectangle& discs) const {
        const QRectF exact = screenRect(m_view, discs);
        QRectF grown({}, exact.size().expandedTo({9, 9}));
        grown.moveCenter(exact.center());
        return grown;
    }

    void fill(const QRectF& rect, const QColor& color) const {
        const QRectF seen = rect & m_clip;
        if (seen.isEmpty()) return;
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        m_painter.fillRect(seen, color);
        m_painter.setRenderHint(QPainter::Antialiasing);
    }

    /// A line along the inside of `rect`, edged in white so that it shows on discs of either colour.
    void frame(const QRectF& rect, const QColor& color, double thickness) const {
        border(rect + QMarginsF(1, 1, 1, 1), Qt::white, thickness + 2);
        border(rect, color, thickness);
    }

    void star(Disc disc) const {
        const QRectF cell = screenRect(m_view, disc);
        if (!m_clip.contains(cell.center())) return;
        if (cell.width() >= 3 * kDistinctDisc)
            drawCornerStar(m_painter, cell);
        else
            drawWinningMark(m_painter, cell.center(), 8, boardTheme());
    }

    /// A green label along the bottom of a disc.
    void tag(Disc disc, const QString& text) const {
        const QRectF cell = screenRect(m_view, disc);
        m_painter.setFont(pictureFont(static_cast<int>(std::min(18.0, cell.width() * 0.16)), QFont::Bold));
        const QFontMetricsF metrics(m_painter.font());
        QRectF pill(0, 0, metrics.horizontalAdvance(text) + cell.width() * 0.12, metrics.height() + 2);
        pill.moveCenter({cell.center().x(), cell.bottom() - cell.height() * 0.19});
        if (!m_clip.contains(pill)) return;
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(boardTheme().winning);
        m_painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
        m_painter.setPen(Qt::white);
        m_painter.drawText(pill, Qt::AlignCenter, text);
    }

    /// A line at each place where a legal rectangle from the corner can end, but none where they crowd.
    void lattice(const Strips& strips, Disc corner) const {
        const auto widths = lengthsEndingAt(strips.across, corner.x);
        const auto heights = lengthsEndingAt(strips.up, corner.y);
        const QRectF reach = screenRect(m_view, {corner.x, corner.y, widths.back(), heights.back()});
        // Opaque, since Qt hands each tall translucent line to its thread pool, which costs more than the
        // line.
        const QColor color = blend(boardTheme().accent, Qt::white, 0.25);
        const double thickness = m_view.scaleX() >= 3 * kDistinctDisc ? 2 : 1;
        const auto forEachLine = [&](std::span<const std::uint32_t> lengths, auto draw) {
            double previous = 0;
            for (const std::uint32_t length : lengths) {
                const double away = length * m_view.scaleX();
                if (away - previous >= kDistinctDisc) draw(away);
                previous = away;
            }
        };
        forEachLine(widths, [&](double away) {
            fill({reach.right() - away, reach.top(), thickness, reach.height()}, color);
        });
        forEachLine(heights, [&](double away) {
            fill({reach.left(), reach.top() + away - thickness, reach.width(), thickness}, color);
        });
        border(reach, color, thickness);
    }

private:
    void border(const QRectF& rect, const QColor& color, double thickness) const {
        const double inner = rect.height() - 2 * thickness;
        fill({rect.left(), rect.top(), rect.width(), thickness}, color);
        fill({rect.left(), rect.bottom() - thickness, rect.width(), thickness}, color);
        fill({rect.left(), rect.top() + thickness, thickness, inner}, color);
        fill({rect.right() - thickness, rect.top() + thickness, thickness, inner}, color);
    }

    QPainter& m_painter;
    const Viewport& m_view;
    QRectF m_clip;
};

}  // namespace fliphop::flipping
