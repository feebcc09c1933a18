#include "app/widgets/canvas.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <limits>

#include "app/widgets/text_size.h"

namespace fliphop {

Canvas::Canvas(const Viewport& viewport, const QString& accessibleName, QWidget* parent)
    : QWidget(parent), m_viewport(viewport) {
    setAccessibleName(accessibleName);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(160, 90);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    withTextSize(this, [this] { resizeEvent(nullptr); });
}

void Canvas::setMargins(const QMarginsF& margins) {
    m_margins = margins;
    changeView([&](Viewport& view) { view.setArea(bounds() - m_margins); });
}

// A small window has no room for larger pictures, whatever the size of its text.
double Canvas::magnification() const {
    return std::clamp(std::min(window()->width() / 800.0, window()->height() / 490.0), 1.0, textScale());
}

void Canvas::announce(const QString& text) {
    if (!text.isEmpty()) setAccessibleDescription(text);
}

void Canvas::zoomBy(double factor) {
    const QPointF anchor = zoomAnchor();
    moveView([&](Viewport& view) {
        view.zoomAt(factor, view.area().contains(anchor) ? anchor : view.area().center());
    });
}

void Canvas::fit() {
    moveView([this](Viewport& view) { fitView(view); });
}

double Canvas::minimapSide() const {
    return std::clamp(std::min(bounds().width(), bounds().height()) / 5, 56.0, 200.0);
}

QRectF Canvas::minimapRect() const {
    if (!showsWorld()) return {};
    const QRectF world = overviewWorld();
    const QSizeF shown = m_viewport.toScreen(world).size();
    if (shown.width() <= m_viewport.area().width() + 1 && shown.height() <= m_viewport.area().height() + 1)
        return {};

    constexpr double kGap = 10;
    if (m_viewport.axes() == Viewport::Axes::Horizontal)
        return {kGap, bounds().height() - kGap - 20, bounds().width() - 2 * kGap, 20};
    const double side = minimapSide();
    const QSizeF size = m_viewport.axes() == Viewport::Axes::Square
                            ? world.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({20, 20})
                            : QSizeF(side, side);
    return {minimapCorner() - QPointF(kGap + size.width(), kGap + size.height()), size};
}

Viewport Canvas::overview() const {
    constexpr double kUnbounded = std::numeric_limits<double>::max();
    Viewport whole(Viewport::Axes::Stretched, kUnbounded, kUnbounded);
    whole.setWorld(overviewWorld());
    whole.setArea(minimapRect());
    return whole;
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.fillRect(rect(), theme.canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(m_magnification, m_magnification);
    painter.save();
    paintScene(painter, theme);
    painter.restore();
    if (!minimapRect().isEmpty()) paintMinimap(painter, theme);
    painter.resetTransform();

    painter.setBrush(Qt::NoBrush);
    const bool keyboard = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    painter.setPen(keyboard ? theme.accent : theme.border);
    painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
}

void Canvas::paintMinimap(QPainter& painter, const Theme& theme) {
    const Viewport whole = overview();
    painter.setPen(theme.muted);
    painter.setBrush(theme.canvas);
    painter.drawRoundedRect(whole.area().adjusted(-2.5, -2.5, 2.5, 2.5), 3, 3);
    painter.save();
    painter.setClipRect(whole.area());
    paintOverview(painter, whole, theme);
    painter.restore();

    const QRectF seen = whole.toScreen(m_viewport.visible() & whole.world());
    QRectF frame({}, seen.size().expandedTo({6, 6}));
    frame.moveCenter(seen.center());
    painter.setPen(QPen(theme.accent, 2));
    painter.setBrush(withAlpha(theme.accent, 0.18));
    painter.drawRect(frame);
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    m_magnification = magnification();
    setMargins(m_margins);
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    // A second button is ignored while the first is down.
    if (m_gesture != Gesture::None && event->button() != m_button && event->buttons().testFlag(m_button))
        return;
    m_button = event->button();
    m_lastPixel = unitsAt(event->position());
    m_moved = false;
    if (minimapRect().contains(m_lastPixel)) {
        m_gesture = Gesture::Minimap;
        drag(m_lastPixel);
    } else {
        m_gesture = m_button == Qt::LeftButton && beginDrag(m_lastPixel) ? Gesture::Own : Gesture::Pan;
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF pixel = unitsAt(event->position());
    if (m_gesture == Gesture::None) {
        pointAt(minimapRect().contains(pixel) ? std::nullopt : std::optional(pixel));
        return;
    }
    m_moved = m_moved || (pixel - m_lastPixel).manhattanLength() >= QApplication::startDragDistance() / 2.0;
    if (m_moved) drag(pixel);
}

void Canvas::drag(QPointF pixel) {
    if (m_gesture == Gesture::Own)
        pointAt(pixel);
    else if (m_gesture == Gesture::Minimap)
        moveView([&, target = overview().toWorld(pixel)](Viewport& view) { view.centreOn(target); });
    else
        moveView([&](Viewport& view) { view.panBy(pixel - m_lastPixel); });
    m_lastPixel = pixel;
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != m_button) return;
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    if (gesture == Gesture::Own) endDrag(unitsAt(event->position()), m_moved);
    if (gesture != Gesture::Pan || m_moved) return;
    if (m_button == Qt::LeftButton) clickAt(unitsAt(event->position()));
    if (m_button == Qt::RightButton) askAt(unitsAt(event->position()));
}

void Canvas::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->angleDelta();
    moveView([&](Viewport& view) {
        if (std::abs(turn.x()) > std::abs(turn.y()))
            view.panBy(QPointF(turn.x() / 2.0, 0));
        else
            view.zoomAt(std::pow(2, turn.y() / 240.0), unitsAt(event->position()));
    });
    pointAt(unitsAt(event->position()));
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    const auto along = [&](Qt::Key back, Qt::Key forth) {
        return (event->key() == back) - (event->key() == forth);
    };
    const QPointF pan(along(Qt::Key_Left, Qt::Key_Right) * bounds().width() / 5.0,
                      along(Qt::Key_Up, Qt::Key_Down) * bounds().height() / 5.0);
    if (!pan.isNull() && event->modifiers().testFlag(Qt::ShiftModifier))
        moveView([&](Viewport& view) { view.panBy(pan); });
    else if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal)
        zoomBy(2);
    else if (event->key() == Qt::Key_Minus)
        zoomBy(0.5);
    else if (event->key() == Qt::Key_0)
        fit();
    else
        QWidget::keyPressEvent(event);
}

void Canvas::leaveEvent(QEvent* /*event*/) {
    pointAt(std::nullopt);
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            moveView(
                [&](Viewport& view) { view.zoomAt(1 + gesture->value(), unitsAt(gesture->position())); });
            return true;
        }
    }
    return QWidget::event(event);
}

}  // namespace fliphop
