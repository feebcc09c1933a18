#include "app/hopping/line_canvas.h"

#include <QKeyEvent>

#include <algorithm>
#include <cmath>

#include "app/hopping/line_layout.h"
#include "app/hopping/line_painter.h"

namespace fliphop::hopping {
namespace {

constexpr int kFlightMilliseconds = 420;

constexpr double kMinimapRoom = 34;

}  // namespace

LineCanvas::LineCanvas()
    : Canvas(Viewport(Viewport::Axes::Horizontal, kLargestScale, kLargestScale), tr("Stepping stones")) {
    setAccessibleDescription(tr("Left and Right choose a stone within reach, and Enter hops to it."));
    setMargins(LineLayout::kMargins + QMarginsF(0, 0, 0, kMinimapRoom));
    m_flight.setStartValue(0.0);
    m_flight.setEndValue(1.0);
    m_flight.setDuration(kFlightMilliseconds);
    m_flight.setEasingCurve(QEasingCurve::InOutSine);
    connect(&m_flight, &QVariantAnimation::valueChanged, this,
            [this](const QVariant& share) { fly(share.toDouble()); });
    connect(this, &Canvas::viewMovedByUser, this, &LineCanvas::takeOverView);
}

void LineCanvas::showGame(Scene scene) {
    m_flight.stop();
    m_scene = std::move(scene);
    m_span = m_scene->naturalSpan();
}

void LineCanvas::showPath(const Chapter& chapter, bool hopped) {
    m_flight.stop();
    Scene& scene = *m_scene;
    scene.follow(chapter);
    scene.hint = scene.selected = std::nullopt;
    scene.magnified = scene.counter();
    m_centreFrom = viewport().visible().center().x();
    m_centreTo = usualCentre();
    const bool animated = hopped && isVisible();
    fly(animated ? 0 : 1);
    if (animated) m_flight.start();
}

void LineCanvas::showLosers(std::shared_ptr<const std::vector<std::int64_t>> losers) {
    m_scene->losers = std::move(losers);
    // For a large n the star is one stone among thousands, so the close-up goes to it.
    if (!m_scene->selected) m_scene->magnified = m_scene->winningStone().value_or(m_scene->counter());
    update();
}

void LineCanvas::showHint(std::int64_t hop) {
    m_scene->hint = m_scene->counter() + hop;
    moveCursor(m_scene->indexAt(*m_scene->hint));
}

void LineCanvas::place(Viewport& view, double centre) const {
    view.setWorld(m_scene->world());
    m_span ? view.show(QRectF(centre - *m_span / 2, 0, *m_span, 1)) : view.fit();
}

void LineCanvas::fly(double share) {
    m_scene->flight = share;
    changeView([&](Viewport& view) { place(view, std::lerp(m_centreFrom, m_centreTo, share)); });
}

double LineCanvas::usualCentre() const {
    return m_scene->counter() + (0.5 - kShareBehind) * m_span.value_or(0);
}

std::optional<QRectF> LineCanvas::chosenStretch() const {
    if (m_span == m_scene->naturalSpan() && m_centreTo == usualCentre()) return std::nullopt;
    Viewport view = viewport();
    place(view, m_centreTo);
    return view.visible();
}

void LineCanvas::showStretch(const QRectF& stretch) {
    changeView([&](Viewport& view) { view.show(stretch); });
    takeOverView();
}

void LineCanvas::takeOverView() {
    if (!m_scene) return;
    const QRectF seen = viewport().visible();
    const bool wantsAll = viewport().fitted() && seen.width() > 1.01 * m_scene->naturalSpan();
    m_span = wantsAll ? std::nullopt : std::optional(seen.width());
    m_centreFrom = m_centreTo = seen.center().x();
    m_scene->magnifyWithin(seen);
}

void LineCanvas::resizeEvent(QResizeEvent* event) {
    Canvas::resizeEvent(event);
    if (m_scene) fly(m_scene->flight);
}

void LineCanvas::paintScene(QPainter& painter, const Theme& theme) {
    if (m_scene) paintLine(painter, *m_scene, viewport(), theme);
}

void LineCanvas::paintOverview(QPainter& painter, const Viewport& overview, const Theme& theme) {
    if (m_scene) paintStretch(painter, *m_scene, overview, theme);
}

QPointF LineCanvas::zoomAnchor() const {
    if (!m_scene) return Canvas::zoomAnchor();
    return viewport().toScreen(QPointF(m_scene->selected.value_or(m_scene->counter()), 0.5));
}

void LineCanvas::clickAt(QPointF pixel) {
    if (!m_scene) return;
    if (const auto offset = LineLayout(*m_scene, viewport()).offsetAt(*m_scene, pixel))
        emit hopChosen(*offset - m_scene->counter());
}

void LineCanvas::pointAt(std::optional<QPointF> pixel) {
    if (!m_scene) return;
    const LineLayout layout(*m_scene, viewport());
    std::optional<std::int64_t> offset = pixel ? layout.offsetAt(*m_scene, *pixel) : std::nullopt;
    if (offset && !layout.inCloseUp(*pixel)) m_scene->magnified = *offset;
    if (offset && m_scene->stones.offset(m_scene->indexAt(*offset)) != *offset) offset.reset();
    setCursor(offset && m_scene->reachable(*offset) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    select(offset ? offset : m_scene->hint);
}

void LineCanvas::select(std::optional<std::int64_t> offset) {
    if (std::exchange(m_scene->selected, offset) != offset && offset && offset != m_scene->hint)
        emit stoneSelected(*offset);
    update();
}

void LineCanvas::moveCursor(std::int64_t index) {
    Scene& scene = *m_scene;
    if (scene.firstReachable() > scene.lastReachable()) return;
    scene.magnified = scene.stones.offset(std::clamp(index, scene.firstReachable(), scene.lastReachable()));
    select(scene.magnified);
    if (!m_span) return;
    const double slack = 0.44 * *m_span;
    m_centreTo = std::clamp(m_centreTo, scene.magnified - slack, scene.magnified + slack);
    fly(scene.flight);
}

void LineCanvas::keyPressEvent(QKeyEvent* event) {
    if (!m_scene || (event->modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier)
        return Canvas::keyPressEvent(event);
    const Scene& scene = *m_scene;
    const std::int64_t at = scene.indexAt(scene.selected.value_or(scene.counter()));
    const std::int64_t inReach = scene.lastReachable() - scene.firstReachable() + 1;
    const std::int64_t page = std::max<std::int64_t>(1, inReach / 10);
    const auto stride = std::max<std::int64_t>(1, std::llround(std::sqrt(page)));
    switch (event->key()) {
        case Qt::Key_Left:
            return moveCursor(at - 1);
        case Qt::Key_Right:
            return moveCursor(at + 1);
        case Qt::Key_Down:
            return moveCursor(at - stride);
        case Qt::Key_Up:
            return moveCursor(at + stride);
        case Qt::Key_PageDown:
            return moveCursor(at - page);
        case Qt::Key_PageUp:
            return moveCursor(at + page);
        case Qt::Key_Home:
            return moveCursor(scene.firstReachable());
        case Qt::Key_End:
            return moveCursor(scene.lastReachable());
        case Qt::Key_Return:
        case Qt::Key_Enter:
        case Qt::Key_Space:
            if (!scene.selected) return moveCursor(scene.firstReachable());
            emit hopChosen(*scene.selected - scene.counter());
            return;
        default:
            Canvas::keyPressEvent(event);
    }
}

}  // namespace fliphop::hopping
