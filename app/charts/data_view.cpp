#include "app/charts/data_view.h"

#include <QKeyEvent>
#include <QPainter>

#include <utility>

#include "app/base/text.h"
#include "app/charts/chart_frame.h"
#include "app/charts/chart_words.h"
#include "app/charts/marks.h"
#include "app/export/heading.h"

namespace fliphop {
namespace {

/// Round the heading and the chart. The minimap or a hint goes below.
constexpr QMarginsF kSurround(16, 10, 12, 36);

bool sameRows(const ChartData& one, const ChartData& other) {
    const Points& points = one.chart().points;
    return one.rows() == other.rows() && points.firstX == other.chart().points.firstX &&
           points.steps.empty() == other.chart().points.steps.empty();
}

}  // namespace

DataView::DataView(const Viewport& viewport, const QString& accessibleName)
    : Canvas(viewport, accessibleName) {
    connect(this, &Canvas::viewChanged, this, &DataView::fitMargins);
}

DataView::~DataView() = default;

void DataView::showChart(ChartDataPtr chart, const ChartChoices& look) {
    if (!m_data || !sameRows(*m_data, *chart)) m_selected.reset();
    m_data = std::move(chart);
    m_look = look;
    m_room = {};
    setAccessibleDescription(asCaption({titleOf(*m_data, {}), captionOf(*m_data, false)}));
    const auto places = worldAndZoom();
    changeView([&](Viewport& view) {
        view.fit();
        view.setWorld(places.first);
    });
    // Only now has the plot its margins, and so its size.
    if (places.second) changeView([&](Viewport& view) { view.show(*places.second); });
}

void DataView::setPlaceholder(const QString& text) {
    m_placeholder = text;
    m_data.reset();
    m_selected.reset();
    setAccessibleDescription(text);
    changeView([](Viewport& view) { view.setWorld({0, 0, 1, 1}); });
}

// While a question is open, the remarks might answer it.
Heading DataView::heading() const {
    return {titleOf(*m_data, m_look), captionOf(*m_data, isEnabled()), (bounds() - kSurround).width(),
            bounds().height() < 360 ? 1 : 3};
}

QRectF DataView::outer() const {
    return (bounds() - kSurround).adjusted(0, heading().height(), 0, 0);
}

void DataView::fitMargins() {
    m_hovered.reset();
    if (!m_data) return;
    const QRectF around = outer();
    const QMarginsF wanted =
        axisMargins(around.size()) + kSurround + QMarginsF(0, around.top() - kSurround.top(), 0, 0);
    const QMarginsF room(std::max(wanted.left(), m_room.left()), std::max(wanted.top(), m_room.top()),
                         std::max(wanted.right(), m_room.right()),
                         std::max(wanted.bottom(), m_room.bottom()));
    if (std::exchange(m_room, room) == room) return;
    const QRectF part = viewport().visible();
    const bool fitted = viewport().fitted();
    setMargins(room);
    if (!fitted) changeView([&](Viewport& view) { view.show(part); });
}

void DataView::resizeEvent(QResizeEvent* event) {
    m_room = {};
    Canvas::resizeEvent(event);
}

ChartFrame& DataView::frame() {
    if (!m_frame) m_frame = std::make_unique<ChartFrame>();
    return *m_frame;
}

void DataView::select(std::size_t row) {
    constexpr double kRoom = 30;
    const QMarginsF room(kRoom / viewport().scaleX(), kRoom / viewport().scaleY(),
                         kRoom / viewport().scaleX(), kRoom / viewport().scaleY());
    changeView([&](Viewport& view) { view.reveal(rectOf(row) + room); });
    if (std::exchange(m_selected, row) == row) return;
    setAccessibleDescription(describe(row).join(", "));
    emit selectionChanged(row);
}

void DataView::paintScene(QPainter& painter, const Theme& theme) {
    painter.setPen(theme.muted);
    if (!m_data) {
        painter.setFont(pictureFont(15));
        painter.drawText(bounds().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
        return;
    }
    if (minimapRect().isEmpty()) {
        const QString hint = !m_data->opens(0) ? tr("Scroll to zoom · drag to pan")
                             : m_data->map ? tr("Scroll to zoom · drag to pan · click a board to play it")
                                           : tr("Scroll to zoom · drag to pan · click a point to play it");
        TextBlock(hint, pictureFont(12), bounds().width(), 1)
            .paint(painter, {0, bounds().height() - 26}, true);
    }
    heading().paint(painter, {kSurround.left(), kSurround.top()}, theme);
    paintChart(painter, outer(), theme);
    const std::optional<std::size_t> told = m_hovered ? m_hovered : m_selected;
    if (m_selected && m_selected != told) paintCursor(painter, *m_selected, theme);
    if (!told) return;
    if (const std::optional<QPointF> place = paintCursor(painter, *told, theme))
        paintCallout(painter, viewport().area(), *place, describe(*told), theme.muted, theme);
}

void DataView::pointAt(std::optional<QPointF> pixel) {
    const bool inside = pixel && m_data && viewport().area().adjusted(-8, -8, 8, 8).contains(*pixel);
    const auto found = inside ? rowAt(*pixel) : std::nullopt;
    setCursor(found && found->second && m_data->opens(found->first) ? Qt::PointingHandCursor
                                                                    : Qt::ArrowCursor);
    const auto hovered = found ? std::optional(found->first) : std::nullopt;
    if (std::exchange(m_hovered, hovered) != hovered) update();
}

void DataView::clickAt(QPointF pixel) {
    pointAt(pixel);
    if (!m_hovered) return;
    const std::size_t row = *m_hovered;
    const bool opens = cursor().shape() == Qt::PointingHandCursor;
    select(row);
    if (opens) emit activated(row);
}

QPointF DataView::zoomAnchor() const {
    return m_selected ? viewport().toScreen(rectOf(*m_selected).center()) : Canvas::zoomAnchor();
}

void DataView::keyPressEvent(QKeyEvent* event) {
    if (!m_data || (event->modifiers() & ~Qt::KeypadModifier) != 0) return Canvas::keyPressEvent(event);
    if (const std::optional<std::size_t> row = rowAfter(event->key())) return select(*row);
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) return Canvas::keyPressEvent(event);
    if (m_selected) emit activated(*m_selected);
}

}  // namespace fliphop
