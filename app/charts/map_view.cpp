#include "app/charts/map_view.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

#include "app/charts/chart_words.h"

namespace fliphop {
namespace {

/// One cell may fill the view, so that any map does.
constexpr double kMostPixelsPerCell = 10'000;

/// The cells, counted from 1, whose middles lie between two places.
std::string stretchText(double from, double to, double count) {
    const double first = std::clamp(std::ceil(from + 0.5), 1.0, count);
    return std::to_string(std::llround(first)) + ".." +
           std::to_string(std::llround(std::clamp(std::floor(to + 0.5), first, count)));
}

}  // namespace

MapView::MapView()
    : DataView(Viewport(Viewport::Axes::Stretched, kMostPixelsPerCell, kMostPixelsPerCell), tr("Heat map")) {}

void MapView::recordZoom(Arguments& arguments) const {
    for (const char* key : {"zoom", "zoom-rows"}) arguments.erase(key);
    if (viewport().fitted()) return;
    const QRectF part = viewport().visible();
    const double rows = viewport().world().height();
    arguments.set("zoom", stretchText(part.left(), part.right(), viewport().world().width()));
    arguments.set("zoom-rows", data()->map->grid().folded()
                                   ? stretchText(part.top(), part.bottom(), rows)
                                   : stretchText(rows - part.bottom(), rows - part.top(), rows));
}

std::pair<QRectF, std::optional<QRectF>> MapView::worldAndZoom() const {
    return {data()->map->world(), scene().zoomed()};
}

void MapView::paintChart(QPainter& painter, const QRectF& outer, const Theme& theme) {
    const MapScene shown = scene();
    const QRectF area = viewport().area();
    frame().paint(painter, outer, axesOf(shown, area), theme);
    cellLayer(painter, shown, area)(painter);
    paintOverlay(painter, outer, shown, area, theme);
}

std::optional<QPointF> MapView::paintCursor(QPainter& painter, std::size_t row,
                                            const Theme& /*theme*/) const {
    constexpr double kSmallest = 9;
    const QRectF cell = viewport().toScreen(rectOf(row)) & viewport().area();
    if (cell.isEmpty()) return std::nullopt;
    QRectF box({}, cell.size().expandedTo({kSmallest, kSmallest}));
    box.moveCenter(cell.center());
    painter.setBrush(Qt::NoBrush);
    // One of the two shows on any shade.
    for (const QPen& pen : {QPen(Qt::black, 3.5), QPen(Qt::white, 1.5)}) {
        painter.setPen(pen);
        painter.drawRect(box);
    }
    return box.center();
}

void MapView::paintOverview(QPainter& painter, const Viewport& overview, const Theme& /*theme*/) {
    cellLayer(painter, {data(), overview.world(), look()}, overview.area())(painter);
}

std::optional<std::pair<std::size_t, bool>> MapView::rowAt(QPointF pixel) const {
    return std::pair(data()->map->cellAt(viewport().toWorld(pixel)), true);
}

QStringList MapView::describe(std::size_t row) const {
    return describeCells(*data(), row);
}

std::optional<std::size_t> MapView::rowAfter(int key) const {
    if (key == Qt::Key_Home || key == Qt::Key_End) return key == Qt::Key_Home ? 0 : data()->rows() - 1;
    const QPointF step((key == Qt::Key_Right) - (key == Qt::Key_Left),
                       (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (step.isNull()) return std::nullopt;
    const std::optional<std::size_t> row = selected();
    return data()->map->cellAt(row ? rectOf(*row).center() + step : viewport().visible().center());
}

}  // namespace fliphop
