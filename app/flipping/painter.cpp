#include "app/flipping/painter.h"

#include <QObject>
#include <QPainter>

#include <algorithm>

#include "app/flipping/disc_art.h"
#include "app/flipping/disc_layer.h"
#include "app/flipping/rulers.h"
#include "app/widgets/controls.h"
#include "solver/flipping/play/strategy.h"

namespace fliphop::flipping {
namespace {

constexpr double kFooterLine = 28;

/// In pixels a disc: from this size up, a winning corner names its moves.
constexpr double kLeastTaggedDisc = 60;

/// More winning moves at a corner than this would be a tangle as outlines.
constexpr std::size_t kMostOutlined = 4;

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

/// "1×1 1×3", or how many moves there are when that would not fit a disc.
QString sizesAt(const Scene& scene, Disc corner) {
    constexpr qsizetype kLongest = 8;
    const std::uint32_t count = scene.survey->at(corner);
    QStringList sizes;
    if (count <= 2 && !scene.board->large())
        for (const Rectangle& move : winningMovesAt(*scene.board, corner, count))
            sizes.prepend(QString("%1×%2").arg(move.width).arg(move.height));
    if (QString named = sizes.join(' '); !named.isEmpty() && named.size() <= kLongest) return named;
    return translated(Message::counted("%1 move", "%1 moves", count));
}

/// Stars the winning moves where discs are too small for stars of their own, names them where discs are
/// large, and outlines those at the cursor.
void paintWinningMoves(const Overlay& overlay, const Scene& scene, const Viewport& view) {
    if (view.scaleX() < kDistinctDisc)
        for (const Rectangle& move : scene.markedMoves())
            overlay.star(scene.corner ? move.lowerLeft() : move.upperRight());
    if (!scene.survey || scene.corner || scene.turning) return;

    const std::uint32_t count = scene.cursor ? scene.survey->at(*scene.cursor) : 0;
    if (count != 0 && count <= kMostOutlined && !(scene.hint && scene.hint->upperRight() == scene.cursor))
        for (const Rectangle& move : winningMovesAt(*scene.board, *scene.cursor, count))
            overlay.frame(overlay.box(move), boardTheme().winning, 3);
    if (view.scaleX() >= kLeastTaggedDisc)
        visibleDiscs(view).forEachDisc([&](Disc disc) {
            if (scene.survey->at(disc) != 0) overlay.tag(disc, sizesAt(scene, disc));
        });
}

void paintMoves(QPainter& painter, const Scene& scene, const Viewport& view) {
    const Overlay overlay(painter, view);
    const Theme& ink = boardTheme();
    const double bold = view.scaleX() >= 3 * kDistinctDisc ? 4 : 2;
    if (scene.lastMove) overlay.frame(overlay.box(*scene.lastMove), ink.text, 2);
    if (scene.corner) overlay.lattice(scene.board->rules().strips, *scene.corner);

    if (scene.hint) {
        overlay.fill(overlay.box(*scene.hint), withAlpha(ink.notice, 0.25));
        overlay.frame(overlay.box(*scene.hint), ink.text, bold + 2);
        overlay.frame(overlay.box(*scene.hint), ink.notice, bold - 1);
    }
    if (scene.preview) {
        const QColor color = scene.previewIllegal ? ink.losing : ink.accent;
        overlay.fill(overlay.box(*scene.preview), withAlpha(color, scene.previewIllegal ? 0.08 : 0.24));
        overlay.frame(overlay.box(*scene.preview), color, scene.previewIllegal ? 2 : bold);
        const QRectF end = screenRect(view, scene.preview->lowerLeft());
        if (scene.previewIllegal && view.area().contains(end.center()))
            drawLosingMark(painter, end.center(), std::max(8.0, end.width() * 0.3), ink);
    }
    if (const std::optional<Disc> disc = scene.corner ? scene.corner : scene.cursor)
        overlay.frame(overlay.box(Rectangle::spanning(*disc, *disc)), ink.accent, scene.corner ? bold : 2);
    if (scene.layers.winningMoves) paintWinningMoves(overlay, scene, view);
    if (scene.hint) overlay.star(scene.hint->upperRight());
}

void paintHeatLegend(QPainter& painter, const QRectF& line, std::uint32_t most, const Theme& theme) {
    constexpr double kSwatch = 16;
    painter.setFont(pictureFont(13));
    painter.setPen(theme.muted);
    const QString before = QObject::tr("Winning moves at a corner:") + "  1 ";
    const QString after = most > 1 ? " " + QString::number(most) : QString();
    const QFontMetricsF metrics(painter.font());
    const std::uint32_t swatches = std::min<std::uint32_t>(most, kHottest);
    const double width = metrics.horizontalAdvance(before + after) + swatches * kSwatch;
    QRectF rest = line.adjusted((line.width() - width) / 2, 0, 0, 0);
    painter.drawText(rest, Qt::AlignVCenter | Qt::TextDontClip, before);
    rest.setLeft(rest.left() + metrics.horizontalAdvance(before));
    for (std::uint32_t swatch = 1; swatch <= swatches; ++swatch) {
        painter.fillRect(QRectF(rest.left(), rest.center().y() - 6, kSwatch + 0.5, 12),
                         heatColor(HeatScale(swatches).level(swatch)));
        rest.setLeft(rest.left() + kSwatch);
    }
    painter.drawText(rest, Qt::AlignVCenter | Qt::TextDontClip, after);
}

void paintExplanation(QPainter& painter, const QRectF& line, const Scene& scene, const Theme& theme) {
    const std::optional<Rectangle> move = scene.explained();
    const bool wins = move && scene.board->value(*move) == scene.board->value();
    const QString text = explanation(scene);
    constexpr int kLargest = 17;
    constexpr double kMark = 10;
    const double natural = QFontMetricsF(pictureFont(kLargest)).horizontalAdvance(text);
    painter.setFont(
        pictureFont(static_cast<int>(kLargest * std::min(1.0, (line.width() - 6 * kMark) / natural))));
    painter.setPen(theme.text);
    QRectF drawn;
    painter.drawText(line, Qt::AlignCenter, text, &drawn);
    if (move)
        (wins ? drawWinningMark : drawLosingMark)(painter, {drawn.right() + 1.7 * kMark, line.center().y()},
                                                  kMark, theme);
}

}  // namespace

QMarginsF boardMargins(const Scene& scene) {
    return rulerMargins(scene) +
           QMarginsF(0, 0, 0, (scene.layers.values + scene.layers.heatMap) * kFooterLine);
}

void paintBoard(QPainter& painter, const Scene& scene, const Viewport& view, const Theme& theme) {
    paintDiscs(painter, scene, view, theme);
    painter.setPen(theme.muted);
    painter.setBrush(Qt::NoBrush);
    if (view.scaleX() < kDistinctDisc) painter.drawRect(boardArea(view) + QMarginsF(0.5, 0.5, 0.5, 0.5));
    paintMoves(painter, scene, view);
    paintRulers(painter, scene, view, theme);

    const QRectF frame = view.area() + QMarginsF(kStripRoom, 0, kStripRoom, 0);
    QRectF line(frame.left(), boardArea(view).bottom() + rulerMargins(scene).bottom() - 4, frame.width(),
                kFooterLine);
    if (scene.layers.values) {
        paintExplanation(painter, line, scene, theme);
        line.translate(0, kFooterLine);
    }
    if (scene.layers.heatMap && scene.survey && scene.survey->most != 0)
        paintHeatLegend(painter, line, scene.survey->most, theme);
}

}  // namespace fliphop::flipping
