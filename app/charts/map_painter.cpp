#include "app/charts/map_painter.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

#include "app/base/text.h"
#include "app/charts/chart_key.h"
#include "app/charts/chart_words.h"
#include "app/charts/dense_series.h"
#include "app/charts/ticks.h"

namespace fliphop {
namespace {

/// A cell of this size has room for a gap round it.
constexpr double kRoomy = 10;
constexpr double kBarGap = 14;
constexpr double kBarWidth = 11;
/// A pointed end says that some values lie beyond it.
constexpr double kBarPoint = 7;

/// Cell i along a side is labelled first + i·step, and the side shows the cells from `from` to `to`.
Axis sideAxis(double from, double to, std::size_t first, std::size_t step, int most) {
    const Fraction low = std::ceil(std::min(from, to) - 0.5);
    const Fraction high = std::floor(std::max(from, to) - 0.5);
    Axis axis;
    for (const Tick& tick : evenTicks(low + first, std::max(low, high) + first, most, true)) {
        const double place = (tick.value.get_d() - first + 0.5 - from) / (to - from);
        if (place >= 0 && place <= 1)
            axis.labels.push_back({place, readable(Integer(tick.value.get_num() * step).get_str())});
    }
    std::ranges::sort(axis.labels, {}, &Axis::Label::place);
    return axis;
}

Axis upOf(const MapScene& scene, double height) {
    const Grid& grid = scene.map().grid();
    const QRectF& part = scene.part;
    Axis axis = verticalAxis(
        [&](int most) {
            return grid.folded() ? sideAxis(part.bottom(), part.top(), 0, grid.columns, most)
                                 : sideAxis(grid.rows - part.bottom(), grid.rows - part.top(), 1, 1, most);
        },
        height);
    axis.title = yTitleOf(*scene.data, scene.look);
    return axis;
}

Axis barAxisOf(const MapScene& scene, double height) {
    Axis axis =
        verticalAxis([&](int most) { return scene.map().scale().axis(most); }, height - 2 * kBarPoint);
    axis.title = scene.map().grid().valueTitle;
    return axis;
}

QPen repeatPen(const Theme& theme) {
    return {theme.losing, 2.5, Qt::SolidLine, Qt::FlatCap};
}

ChartKey keyOf(const MapScene& scene, double width) {
    const auto black = [](QPainter& painter, QPointF centre, const Theme& theme) {
        painter.setPen(QPen(theme.muted, 0.6));
        painter.setBrush(Qt::black);
        painter.drawRect(QRectF(centre - QPointF(5, 5), QSizeF(10, 10)));
    };
    if (scene.map().setsZeroApart()) return {{{black, translated(scene.map().grid().zeroName)}}, {}, width};
    if (scene.map().grid().repeatsFrom.value_or(0) == 0) return {{}, {}, width};
    const auto sample = [](QPainter& painter, QPointF centre, const Theme& theme) {
        painter.setPen(repeatPen(theme));
        painter.drawLine(centre - QPointF(kKeySample, 0), centre + QPointF(kKeySample, 0));
    };
    return {{{sample, QObject::tr("Below this line every row is the same")}}, {}, width};
}

void paintRepeatLine(QPainter& painter, const MapScene& scene, const QRectF& area, std::size_t start,
                     const Theme& theme) {
    const QRectF cell = scene.map().rectOf(start);
    const double width = scene.map().world().width();
    for (const QPen& pen : {QPen(theme.canvas, 5, Qt::SolidLine, Qt::FlatCap), repeatPen(theme)})
        for (const QRectF& stroke : {QRectF(0, cell.bottom(), cell.left(), 0),
                                     QRectF(cell.left(), cell.top(), 0, cell.left() == 0 ? 0 : 1),
                                     QRectF(cell.left(), cell.top(), width - cell.left(), 0)}) {
            const QRectF line = scene.placed(stroke, area);
            const QPointF from(std::max(line.left(), area.left()), std::max(line.top(), area.top()));
            const QPointF to(std::min(line.right(), area.right()), std::min(line.bottom(), area.bottom()));
            painter.setPen(pen);
            if (from.x() <= to.x() && from.y() <= to.y() && from != to) painter.drawLine(from, to);
        }
}

/// Calls visit(cell, rect) for each cell in view.
template <class Visit>
void forCellsInView(const MapScene& scene, const QRectF& area, Visit visit) {
    const QRect cells = (scene.part & scene.map().world()).toAlignedRect();
    for (int y = cells.top(); y <= cells.bottom(); ++y)
        for (int x = cells.left(); x <= cells.right(); ++x)
            visit(scene.map().cellAt({x + 0.5, y + 0.5}), scene.placed(QRectF(x, y, 1, 1), area));
}

/// Without them, rows that are all the same would look like one.
void paintRowGaps(QPainter& painter, const MapScene& scene, const QRectF& area, const Theme& theme) {
    if (scene.placed({0, 0, 1, 1}, area).height() < kRoomy) return;
    painter.setPen(QPen(theme.canvas, 1.5, Qt::SolidLine, Qt::FlatCap));
    for (int row = static_cast<int>(scene.part.top()) + 1; row < scene.part.bottom(); ++row) {
        const double y = scene.placed(QRectF(0, row, 1, 1), area).top();
        painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
    }
}

void paintValues(QPainter& painter, const MapScene& scene, const QRectF& area) {
    constexpr double kMostWritten = 600;
    const Grid& grid = scene.map().grid();
    const QSizeF size = scene.placed({0, 0, 1, 1}, area).size();
    if (size.height() < kLabelPixels + 1 || size.width() < kLabelPixels ||
        scene.part.width() * scene.part.height() > kMostWritten)
        return;
    painter.setFont(pictureFont(kLabelPixels - 1));
    const QFontMetricsF metrics(painter.font());
    const auto textOf = [&](std::size_t cell) {
        return grid.showsShares()
                   ? QString::number(grid.drawn(grid.values[cell], grid.columnOf(cell), grid.rowOf(cell)),
                                     'g', 2)
                   : toQString(readable(std::to_string(grid.values[cell])));
    };
    // All of them or none, or the short ones would seem to matter more.
    bool fit = true;
    forCellsInView(scene, area, [&](std::size_t cell, const QRectF&) {
        fit = fit && metrics.horizontalAdvance(textOf(cell)) + 4 <= size.width();
    });
    if (!fit) return;
    forCellsInView(scene, area, [&](std::size_t cell, const QRectF& rect) {
        const QString text = textOf(cell);
        QRectF box(0, 0, metrics.horizontalAdvance(text), kLabelPixels);
        box.moveCenter(rect.center());
        painter.setPen(qGray(scene.map().colorOf(cell).rgb()) < 135 ? Qt::white : Qt::black);
        if (area.contains(box)) painter.drawText(box.bottomLeft() - QPointF(0, 2), text);
    });
}

void paintColorBar(QPainter& painter, const MapScene& scene, const QRectF& area, const Theme& theme) {
    constexpr int kStops = 24;
    const YScale& scale = scene.map().scale();
    const QRectF bar(area.right() + kBarGap, area.top() + kBarPoint, kBarWidth,
                     area.height() - 2 * kBarPoint);
    QLinearGradient colors(bar.bottomLeft(), bar.topLeft());
    for (int stop = 0; stop <= kStops; ++stop)
        colors.setColorAt(1.0 * stop / kStops, heatColor(1.0 * stop / kStops));
    const double above = scene.map().extremes().second > scale.range().high ? kBarPoint : 0;
    const double below = scene.map().extremes().first < scale.range().low ? kBarPoint : 0;
    painter.setPen(QPen(theme.muted, 0.6));
    painter.setBrush(colors);
    painter.drawPolygon(QPolygonF({bar.topLeft(),
                                   {bar.center().x(), bar.top() - above},
                                   bar.topRight(),
                                   bar.bottomRight(),
                                   {bar.center().x(), bar.bottom() + below},
                                   bar.bottomLeft()}));
    const Axis axis = barAxisOf(scene, area.height());
    const auto at = [&](double place) { return QPointF(bar.right(), bar.bottom() - place * bar.height()); };
    for (const double place : axis.minorTicks) painter.drawLine(at(place), at(place) + QPointF(2, 0));
    painter.setFont(pictureFont(kLabelPixels));
    painter.setPen(QPen(blend(theme.muted, theme.text, 0.5), 0.8));
    for (const Axis::Label& label : axis.labels) {
        painter.drawLine(at(label.place), at(label.place) + QPointF(4, 0));
        painter.drawText(at(label.place) + QPointF(6, 0.36 * kLabelPixels), toQString(label.text));
    }
    paintVerticalTitle(painter, axis, bar.right() + widestLabel(axis) + 11, area, theme);
}

}  // namespace

std::optional<QRectF> MapScene::zoomed() const {
    const auto spanOf = [](const std::optional<ChartChoices::Stretch>& zoom, double count) {
        return zoom ? std::pair(std::max(std::ceil(toReal(zoom->first)) - 1, 0.0),
                                std::min(std::floor(toReal(zoom->second)), count))
                    : std::pair(0.0, count);
    };
    const double rows = map().world().height();
    const auto across = spanOf(look.zoom, map().world().width());
    const auto up = spanOf(look.zoomRows, rows);
    if (across.first >= across.second || up.first >= up.second) return std::nullopt;
    return QRectF(across.first, map().grid().folded() ? up.first : rows - up.second,
                  across.second - across.first, up.second - up.first);
}

QRectF MapScene::placed(const QRectF& cells, const QRectF& area) const {
    const double across = area.width() / part.width();
    const double down = area.height() / part.height();
    return {area.left() + (cells.left() - part.left()) * across,
            area.top() + (cells.top() - part.top()) * down, cells.width() * across, cells.height() * down};
}

QMarginsF mapMargins(const MapScene& scene, QSizeF outer) {
    constexpr double kUsualSides = 170;
    const double top = keyOf(scene, outer.width()).height() + 8;
    const double bottom =
        roomBelow({.title = xTitleOf(*scene.data, scene.look)}, outer.width() - kUsualSides);
    const double height = outer.height() - top - bottom;
    return {roomBeside(upOf(scene, height), height), top,
            kBarGap + kBarWidth + roomBeside(barAxisOf(scene, height), height), bottom};
}

Axes axesOf(const MapScene& scene, const QRectF& area) {
    Axes axes = {
        area,
        horizontalAxis([&](int most) { return sideAxis(scene.part.left(), scene.part.right(), 1, 1, most); },
                       area),
        upOf(scene, area.height())};
    axes.horizontal.title = xTitleOf(*scene.data, scene.look);
    return axes;
}

Layer cellLayer(const QPainter& target, const MapScene& scene, const QRectF& area, const RunContext* job) {
    constexpr double kMostShapes = 2500;
    const QSizeF size = scene.placed({0, 0, 1, 1}, area).size();
    if (std::min(size.width(), size.height()) >= kRoomy &&
        scene.part.width() * scene.part.height() <= (job != nullptr ? kMostShapes : kMostShapes / 4))
        return [=](QPainter& painter) {
            // The gaps between the cells are their grid.
            forCellsInView(scene, area, [&](std::size_t cell, const QRectF& rect) {
                painter.fillRect(rect.adjusted(0.5, 0.5, -0.5, -0.5) & area, scene.map().colorOf(cell));
            });
        };
    return [area, image = scene.map().image(scene.part, PixelGrid(target, area).size, job != nullptr,
                                            job != nullptr ? *job : RunContext(1))](QPainter& painter) {
        paintOnGrid(painter, area, image);
    };
}

void paintOverlay(QPainter& painter, const QRectF& outer, const MapScene& scene, const QRectF& area,
                  const Theme& theme) {
    if (scene.map().grid().folded()) paintRowGaps(painter, scene, area, theme);
    paintValues(painter, scene, area);
    if (const std::size_t start = scene.map().grid().repeatsFrom.value_or(0); start != 0)
        paintRepeatLine(painter, scene, area, start, theme);
    paintColorBar(painter, scene, area, theme);
    keyOf(scene, area.right() - outer.left()).paint(painter, outer.topLeft(), theme);
}

}  // namespace fliphop
