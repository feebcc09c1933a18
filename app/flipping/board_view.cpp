#include "app/flipping/board_view.h"

#include <QKeyEvent>

#include <algorithm>
#include <cmath>

#include "app/flipping/disc_layer.h"
#include "app/flipping/painter.h"
#include "app/flipping/rulers.h"
#include "app/widgets/controls.h"
#include "solver/flipping/play/strategy.h"

namespace fliphop::flipping {
namespace {

/// Discs grow past kLargestDisc in a view that has room for more than this many.
constexpr double kLeastFillingSide = 5;
constexpr std::uint32_t kLongestSideSeenWhole = 30;
constexpr int kTurnMilliseconds = 320;

/// Where discs are too small to aim at, a pointer this near to a mark means that mark.
constexpr double kSnapPixels = 8;

std::uint32_t nearestLength(std::span<const std::uint32_t> lengths, std::uint32_t wanted) {
    return std::ranges::min(
        lengths, {}, [wanted](std::uint32_t length) { return std::abs(std::int64_t{length} - wanted); });
}

/// The allowed length that is `steps` places after `length` among them, or as far as they go.
std::uint32_t steppedLength(std::span<const std::uint32_t> lengths, std::uint32_t length,
                            std::int64_t steps) {
    const std::int64_t place = std::ranges::find(lengths, nearestLength(lengths, length)) - lengths.begin();
    return lengths[std::clamp<std::int64_t>(place + steps, 0, std::ssize(lengths) - 1)];
}

/// The hint or marked move whose `end` disc the pointer means, if any.
std::optional<Rectangle> markNear(const Scene& scene, const Viewport& view, QPointF pixel,
                                  Disc (Rectangle::*end)() const) {
    if (view.scaleX() >= kDistinctDisc) return std::nullopt;
    std::vector<Rectangle> moves = scene.markedMoves();
    if (scene.hint) moves.insert(moves.begin(), *scene.hint);
    if (scene.corner)
        std::erase_if(moves, [&](const Rectangle& move) { return move.upperRight() != scene.corner; });
    const auto distance = [&](const Rectangle& move) {
        return QLineF(pixel, screenRect(view, (move.*end)()).center()).length();
    };
    const auto nearest = std::ranges::min_element(moves, {}, distance);
    if (nearest == moves.end() || distance(*nearest) > kSnapPixels) return std::nullopt;
    return *nearest;
}

}  // namespace

BoardView::BoardView(QWidget* parent)
    : Canvas(Viewport(Viewport::Axes::Square, kLargestDisc, kLargestDisc), tr("Flipping board"), parent) {
    setAccessibleDescription(
        tr("Arrows move the cursor, and Enter chooses a corner. Then arrows size the rectangle, "
           "Enter flips it and Escape lets go."));
    m_turn.setStartValue(0.0);
    m_turn.setEndValue(1.0);
    m_turn.setDuration(kTurnMilliseconds);
    connect(&m_turn, &QVariantAnimation::valueChanged, this, [this](const QVariant& turned) {
        m_scene.turned = turned.toDouble();
        if (m_scene.turned >= 1) m_scene.turning.reset();
        update();
    });
}

void BoardView::showBoard(std::shared_ptr<const Board> board, const std::optional<Rectangle>& lastMove) {
    auto outline = std::make_shared<Outline>(board->discs().outline());
    const bool resized = !m_scene.board || m_scene.board->whole() != board->whole();
    if (resized || *outline != *m_scene.outline) m_scene.turning.reset();
    m_scene.board = std::move(board);
    m_scene.outline = std::move(outline);
    m_scene.lastMove = lastMove;
    m_scene.survey.reset();
    m_scene.hint.reset();
    if (m_mode == Mode::Play || resized) m_dragStart.reset();
    aim(resized ? std::nullopt : m_scene.cursor, {}, {});
    changeView([&](Viewport& view) {
        view.setWorld(worldRect(m_scene.board->whole()));
        if (resized) view.fit();
    });
    layOut();
}

void BoardView::animate(const Rectangle& flipped) {
    if (!overlap(flipped, visibleDiscs(viewport()))) showMove(flipped);
    m_turn.stop();
    m_turn.start();
    m_scene.turning = flipped;
    m_scene.turned = 0;
}

void BoardView::showHint(const Rectangle& move) {
    m_scene.hint = move;
    aim(move.upperRight(), {}, {});
    showMove(move);
}

void BoardView::setLayers(Layers layers) {
    m_scene.layers = layers;
    layOut();
}

void BoardView::setSurvey(std::shared_ptr<const Survey> survey) {
    m_scene.survey = std::move(survey);
    update();
}

void BoardView::setMode(Mode mode) {
    m_mode = mode;
    m_scene.hint.reset();
    aim(m_scene.cursor, {}, {});
}

// A board that is played zoomed in keeps the minimap beside it, where it hides no disc.
void BoardView::layOut() {
    if (!m_scene.board) return;
    QMarginsF margins = boardMargins(m_scene);
    if (std::max(m_scene.board->whole().x, m_scene.board->whole().y) > kLongestSideSeenWhole)
        margins.setRight(
            std::max(margins.right(), minimapSide() + 20 + (m_scene.layers.values ? kStripRoom : 0)));
    setMargins(margins);
}

void BoardView::resizeEvent(QResizeEvent* /*event*/) {
    const double largest = std::max(kLargestDisc, std::min(width(), height()) / kLeastFillingSide);
    changeView([&](Viewport& view) { view.setLargestScale(largest); });
    layOut();
}

void BoardView::paintScene(QPainter& painter, const Theme& theme) {
    if (m_scene.board) paintBoard(painter, m_scene, viewport(), theme);
}

void BoardView::paintOverview(QPainter& painter, const Viewport& overview, const Theme& theme) {
    Scene plain;
    plain.board = m_scene.board;
    plain.outline = m_scene.outline;
    if (plain.board) paintDiscs(painter, plain, overview, theme);
}

bool BoardView::onBoard(QPointF pixel) const {
    // The slack keeps a board that is thinner than a pixel within reach.
    const double slack = viewport().scaleX() < kDistinctDisc ? kSnapPixels : 0;
    return m_scene.board && (boardArea(viewport()) + QMarginsF(slack, slack, slack, slack)).contains(pixel);
}

Disc BoardView::discAt(QPointF pixel) const {
    const std::optional<Rectangle> mark = markNear(m_scene, viewport(), pixel, &Rectangle::upperRight);
    return mark ? mark->upperRight() : nearestDisc(viewport(), pixel);
}

/// The rectangle that a click or the end of the drag would choose. Where the pointer cannot be exact, its
/// sides snap to allowed lengths.
std::optional<Rectangle> BoardView::rectangleTo(QPointF pixel) const {
    const std::optional<Disc> anchor = m_dragStart ? m_dragStart : m_scene.corner;
    if (!anchor) return std::nullopt;
    Rectangle rectangle = Rectangle::spanning(*anchor, nearestDisc(viewport(), pixel));
    if (m_mode == Mode::SetUp) return rectangle;
    if (const auto mark = markNear(m_scene, viewport(), pixel, &Rectangle::lowerLeft);
        mark && mark->upperRight() == anchor)
        return mark;
    if (!m_dragStart && (!onBoard(pixel) || rectangle.upperRight() != anchor)) return std::nullopt;
    if (viewport().scaleX() < kDistinctDisc && !m_scene.board->objection(rectangle.upperRight())) {
        const Strips& strips = m_scene.board->rules().strips;
        rectangle.width = nearestLength(lengthsEndingAt(strips.across, rectangle.x), rectangle.width);
        rectangle.height = nearestLength(lengthsEndingAt(strips.up, rectangle.y), rectangle.height);
    }
    return rectangle;
}

void BoardView::aim(std::optional<Disc> cursor, std::optional<Disc> corner,
                    const std::optional<Rectangle>& preview) {
    update();
    if (cursor == m_scene.cursor && corner == m_scene.corner && preview == m_scene.preview) return;
    m_scene.cursor = cursor;
    m_scene.corner = corner;
    m_scene.preview = preview;
    m_scene.previewIllegal = preview && m_mode == Mode::Play && m_scene.board->objection(*preview);
    emit aimChanged();
}

// On a zoomed board a drag from a black disc pans.
bool BoardView::beginDrag(QPointF pixel) {
    if (!onBoard(pixel)) return false;
    const Disc disc = discAt(pixel);
    if (m_mode == Mode::Play && !viewport().fitted() && (m_scene.corner || m_scene.board->objection(disc)))
        return false;
    m_dragStart = disc;
    return true;
}

void BoardView::endDrag(QPointF pixel, bool moved) {
    if (!m_dragStart) return;
    const bool dragged = moved && nearestDisc(viewport(), pixel) != m_dragStart;
    const std::optional<Rectangle> rectangle = rectangleTo(pixel);
    m_dragStart.reset();
    dragged ? choose(*rectangle) : clickAt(pixel);
}

void BoardView::clickAt(QPointF pixel) {
    if (const std::optional<Rectangle> rectangle = rectangleTo(pixel))
        choose(*rectangle);
    else if (onBoard(pixel))
        pick(discAt(pixel));
    else
        aim({}, {}, {});
}

void BoardView::pointAt(std::optional<QPointF> pixel) {
    if (!pixel) return aim({}, m_scene.corner, {});
    if (m_dragStart && nearestDisc(viewport(), *pixel) == m_dragStart && !m_scene.preview) return;
    const std::optional<Rectangle> preview = rectangleTo(*pixel);
    std::optional<Disc> corner = m_scene.corner;
    if (m_dragStart && m_mode == Mode::Play && nearestDisc(viewport(), *pixel) != m_dragStart)
        corner = m_scene.board->objection(preview->upperRight()) ? std::nullopt
                                                                 : std::optional(preview->upperRight());
    aim(onBoard(*pixel) ? std::optional(discAt(*pixel)) : std::nullopt, corner, preview);
}

void BoardView::pick(Disc disc) {
    if (m_mode == Mode::SetUp) return choose(Rectangle::spanning(disc, disc));
    if (const auto why = m_scene.board->objection(disc)) {
        aim(disc, {}, {});
        emit objected(translated(*why));
        return;
    }
    const Disc least = m_scene.board->leastCorner();
    const bool hinted = m_scene.hint && m_scene.hint->upperRight() == disc;
    aim(disc, disc, hinted ? *m_scene.hint : Rectangle{disc.x, disc.y, least.x, least.y});
}

void BoardView::choose(Rectangle rectangle) {
    if (const auto why = m_mode == Mode::Play ? m_scene.board->objection(rectangle) : std::nullopt) {
        emit objected(translated(*why));
        return;
    }
    aim(m_scene.cursor, {}, {});
    emit chosen(rectangle);
}

/// Moves the cursor, or with a corner chosen, the lower left disc of the rectangle.
void BoardView::step(int right, int up, bool far) {
    const Rectangle seen = visibleDiscs(viewport());
    if (m_scene.corner) {
        const Strips& strips = m_scene.board->rules().strips;
        Rectangle move = m_scene.preview.value_or(Rectangle::spanning(*m_scene.corner, *m_scene.corner));
        const int stride = far ? 10 : 1;
        move.width = steppedLength(lengthsEndingAt(strips.across, move.x), move.width, -right * stride);
        move.height = steppedLength(lengthsEndingAt(strips.up, move.y), move.height, -up * stride);
        aim(m_scene.corner, m_scene.corner, move);
        return reveal(move.lowerLeft());
    }
    const auto moved = [far](std::uint32_t from, int way, std::uint32_t inView,
                             std::uint32_t last) -> std::uint32_t {
        return std::clamp<std::int64_t>(from + std::int64_t{way} * (far ? inView / 10 + 2 : 1), 1, last);
    };
    const Rectangle whole = m_scene.board->whole();
    Disc cursor = seen.upperRight();
    if (m_scene.cursor)
        cursor = {moved(m_scene.cursor->x, right, seen.width, whole.x),
                  moved(m_scene.cursor->y, up, seen.height, whole.y)};
    aim(cursor, {}, {});
    reveal(cursor);
}

/// Pans to the move's corner, unless all of the move is in view.
void BoardView::showMove(const Rectangle& move) {
    if (overlap(move, visibleDiscs(viewport())) == move) return;
    changeView([&](Viewport& view) { view.centreOn(worldRect(move).topRight()); });
}

void BoardView::reveal(Disc disc) {
    changeView([&](Viewport& view) { view.reveal(worldRect(Rectangle::spanning(disc, disc))); });
}

QPointF BoardView::zoomAnchor() const {
    const std::optional<Disc> disc = m_scene.corner ? m_scene.corner : m_scene.cursor;
    return disc ? screenRect(viewport(), *disc).center() : Canvas::zoomAnchor();
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int right = (key == Qt::Key_Right) - (key == Qt::Key_Left);
    const int up = (key == Qt::Key_Up) - (key == Qt::Key_Down);
    if (!m_scene.board || event->modifiers().testFlag(Qt::ShiftModifier)) return Canvas::keyPressEvent(event);

    if (right != 0 || up != 0) {
        step(right, up, event->modifiers().testFlag(Qt::ControlModifier));
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        if (m_scene.preview)
            choose(*m_scene.preview);
        else
            m_scene.cursor && !m_scene.corner ? pick(*m_scene.cursor) : step(0, 0, false);
    } else if (key == Qt::Key_Escape && (m_scene.corner || m_scene.preview)) {
        m_dragStart.reset();
        aim(m_scene.corner, {}, {});
    } else if (key == Qt::Key_Home && !m_scene.outline->empty()) {
        // The last vertex of the outline is the last white disc.
        aim(m_scene.outline->back(), {}, {});
        reveal(m_scene.outline->back());
    } else {
        Canvas::keyPressEvent(event);
    }
}

}  // namespace fliphop::flipping
