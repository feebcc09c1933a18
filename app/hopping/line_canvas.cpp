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
    m_span = m_scene->usualStretch().width();
}

void LineCanvas::showPath(const Chapter& chapter, bool hopped) {
    m_flight.stop();
    Scene& scene = *m_scene;
    scene.follow(chapter);
    scene.hint = scene.selected = scene.winner = std::nullopt;
    scene.magnified = scene.counter();
    m_centreFrom = viewport().visible().center().x();
    m_centreTo = usualCentre();
    const bool animated = hopped && isVisible();
    fly(animated ? 0 : 1);
    if (animated) m_flight.start();
}

void LineCanvas::showLosers(std::shared_ptr<const Losers> losers, std::optional<std::int64_t> winner) {
    m_scene->losers = std::move(losers);
    // For a large n the star is one stone among thousands, so the close-up goes to it.
    if (std::exchange(m_scene->winner, winner) != winner && !m_scene->selected) {
        m_scene->magnified = winner.value_or(m_scene->counter());
        if (m_flight.state() == QAbstractAnimation::Stopped) m_scene->magnifyWithin(viewport().visible());
    }
    update();
}

void LineCanvas::setMarks(const Marks& marks) {
    if (!m_scene || marks == m_scene->marks) return;
    const QRectF usual = m_scene->usualStretch();
    const std::optional<std::int64_t> hint = m_scene->hint;
    m_scene->setMarks(marks);
    if (usual != m_scene->usualStretch()) {
        m_span = m_scene->usualStretch().width();
        m_centreFrom = m_centreTo = usualCentre();
    }
    if (const Mark* shown = findMark(marks, "show"); shown != nullptr && m_span) {
        const QRectF both = QRectF(m_scene->counter(), 0, shown->numbers[0] - m_scene->counter(), 1);
        m_span = std::max(*m_span, 1.2 * both.width());
        m_centreFrom = m_centreTo = both.center().x();
    }
    if (marks.empty()) m_scene->magnified = m_scene->winner.value_or(m_scene->counter());
    fly(m_scene->flight);
    if (m_scene->flight == 1) m_scene->magnifyWithin(viewport().visible());
    if (m_scene->hint && m_scene->hint != hint) moveCursor(m_scene->indexAt(*m_scene->hint));
}

void LineCanvas::fitView(Viewport& view) const {
    if (m_scene) view.show(m_scene->played());
}

// The way to the flag is worth a map only while the flag can be told from the frog.
QRectF LineCanvas::overviewWorld() const {
    constexpr std::int64_t kMostMappedStones = 300;
    if (!m_scene || (m_scene->end && m_scene->indexAt(*m_scene->end) - m_scene->indexAt(m_scene->lowest) <=
                                         kMostMappedStones))
        return viewport().world();
    return (m_scene->played() | m_scene->usualStretch() | viewport().visible()) & viewport().world();
}

void LineCanvas::place(Viewport& view, double centre) const {
    view.setWorld(m_scene->world());
    view.show(m_span ? QRectF(centre - *m_span / 2, 0, *m_span, 1) : m_scene->played());
}

void LineCanvas::fly(double share) {
    m_scene->flight = share;
    changeView([&](Viewport& view) { place(view, std::lerp(m_centreFrom, m_centreTo, share)); });
}

double LineCanvas::usualCentre() const {
    const QRectF usual = m_scene->usualStretch();
    return m_span == usual.width() ? usual.center().x()
                                   : m_scene->counter() + (0.5 - kShareBehind) * m_span.value_or(0);
}

std::optional<QRectF> LineCanvas::chosenStretch() const {
    if (m_span == m_scene->usualStretch().width() && m_centreTo == usualCentre()) return std::nullopt;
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
    const bool wantsAll = std::abs(seen.width() / m_scene->played().width() - 1) < 1e-6 &&
                          seen.contains(m_scene->played().center()) &&
                          seen.width() > 1.01 * m_scene->usualStretch().width();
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

std::optional<std::int64_t> LineCanvas::placeAt(QPointF pixel) const {
    return m_scene && showsWorld() ? LineLayout(*m_scene, viewport()).offsetAt(*m_scene, pixel)
                                   : std::nullopt;
}

bool LineCanvas::onSignpost(QPointF pixel) const {
    if (!m_scene || !showsWorld()) return false;
    const LineLayout layout(*m_scene, viewport());
    return pixel.y() < layout.area.top() + 28 * layout.unit &&
           pixel.x() > layout.area.right() - 190 * layout.unit;
}

void LineCanvas::clickAt(QPointF pixel) {
    if (onSignpost(pixel)) return emit stoneAsked({"end"});
    const std::optional<std::int64_t> offset = placeAt(pixel);
    if (offset && LineLayout(*m_scene, viewport()).amongNumbers(pixel))
        emit stoneAsked({"stone", {m_scene->indexNear(*offset)}});
    else if (offset)
        emit placeChosen(*offset);
}

void LineCanvas::askAt(QPointF pixel) {
    if (const auto offset = placeAt(pixel))
        emit stoneAsked({"landing", {m_scene->stones.offset(m_scene->indexNear(*offset))}});
}

void LineCanvas::pointAt(std::optional<QPointF> pixel) {
    if (!m_scene) return;
    const LineLayout layout(*m_scene, viewport());
    std::optional<std::int64_t> offset = pixel ? placeAt(*pixel) : std::nullopt;
    if (offset && !layout.inCloseUp(*pixel)) m_scene->magnified = *offset;
    if (offset && m_scene->stones.offset(m_scene->indexAt(*offset)) != *offset) offset.reset();
    setCursor((pixel && onSignpost(*pixel)) ||
                      (offset && (m_roaming || m_scene->reachable(*offset) || layout.amongNumbers(*pixel)))
                  ? Qt::PointingHandCursor
                  : Qt::ArrowCursor);
    select(offset ? offset : m_scene->hint);
}

void LineCanvas::select(std::optional<std::int64_t> offset) {
    if (std::exchange(m_scene->selected, offset) != offset && offset && offset != m_scene->hint)
        emit stoneSelected(*offset);
    update();
}

void LineCanvas::moveCursor(std::int64_t index) {
    Scene& scene = *m_scene;
    const std::int64_t first = m_roaming ? scene.indexAt(scene.world().left()) : scene.firstReachable();
    const std::int64_t last =
        m_roaming ? scene.indexAt(scene.end.value_or(scene.world().right())) : scene.lastReachable();
    if (first > last) return;
    scene.magnified = scene.stones.offset(std::clamp(index, first, last));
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
    const std::int64_t at =
        scene.indexAt(scene.selected.value_or(m_roaming ? scene.magnified : scene.counter()));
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
            emit placeChosen(*scene.selected);
            return;
        default:
            Canvas::keyPressEvent(event);
    }
}

}  // namespace fliphop::hopping
