#include "app/koopa/stage.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

#include "app/koopa/art.h"
#include "app/koopa/diagram_painter.h"
#include "app/koopa/reach_painter.h"

namespace fliphop::koopa {
namespace {

/// In pixels a cell.
constexpr double kLeastWhole = 18;
constexpr double kCloseUp = 48;

constexpr double kSlack = 0.2;

}  // namespace

Stage::Stage(const Playback& playback)
    : Canvas(Viewport(Viewport::Axes::Horizontal), tr("Ring of cells")), m_playback(playback) {
    setObjectName("stage");
    setAccessibleDescription(tr("Space plays, the arrow keys step, and E edits the cells"));
    setMinimumHeight(100);
    connect(&playback, &Playback::runChanged, this, &Stage::takeRun);
    connect(&playback, &Playback::moved, this, qOverload<>(&QWidget::update));
    connect(this, &Canvas::viewMovedByUser, this, &Stage::takeUsersView);
    takeRun();
}

void Stage::takeRun() {
    const Run& run = m_playback.run();
    layOut();
    changeView([&](Viewport& view) { view.setWorld(QRectF(0, 0, run.places(), 1)); });
    if (m_cursor) m_cursor = std::min(*m_cursor, run.level().cells() - 1);
    if (m_hovered >= run.level().cells()) m_hovered.reset();
}

// The diagram's side margins, so that a fitted row stands over its columns.
void Stage::layOut() {
    const double side = m_alone ? 24 : diagramMargins(m_playback.run()).left();
    setMargins({side, 4, side, 4 + roomForReaches(m_marks)});
    const double largest = largestCell(viewport().area().height());
    changeView([&](Viewport& view) { view.setLargestScale(largest); });
    m_scale = viewport().scaleX();
    emit largestCellChanged(largest);
}

void Stage::setMarks(const Marks& marks) {
    if (std::exchange(m_marks, marks) == marks) return;
    layOut();
    if (!marks.empty() && marks.front().kind == "brick" && !m_playback.playing())
        turnTo(marks.front().numbers[0] + 1.5, 2 * kSlack);
}

void Stage::setAlone(bool alone) {
    if (std::exchange(m_alone, alone) != alone) layOut();
}

void Stage::takeUsersView() {
    const bool panned = std::exchange(m_scale, viewport().scaleX()) == viewport().scaleX();
    m_closeScale = 0;
    if (viewport().fitted())
        m_overhang = 0;
    else if (m_playback.playing() && (panned || tooFast()))
        emit lookedAway();
}

void Stage::frameLevel() {
    m_closeScale = 0;
    zoomTo(0);
    if (viewport().scaleX() < kLeastWhole) zoomTo(kCloseUp);
}

void Stage::zoomTo(double pixelsPerCell) {
    changeView([&](Viewport& view) { view.zoomAt(pixelsPerCell / view.scaleX(), view.area().center()); });
    m_scale = viewport().scaleX();
    m_overhang = 0;
    turnTo(shellX(), 0);
}

void Stage::turnTo(double x, double slack) {
    Camera turned = camera();
    turned.turnTo(x, slack);
    setCamera(turned);
}

void Stage::setCamera(const Camera& camera) {
    m_overhang = camera.overhang;
    m_scale = camera.view.scaleX();
    changeView([&](Viewport& view) { view = camera.view; });
}

double Stage::shellX() const {
    return diagramPoint(m_playback.moment()).x();
}

bool Stage::tooFast() const {
    constexpr double kMostViewsPerSecond = 4;
    const double scale = m_closeScale > 0 ? m_closeScale : viewport().scaleX();
    return m_playback.playing() &&
           m_playback.stepsPerSecond() * scale > kMostViewsPerSecond * bounds().width();
}

void Stage::follow() {
    if (tooFast() && !viewport().fitted()) {
        m_closeScale = viewport().scaleX();
        zoomTo(0);
    } else if (!tooFast() && m_closeScale > 0) {
        zoomTo(std::exchange(m_closeScale, 0));
    }
    turnTo(shellX(), kSlack);
}

void Stage::setEditing(bool on) {
    m_cursor.reset();
    update();
    if (!on) return;
    setFocus();
    const auto middle = cellAt(viewport().area().center());
    moveCursor(viewport().fitted() ? 0 : middle.value_or(0));
}

void Stage::moveCursor(std::int64_t cell) {
    const std::int64_t cells = m_playback.run().level().cells();
    m_cursor = (cell + cells) % cells;
    turnTo(*m_cursor + 1.5, 2 * kSlack);
    announce((m_playback.run().level().hasBrick(*m_cursor) ? tr("Cell %1 holds a brick.")
                                                           : tr("Cell %1 is empty."))
                 .arg(*m_cursor + 1));
}

std::optional<std::int64_t> Stage::cellAt(QPointF pixel) const {
    const std::optional<std::int64_t> place = placeAt(camera(), pixel);
    if (place.value_or(0) == 0) return std::nullopt;
    return *place - 1;
}

void Stage::paintScene(QPainter& painter, const Theme& theme) {
    paintStage(painter, bounds(), camera(), m_playback.moment(), m_marks, theme,
               m_cursor ? m_cursor : m_hovered);
    if (m_click == Click::Nothing) return;
    QString hint;
    if (m_click == Click::Asks)
        hint = tr("Click a brick to see its reach");
    else if (m_cursor)
        hint = tr("Cell %1: ← → move, Space adds or removes a brick, Esc ends").arg(*m_cursor + 1);
    else if (m_hovered)
        hint = (m_playback.run().level().hasBrick(*m_hovered) ? tr("Cell %1: click to take its brick out")
                                                              : tr("Cell %1: click to put a brick in"))
                   .arg(*m_hovered + 1);
    else if (!m_playback.ticking() && m_playback.frame() == 0)
        hint = viewport().scaleX() < kNarrowestCell ? tr("Zoom in to edit the cells")
                                                    : tr("Click a cell to edit the level");
    painter.setFont(pictureFont(12));
    painter.setPen(theme.muted);
    painter.drawText(bounds().adjusted(10, 6, -10, 0), Qt::AlignTop | Qt::AlignRight, hint);
}

void Stage::paintOverview(QPainter& painter, const Viewport& overview, const Theme& theme) {
    paintStageOverview(painter, overview, m_playback.moment(), theme);
}

void Stage::clickAt(QPointF pixel) {
    const auto cell = cellAt(pixel);
    if (!cell || viewport().scaleX() < kNarrowestCell || m_click == Click::Nothing) return;
    if (const Run& run = m_playback.run(); m_click == Click::Asks) {
        if (run.level().hasBrick(*cell))
            emit asked({"reach", {run.bounceOf(run.level().before(*cell).count)}});
        return;
    }
    if (m_cursor) m_cursor = cell;
    emit cellToggled(*cell);
}

void Stage::pointAt(std::optional<QPointF> pixel) {
    const auto cell = pixel && m_click != Click::Nothing && viewport().scaleX() >= kNarrowestCell
                          ? cellAt(*pixel)
                          : std::nullopt;
    if (std::exchange(m_hovered, cell) == cell) return;
    setCursor(cell ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

QPointF Stage::zoomAnchor() const {
    const QPointF middle = viewport().area().center();
    double x = m_cursor ? *m_cursor + 1.5 : shellX();
    const double centre = camera().toWorld(middle.x());
    if (!viewport().fitted()) x = centre + std::remainder(x - centre, m_playback.run().places());
    return {camera().toScreen(x), middle.y()};
}

void Stage::keyPressEvent(QKeyEvent* event) {
    if (!m_cursor ||
        (event->modifiers() & (Qt::ShiftModifier | Qt::ControlModifier) && event->text().isEmpty()))
        return Canvas::keyPressEvent(event);
    switch (event->key()) {
        case Qt::Key_Left:
            return moveCursor(*m_cursor - 1);
        case Qt::Key_Right:
            return moveCursor(*m_cursor + 1);
        case Qt::Key_Home:
            return moveCursor(0);
        case Qt::Key_End:
            return moveCursor(-1);
        case Qt::Key_Space:
        case Qt::Key_Return:
        case Qt::Key_Enter:
            return emit cellToggled(*m_cursor);
        case Qt::Key_0:
        case Qt::Key_1:
            if (m_playback.run().level().hasBrick(*m_cursor) != (event->key() == Qt::Key_1))
                emit cellToggled(*m_cursor);
            // The edit may have ended the editing.
            if (m_cursor) moveCursor(*m_cursor + 1);
            return;
        case Qt::Key_Escape:
            return emit editingEnded();
        default:
            Canvas::keyPressEvent(event);
    }
}

void Stage::resizeEvent(QResizeEvent* event) {
    Canvas::resizeEvent(event);
    layOut();
}

}  // namespace fliphop::koopa
