#include "app/flipping/painter.h"

#include <QObject>
#include <QPaintEngine>
#include <QPainter>

#include <algorithm>

#include "app/flipping/disc_art.h"
#include "app/flipping/disc_layer.h"
#include "app/flipping/gallery.h"
#include "app/flipping/overlay.h"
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

/// Stars one winning corner in each patch of a few pixels, since a line of tiny discs is hard to see. Where a
/// good part of the board is green, it needs no stars.
void paintFarStars(QPainter& painter, const Survey& survey, const Viewport& view) {
    constexpr double kPatch = 22;
    constexpr int kSide = 16;
    constexpr double kGreenEnough = 0.25;
    const std::optional<Rectangle> seen = overlap(survey.region, visibleDiscs(view));
    const QRectF whole = screenRect(view, survey.region);
    if (!seen || (survey.corners > kGreenEnough * survey.counts.size() &&
                  std::min(whole.width(), whole.height()) > kPatch))
        return;

    const bool raster = painter.paintEngine()->type() == QPaintEngine::Raster;
    const double ratio = raster ? painter.deviceTransform().m11() : 1;
    QImage sprite(QSize(kSide, kSide) * ratio, QImage::Format_ARGB32_Premultiplied);
    sprite.setDevicePixelRatio(ratio);
    sprite.fill(Qt::transparent);
    QPainter stamp(&sprite);
    drawWinningMark(stamp, {kSide / 2.0, kSide / 2.0}, kSide / 2.0, boardTheme());
    stamp.end();

    const auto step = static_cast<std::uint32_t>(std::ceil(kPatch / view.scaleX()));
    const Disc first = seen->lowerLeft();
    const auto starPatch = [&](std::uint32_t left, std::uint32_t bottom) {
        const std::uint32_t from = std::max(left, first.x);
        const std::uint32_t count = std::min(left + step - 1, seen->x) - from + 1;
        for (std::uint32_t y = std::min(bottom + step - 1, seen->y); y >= std::max(bottom, first.y); --y) {
            const std::uint32_t* row = survey.from({from, y});
            const std::uint32_t* found = std::find_if(row, row + count, std::identity());
            if (found == row + count) continue;
            const QPointF centre =
                screenRect(view, Disc{from + static_cast<std::uint32_t>(found - row), y}).center();
            if (!view.area().contains(centre)) return;
            return raster ? painter.drawImage(centre.toPoint() - QPoint(kSide / 2, kSide / 2), sprite)
                          : drawWinningMark(painter, centre, kSide / 2.0, boardTheme());
        }
    };
    for (std::uint32_t bottom = (first.y - 1) / step * step + 1; bottom <= seen->y; bottom += step)
        for (std::uint32_t left = (first.x - 1) / step * step + 1; left <= seen->x; left += step)
            starPatch(left, bottom);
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
    for (const Mark& mark : scene.marks) {
        if (mark.kind == "frame") overlay.frame(overlay.box(discsOf(mark)), ink.accent, bold);
        if (mark.kind == "corner") overlay.frame(overlay.box(discsOf(mark)), ink.notice, bold + 1);
    }
    if (scene.layers.winningMoves && scene.survey && scene.survey->moves.empty() && !scene.corner &&
        view.scaleX() < kDistinctDisc)
        paintFarStars(painter, *scene.survey, view);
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
    constexpr int kLargest = 16;
    constexpr int kSmallest = 11;
    constexpr double kMark = 10;
    const double natural = QFontMetricsF(pictureFont(kLargest)).horizontalAdvance(text);
    // Text that would be too small takes two lines.
    painter.setFont(pictureFont(
        std::clamp(static_cast<int>(kLargest * (line.width() - 6 * kMark) / natural), kSmallest, kLargest)));
    painter.setPen(theme.text);
    QRectF drawn;
    painter.drawText(line.adjusted(2 * kMark, 0, -2 * kMark, 0),
                     Qt::AlignCenter | Qt::TextWordWrap | Qt::TextDontClip, text, &drawn);
    if (move)
        (wins ? drawWinningMark : drawLosingMark)(painter, {drawn.right() + 1.7 * kMark, line.center().y()},
                                                  kMark, theme);
}

}  // namespace

QMarginsF boardMargins(const Scene& scene) {
    return rulerMargins(scene) +
           QMarginsF(0, 0, 0, (scene.layers.values + scene.layers.heatMap) * kFooterLine);
}

QRectF footerLine(const Scene& scene, const Viewport& view) {
    const QRectF frame = view.area() + QMarginsF(kStripRoom - 10, 0, kStripRoom - 10, 0);
    return {frame.left(), boardArea(view).bottom() + rulerMargins(scene).bottom() - 4, frame.width(),
            kFooterLine};
}

void paintBoard(QPainter& painter, const Scene& scene, const Viewport& view, const Theme& theme) {
    if (scene.showsGallery()) return paintGallery(painter, scene, view.area() + boardMargins(scene), theme);
    paintDiscs(painter, scene, view, theme);
    painter.setPen(theme.muted);
    painter.setBrush(Qt::NoBrush);
    if (view.scaleX() < kDistinctDisc) painter.drawRect(boardArea(view) + QMarginsF(0.5, 0.5, 0.5, 0.5));
    paintMoves(painter, scene, view);
    paintRulers(painter, scene, view, theme);

    QRectF line = footerLine(scene, view);
    if (scene.layers.values) {
        paintExplanation(painter, line, scene, theme);
        line.translate(0, kFooterLine);
    }
    if (scene.layers.heatMap && scene.survey && scene.survey->most != 0)
        paintHeatLegend(painter, line, scene.survey->most, theme);
}

}  // namespace fliphop::flipping
