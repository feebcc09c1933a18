#include "app/widgets/viewport.h"

#include <algorithm>

namespace fliphop {
namespace {

/// The centre nearest to `wanted` from which a view `span` wide stays within low..high, or their middle.
double centreWithin(double wanted, double span, double low, double high) {
    const double first = low + span / 2;
    const double last = high - span / 2;
    return first >= last ? (low + high) / 2 : std::clamp(wanted, first, last);
}

/// The centre nearest to `now` from which a view `span` wide covers low..high, or their middle.
double centreCovering(double now, double span, double low, double high) {
    return centreWithin(now, span, high - span, low + span);
}

}  // namespace

Viewport::Viewport(Axes axes, double largestFit, double largestScale)
    : m_axes(axes), m_largestFit(largestFit), m_largestScale(std::max(largestFit, largestScale)) {}

void Viewport::setWorld(const QRectF& world) {
    m_world = world;
    m_fitted ? fit() : setScales(m_scaleX, m_scaleY);
}

void Viewport::setArea(const QRectF& area) {
    m_area = {area.topLeft(), area.size().expandedTo({1, 1})};
    m_fitted ? fit() : setScales(m_scaleX, m_scaleY);
}

void Viewport::setLargestScale(double scale) {
    m_largestFit = m_largestScale = scale;
    setArea(m_area);
}

Viewport Viewport::placedIn(const QRectF& area) const {
    Viewport placed = *this;
    placed.setArea(area);
    if (!m_fitted) placed.show(visible() & m_world);
    return placed;
}

QPointF Viewport::toScreen(QPointF point) const {
    return m_area.center() +
           QPointF((point.x() - m_centre.x()) * m_scaleX, (point.y() - m_centre.y()) * m_scaleY);
}

QPointF Viewport::toWorld(QPointF pixel) const {
    const QPointF offset = pixel - m_area.center();
    return m_centre + QPointF(offset.x() / m_scaleX, offset.y() / m_scaleY);
}

void Viewport::fit() {
    setScales(0, 0);
}

void Viewport::zoomAt(double factor, QPointF pixel) {
    const QPointF anchor = toWorld(pixel);
    setScales(m_scaleX * factor, m_scaleY * factor);
    centreOn(m_centre + anchor - toWorld(pixel));
}

void Viewport::panBy(QPointF pixels) {
    centreOn(m_centre - QPointF(pixels.x() / m_scaleX, pixels.y() / m_scaleY));
}

void Viewport::centreOn(QPointF point) {
    m_centre = point;
    clampCentre();
}

void Viewport::reveal(const QRectF& rect) {
    centreOn({centreCovering(m_centre.x(), m_area.width() / m_scaleX, rect.left(), rect.right()),
              centreCovering(m_centre.y(), m_area.height() / m_scaleY, rect.top(), rect.bottom())});
}

void Viewport::show(const QRectF& rect) {
    const QSizeF scales = scalesToFit(rect.size());
    setScales(scales.width(), scales.height());
    centreOn(rect.center());
}

QSizeF Viewport::scalesToFit(const QSizeF& size) const {
    const double x = m_area.width() / size.width();
    const double y = m_area.height() / size.height();
    return m_axes == Axes::Square ? QSizeF(std::min(x, y), std::min(x, y)) : QSizeF(x, y);
}

void Viewport::setScales(double x, double y) {
    const QSizeF whole = scalesToFit(m_world.size());
    const QSizeF least = whole.boundedTo({m_largestFit, m_largestFit});
    m_scaleX = std::clamp(x, least.width(), m_largestScale);
    m_scaleY = m_axes == Axes::Horizontal ? whole.height() : std::clamp(y, least.height(), m_largestScale);
    // Zooming in and out again must count as fitted, whatever the rounding.
    constexpr double kSlack = 1 + 1e-9;
    m_fitted = m_scaleX <= least.width() * kSlack &&
               (m_axes == Axes::Horizontal || m_scaleY <= least.height() * kSlack);
    clampCentre();
}

void Viewport::clampCentre() {
    m_centre = {centreWithin(m_centre.x(), m_area.width() / m_scaleX, m_world.left(), m_world.right()),
                centreWithin(m_centre.y(), m_area.height() / m_scaleY, m_world.top(), m_world.bottom())};
}

}  // namespace fliphop
