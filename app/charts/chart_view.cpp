#include "app/charts/chart_view.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/charts/chart_painter.h"
#include "app/charts/marks.h"
#include "app/charts/reduction.h"
#include "app/charts/series_painter.h"

namespace fliphop {
namespace {

constexpr double kMostPixelsPerPoint = 200;
constexpr double kClickReach = 20;

QRectF rectFor(const XScale& view) {
    return {view.left, 0, view.width(), 1};
}

}  // namespace

ChartView::ChartView()
    : DataView(Viewport(Viewport::Axes::Horizontal, kMostPixelsPerPoint, kMostPixelsPerPoint), tr("Chart")) {}

ChartScene ChartView::scene() const {
    ChartScene shown = {data(), {}, look(), m_findings};
    shown.view = {viewport().visible().left(), viewport().visible().right(), shown.whole().warp};
    return shown;
}

void ChartView::setFindings(std::shared_ptr<const Findings> findings) {
    m_findings = std::move(findings);
    // The key may need more room.
    changeView([](Viewport&) {});
}

void ChartView::recordZoom(Arguments& arguments) const {
    if (viewport().fitted()) return arguments.erase("zoom");
    const auto ends = scene().ends();
    arguments.set("zoom", ends.first + ".." + ends.second);
}

std::pair<QRectF, std::optional<QRectF>> ChartView::worldAndZoom() const {
    const std::optional<XScale> zoom = look().zoom ? scene().zoomed() : std::nullopt;
    return {rectFor(scene().whole()), zoom ? std::optional(rectFor(*zoom)) : std::nullopt};
}

QMarginsF ChartView::axisMargins(QSizeF outer) const {
    return chartMargins(scene(), outer);
}

void ChartView::paintChart(QPainter& painter, const QRectF& outer, const Theme& theme) {
    const ChartScene shown = scene();
    const std::vector<Plot> all = shown.plotsIn(viewport().area());
    frame().paint(painter, outer, axesOf(shown, all, theme), theme);
    seriesLayer(painter, all, theme)(painter);
    paintOverlay(painter, outer, shown, all, theme, false);
}

std::optional<QPointF> ChartView::paintCursor(QPainter& painter, std::size_t row, const Theme& theme) const {
    const auto where = data()->locate(row);
    const Plot own = plots()[where.first];
    if (where.second < own.begin() || where.second >= own.end()) return std::nullopt;
    QPointF place = own.at(where.second);
    painter.setPen(QPen(withAlpha(theme.text, 0.3), 1));
    painter.drawLine(QPointF(place.x(), own.area.top()), QPointF(place.x(), own.area.bottom()));
    painter.setPen(QPen(theme.text, 2));
    painter.setBrush(Qt::NoBrush);
    if (own.shows(place)) painter.drawEllipse(place, 8.5, 8.5);
    place.setY(std::clamp(place.y(), own.area.top(), own.area.bottom()));
    return place;
}

void ChartView::paintOverview(QPainter& painter, const Viewport& overview, const Theme& theme) {
    const QColor color = blend(theme.canvas, theme.accent, 0.55);
    if (m_overview.data.lock() != data() || m_overview.look != look() || m_overview.area != overview.area() ||
        m_overview.color != color) {
        ChartScene whole = scene();
        whole.view = whole.whole();
        m_overview = {data(), look(), overview.area(), color,
                      outlineOf(painter, whole.plotsIn(overview.area()), color)};
    }
    painter.drawImage(overview.area(), m_overview.image);
}

std::optional<std::pair<std::size_t, bool>> ChartView::rowAt(QPointF pixel) const {
    std::optional<std::pair<std::size_t, bool>> found;
    double least = HUGE_VAL;
    for (const Plot& one : plots()) {
        const std::optional<std::size_t> point = nearestPoint(one, pixel);
        if (!point || distanceTo(one, *point, pixel) >= least) continue;
        least = distanceTo(one, *point, pixel);
        found = {data()->firstRow(one.index) + *point, least <= kClickReach};
    }
    return found;
}

QRectF ChartView::rectOf(std::size_t row) const {
    const auto where = data()->locate(row);
    const Plot own = plots()[where.first];
    return {own.x.warp.worldOf(own.series.points().step(where.second)), 0.5, 0, 0};
}

QStringList ChartView::describe(std::size_t row) const {
    return describePoint(scene(), row);
}

std::optional<std::size_t> ChartView::rowAfter(int key) const {
    const std::vector<Plot> all = plots();
    const std::optional<std::size_t> row = selected();
    const auto where = row ? data()->locate(*row) : std::pair(std::size_t{0}, all.front().begin());
    const Plot& own = all[where.first];
    const auto rowOf = [&](const Plot& plot, double point) {
        return data()->firstRow(plot.index) +
               static_cast<std::size_t>(std::clamp(point, 0.0, plot.series.size() - 1.0));
    };
    const auto along = [&](double step) { return rowOf(own, where.second + (row ? step : 0)); };
    const auto across = [&](std::size_t turn) {
        const Plot& other = all[(own.index + turn) % all.size()];
        const double place = own.placeOf(along(0) - rowOf(own, 0)).x();
        return rowOf(other, other.series.firstFrom(other.x.positionAt(place) - 0.5));
    };
    const double page = std::ceil((own.end() - own.begin() + 1) / 10.0);
    switch (key) {
        case Qt::Key_Left:
            return along(-1);
        case Qt::Key_Right:
            return along(1);
        case Qt::Key_PageUp:
            return along(-page);
        case Qt::Key_PageDown:
            return along(page);
        case Qt::Key_Home:
            return rowOf(own, 0);
        case Qt::Key_End:
            return rowOf(own, HUGE_VAL);
        case Qt::Key_Up:
            return across(all.size() - 1);
        case Qt::Key_Down:
            return across(1);
        default:
            return std::nullopt;
    }
}

}  // namespace fliphop
