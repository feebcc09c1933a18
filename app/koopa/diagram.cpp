#include "app/koopa/diagram.h"

#include <QPainter>

#include <cmath>

#include "app/koopa/diagram_painter.h"

namespace fliphop::koopa {

Diagram::Diagram(Playback& playback)
    : Canvas(Viewport(Viewport::Axes::Stretched), tr("Space-time diagram")), m_playback(playback) {
    setObjectName("diagram");
    setMinimumHeight(60);
    connect(&playback, &Playback::runChanged, this, &Diagram::takeRun);
    connect(&playback, &Playback::moved, this, qOverload<>(&QWidget::update));
    connect(this, &Canvas::viewMovedByUser, this, [this] {
        const QSizeF scales(viewport().scaleX(), viewport().scaleY());
        const QSizeF before = std::exchange(m_scales, scales);
        const bool panned = before.width() == scales.width() && before.height() == scales.height();
        if (panned && !viewport().fitted() && m_playback.playing()) emit lookedAway();
    });
    takeRun();
}

void Diagram::takeRun() {
    setMargins(diagramMargins(m_playback.run()));
    changeView([&](Viewport& view) { view.setWorld(diagramWorld(m_playback.run(), m_whole)); });
}

void Diagram::setWhole(bool whole) {
    m_whole = whole;
    takeRun();
}

void Diagram::setLargestCell(double pixels) {
    changeView([&](Viewport& view) { view.setLargestScale(pixels); });
}

void Diagram::follow() {
    if (viewport().fitted() || m_scrubbing) return;
    QRectF surroundings({}, viewport().visible().size() / 4);
    surroundings.moveCenter(diagramPoint(m_playback.moment()));
    changeView([&](Viewport& view) { view.reveal(surroundings); });
}

void Diagram::paintScene(QPainter& painter, const Theme& theme) {
    paintDiagram(painter, viewport(), m_playback.moment(), m_whole, theme, minimapRect());
    paintPlayhead(painter, viewport(), m_playback.moment(), theme);
    if (m_whole || m_playback.playing() || m_playback.frame() > 0 || m_playback.run().lastFrame() == 0)
        return;

    const QString hint = tr("Press Space to play. Each frame adds a line here.");
    painter.setFont(pictureFont(14));
    QRectF card(0, 0, painter.fontMetrics().horizontalAdvance(hint) + 32, 38);
    card.moveCenter(viewport().area().center());
    painter.setPen(theme.border);
    painter.setBrush(theme.window);
    painter.drawRoundedRect(card, 8, 8);
    painter.setPen(theme.muted);
    painter.drawText(card, Qt::AlignCenter, hint);
}

void Diagram::paintOverview(QPainter& painter, const Viewport& overview, const Theme& theme) {
    paintHistory(painter, overview, m_playback.moment(), m_whole, theme);
}

bool Diagram::beginDrag(QPointF pixel) {
    m_scrubbing = viewport().fitted();
    pointAt(pixel);
    return m_scrubbing;
}

void Diagram::endDrag(QPointF /*pixel*/, bool /*moved*/) {
    m_scrubbing = false;
}

void Diagram::clickAt(QPointF pixel) {
    // The view stays where the user is looking.
    m_scrubbing = true;
    pointAt(pixel);
    m_scrubbing = false;
}

void Diagram::pointAt(std::optional<QPointF> pixel) {
    if (m_scrubbing && pixel)
        m_playback.seek(static_cast<std::int64_t>(std::floor(viewport().toWorld(*pixel).y())));
}

QPointF Diagram::zoomAnchor() const {
    return viewport().toScreen(diagramPoint(m_playback.moment()));
}

}  // namespace fliphop::koopa
