#include "app/flipping/gallery.h"

#include "app/base/text.h"
#include "app/flipping/disc_layer.h"
#include "app/flipping/overlay.h"

namespace fliphop::flipping {
namespace {

/// The share of a cell's width that is left round its board, and that its caption is high.
constexpr double kTileGap = 0.12;
constexpr double kCaption = 0.16;

/// Each move with its cell, in as many columns as make the boards largest.
std::vector<std::pair<Rectangle, QRectF>> cellsOf(const Scene& scene, const QRectF& area) {
    std::vector<std::pair<Rectangle, QRectF>> cells;
    for (const Mark& mark : scene.marks)
        if (mark.kind == "gallery") cells.emplace_back(discsOf(mark), QRectF());
    const Rectangle whole = scene.board->whole();
    const double shape =
        (1 - kTileGap) * std::clamp(1.0 * whole.height / whole.width, 0.05, 3.0) + kTileGap + kCaption;
    const auto count = static_cast<int>(cells.size());
    const auto rowsFor = [count](int columns) { return (count + columns - 1) / columns; };
    const auto widthFor = [&](int columns) {
        return std::min(area.width() / columns, area.height() / rowsFor(columns) / shape);
    };
    int columns = 1;
    for (int more = 2; more <= count; ++more)
        if (widthFor(more) > widthFor(columns)) columns = more;

    const QSizeF size(widthFor(columns), widthFor(columns) * shape);
    const QPointF first =
        area.center() - QPointF(columns * size.width(), rowsFor(columns) * size.height()) / 2;
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        cells[index].second = {first + QPointF(index % columns * size.width(), row * size.height()), size};
    }
    return cells;
}

}  // namespace

void paintGallery(QPainter& painter, const Scene& scene, const QRectF& area, const Theme& theme) {
    for (const auto& [move, cell] : cellsOf(scene, area)) {
        const double gap = kTileGap * cell.width() / 2;
        const double caption = kCaption * cell.width();
        Viewport view(Viewport::Axes::Square, kLargestDisc, kLargestDisc);
        view.setWorld(worldRect(scene.board->whole()));
        view.setArea(cell.adjusted(gap, gap, -gap, -gap - caption));
        Scene after;
        after.board = scene.board;
        after.outline = std::make_shared<Outline>(scene.board->flipped(move).discs().outline());
        paintDiscs(painter, after, view, theme);
        painter.setPen(QPen(theme.border, 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(boardArea(view));
        const Overlay overlay(painter, view);
        overlay.frame(overlay.box(move), boardTheme().winning, std::clamp(cell.width() / 60, 1.0, 3.0));

        // Text is scaled, not set small, since a large export has room for what a screen has not.
        constexpr int kPixels = 14;
        const QString words = translated(move.words());
        painter.save();
        painter.setFont(pictureFont(kPixels));
        const double scale =
            std::min({1.0, 0.7 * caption / kPixels,
                      0.96 * cell.width() / QFontMetricsF(painter.font()).horizontalAdvance(words)});
        painter.translate(cell.center().x(), boardArea(view).bottom() + 0.3 * gap);
        painter.scale(scale, scale);
        painter.setPen(theme.text);
        painter.drawText(QRectF(0, 2, 0.1, 0.1), Qt::AlignHCenter | Qt::AlignTop | Qt::TextDontClip, words);
        painter.restore();
    }
}

std::optional<Rectangle> galleryMoveAt(const Scene& scene, const QRectF& area, QPointF pixel) {
    for (const auto& [move, cell] : cellsOf(scene, area))
        if (cell.contains(pixel)) return move;
    return std::nullopt;
}

}  // namespace fliphop::flipping
