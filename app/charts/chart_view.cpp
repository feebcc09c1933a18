#include "app/charts/chart_view.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/charts/chart_frame.h"
#include "app/charts/marks.h"
#include "app/charts/reduction.h"
#include "app/charts/series_painter.h"
#include "app/export/sheet.h"
#include "app/widgets/controls.h"

namespace fliphop {
namespace {

constexpr double kMostPixelsPerPoint = 200;
constexpr double kClickReach = 20;

/// Around the axes: the heading above, and the minimap or a hint below.
constexpr QMarginsF kSurround(12, 8 + kHeadingHeight, 12, 34);

}  // namespace

ChartView::ChartView(QWidget* parent)
    : Canvas(Viewport(Viewport::Axes::Horizontal, kMostPixelsPerPoint, kMostPixelsPerPoint), tr("Chart"),
             parent) {
    connect(this, &Canvas::viewChanged, this, &ChartView::followViewport);
}

ChartView::~ChartView() = default;

void ChartView::setSeries(SeriesPtr series) {
    const bool sameRange = m_scene.series && m_scene.series->size() == series->size() &&
                           m_scene.series->chart().firstX == series->chart().firstX;
    m_scene.series = std::move(series);
    m_labelRoom = 0;
    if (!sameRange) m_selected.reset();
    setAccessibleDescription(asCaption(
        {translated(m_scene.series->chart().title), translated(m_scene.series->chart().parameters)}));
    const XScale whole = XScale::whole(*m_scene.series);
    changeView([&](Viewport& view) {
        view.fit();
        view.setWorld({whole.left, 0, whole.width(), 1});
    });
}

void ChartView::setPlaceholder(const QString& text) {
    m_placeholder = text;
    m_scene.series.reset();
    m_selected.reset();
    setAccessibleDescription(text);
    changeView([](Viewport& view) { view.setWorld({0, 0, 1, 1}); });
}

void ChartView::zoomTo(const XScale& stretch) {
    changeView([&](Viewport& view) { view.show({stretch.left, 0, stretch.width(), 1}); });
}

void ChartView::setLook(ChartLook look) {
    m_scene.look = look;
    m_labelRoom = 0;
    followViewport();
    update();
}

void ChartView::setFindings(std::shared_ptr<const Findings> findings) {
    m_scene.findings = std::move(findings);
    update();
}

void ChartView::followViewport() {
    m_hovered.reset();
    if (!m_scene.series) return;
    m_scene.view = {viewport().visible().left(), viewport().visible().right()};
    const QMarginsF margins = marginsFor(verticalAxis(plot()));
    if (margins.left() <= m_labelRoom) return;
    m_labelRoom = margins.left();
    setMargins(margins + kSurround);
}

void ChartView::select(std::size_t point) {
    const double room = 30 / viewport().scaleX();
    changeView([&](Viewport& view) { view.reveal({point - room, 0, 2 * room, 1}); });
    if (std::exchange(m_selected, point) == point) return;
    setAccessibleDescription(describePoint(m_scene, point).join(", "));
    emit selectionChanged(point);
}

void ChartView::paintScene(QPainter& painter, const Theme& theme) {
    painter.setPen(theme.muted);
    if (!m_scene.series) {
        painter.setFont(pictureFont(15));
        painter.drawText(bounds().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
        return;
    }
    const Chart& chart = m_scene.series->chart();
    if (minimapRect().isEmpty()) {
        painter.setFont(pictureFont(12));
        painter.drawText(QRectF(0, bounds().height() - 30, bounds().width(), 20), Qt::AlignCenter,
                         chart.opens ? tr("Scroll to zoom · drag to pan · click a point to play it")
                                     : tr("Scroll to zoom · drag to pan"));
    }
    paintHeading(painter, bounds().adjusted(18, 14, -18, 0), translated(chart.title),
                 translated(chart.parameters), theme);

    const Plot shown = plot();
    if (!m_frame) m_frame = std::make_unique<ChartFrame>();
    m_frame->paint(painter, bounds(), shown, theme);
    seriesLayer(painter, shown, theme.accent)(painter);
    paintMarks(painter, shown, m_scene, theme);
    if (m_selected && m_selected != m_hovered) paintCursor(painter, shown, *m_selected, !m_hovered, theme);
    if (m_hovered) paintCursor(painter, shown, *m_hovered, true, theme);
}

void ChartView::paintCursor(QPainter& painter, const Plot& plot, std::size_t point, bool told,
                            const Theme& theme) const {
    if (point < plot.begin() || point >= plot.end()) return;
    const QPointF place = plot.at(point);
    painter.setPen(QPen(withAlpha(theme.text, 0.3), 1));
    painter.drawLine(QPointF(place.x(), plot.area.top()), QPointF(place.x(), plot.area.bottom()));
    painter.setPen(QPen(theme.text, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(place, 8.5, 8.5);
    if (told) paintCallout(painter, plot, place, describePoint(m_scene, point), theme.muted, theme);
}

void ChartView::paintOverview(QPainter& painter, const Viewport& overview, const Theme& theme) {
    if (!m_scene.series) return;
    ChartScene whole = m_scene;
    whole.view = XScale::whole(*whole.series);
    paintOutline(painter, whole.plotIn(overview.area()), blend(theme.canvas, theme.accent, 0.55));
}

bool ChartView::opensAt(std::size_t point, QPointF pixel) const {
    return m_scene.series->chart().opens && distanceTo(plot(), point, pixel) <= kClickReach;
}

void ChartView::pointAt(std::optional<QPointF> pixel) {
    const bool inside = pixel && m_scene.series && viewport().area().adjusted(-8, -8, 8, 8).contains(*pixel);
    const auto hovered = inside ? std::optional(nearestPoint(plot(), *pixel)) : std::nullopt;
    setCursor(hovered && opensAt(*hovered, *pixel) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (std::exchange(m_hovered, hovered) != hovered) update();
}

void ChartView::clickAt(QPointF pixel) {
    pointAt(pixel);
    if (!m_hovered) return;
    const std::size_t point = *m_hovered;
    const bool opens = opensAt(point, pixel);
    select(point);
    if (opens) emit activated(point);
}

QPointF ChartView::zoomAnchor() const {
    return m_selected ? viewport().toScreen(QPointF(*m_selected, 0.5)) : Canvas::zoomAnchor();
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    if (!m_scene.series || (event->modifiers() & ~Qt::KeypadModifier) != 0)
        return Canvas::keyPressEvent(event);
    const auto last = static_cast<double>(m_scene.series->size() - 1);
    const auto moveBy = [&](double step) {
        select(m_selected ? static_cast<std::size_t>(std::clamp(*m_selected + step, 0.0, last))
                          : plot().begin());
    };
    const double page = std::ceil(m_scene.view.width() / 10);
    switch (event->key()) {
        case Qt::Key_Left:
            return moveBy(-1);
        case Qt::Key_Right:
            return moveBy(1);
        case Qt::Key_PageUp:
            return moveBy(-page);
        case Qt::Key_PageDown:
            return moveBy(page);
        case Qt::Key_Home:
            return select(0);
        case Qt::Key_End:
            return select(last);
        case Qt::Key_Return:
        case Qt::Key_Enter:
            if (m_selected) emit activated(*m_selected);
            return;
        default:
            Canvas::keyPressEvent(event);
    }
}

}  // namespace fliphop
