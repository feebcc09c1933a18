#include "app/flipping/board_view.h"

#include <algorithm>
#include <cmath>

#include "app/flipping/disc_layer.h"
#include "app/flipping/gallery.h"
#include "app/flipping/painter.h"
#include "app/flipping/rulers.h"
#include "app/widgets/controls.h"
#include "solver/flipping/play/strategy.h"
#include "solver/flipping/teach/topics.h"

namespace fliphop::flipping {
namespace {

/// Discs grow past kLargestDisc in a view that has room for more than this many.
constexpr double kLeastFillingSide = 5;
constexpr std::uint32_t kLongestSideSeenWhole = 30;
constexpr int kTurnMilliseconds = 320;

/// Where discs are too small to aim at, a pointer this near to a mark means that mark.
constexpr double kSnapPixels = 8;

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
    m_scene.setMarks({});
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

void BoardView::setMarks(const Marks& marks) {
    const Marks before = m_scene.marks;
    m_scene.setMarks(marks);
    layOut();
    for (const Mark& mark : marks) {
        if ((mark.kind != "hint" && mark.kind != "corner" && mark.kind != "frame") ||
            std::ranges::contains(before, mark))
            continue;
        showMove(discsOf(mark));
        if (mark.kind == "hint") aim(m_scene.hint->upperRight(), {}, {});
    }
}

void BoardView::setLayers(Layers layers) {
    m_scene.layers = layers;
    layOut();
}

void BoardView::setSurvey(std::shared_ptr<const Survey> survey, bool inView) {
    m_scene.surveyIsInView = inView;
    m_scene.survey = std::move(survey);
    update();
}

void BoardView::setMode(Mode mode) {
    if (std::exchange(m_mode, mode) != mode) aim(m_scene.cursor, {}, {});
}

// A board that is played zoomed in keeps the minimap beside it, where it hides no disc.
void BoardView::layOut() {
    if (!m_scene.board) return;
    QMarginsF margins = boardMargins(m_scene);
    if (std::max(m_scene.board->whole().x, m_scene.board->whole().y) > kLongestSideSeenWhole)
        margins.setRight(
            std::max(margins.right(), minimapSide() + 20 + (m_scene.showsRowStrip() ? kStripRoom : 0)));
    setMargins(margins);
}

void BoardView::resizeEvent(QResizeEvent* event) {
    Canvas::resizeEvent(event);
    const double largest =
        std::max(kLargestDisc, std::min(bounds().width(), bounds().height()) / kLeastFillingSide);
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
    return m_scene.board && !m_scene.showsGallery() &&
           (boardArea(viewport()) + QMarginsF(slack, slack, slack, slack)).contains(pixel);
}

Disc BoardView::discAt(QPointF pixel) const {
    const std::optional<Rectangle> mark = markNear(m_scene, viewport(), pixel, &Rectangle::upperRight);
    return mark ? mark->upperRight() : nearestDisc(viewport(), pixel);
}

/// What a click explains, of all that lies beside the discs.
Topic BoardView::numberAt(QPointF pixel) const {
    if (!m_scene.board) return {};
    if (m_scene.showsGallery()) {
        const std::optional<Rectangle> move =
            galleryMoveAt(m_scene, viewport().area() + boardMargins(m_scene), pixel);
        return move ? topicOf("flip", *move) : Topic();
    }
    if (m_scene.layers.values && footerLine(m_scene, viewport()).contains(pixel))
        return m_scene.hint ? topicOf("flip", *m_scene.hint) : Topic{"value"};
    return stripValueAt(m_scene, viewport(), pixel);
}

void BoardView::ask(const Rectangle& discs) {
    aim(m_scene.cursor, {}, {});
    if (m_telling)
        emit asked(discs.width == 1 && discs.height == 1 ? Topic{"disc", {discs.x, discs.y}}
                                                         : topicOf("flip", discs));
}

void BoardView::askAt(QPointF pixel) {
    if (const std::optional<Rectangle> move = rectangleTo(pixel); move && m_telling)
        return emit asked(topicOf("flip", *move));
    onBoard(pixel) ? ask(Rectangle::spanning(discAt(pixel), discAt(pixel))) : clickAt(pixel);
}

/// The rectangle that a click or the end of the drag would choose. Where the pointer cannot be exact, its
/// sides snap to allowed lengths.
std::optional<Rectangle> BoardView::rectangleTo(QPointF pixel) const {
    const std::optional<Disc> anchor = m_dragStart ? m_dragStart : m_scene.corner;
    if (!anchor) return std::nullopt;
    Rectangle rectangle = Rectangle::spanning(*anchor, nearestDisc(viewport(), pixel));
    if (m_mode != Mode::Play) return rectangle;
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
    if (!onBoard(pixel) || m_mode == Mode::Look || (m_mode == Mode::Ask && !viewport().fitted()))
        return false;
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
    if (const Topic topic = numberAt(pixel); !topic.empty())
        emit asked(topic);
    else if (const std::optional<Rectangle> rectangle = rectangleTo(pixel))
        choose(*rectangle);
    else if (onBoard(pixel))
        pick(discAt(pixel));
    else
        aim({}, {}, {});
}

void BoardView::pointAt(std::optional<QPointF> pixel) {
    if (!pixel) return aim({}, m_scene.corner, {});
    setCursor(numberAt(*pixel).empty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    if (m_dragStart && nearestDisc(viewport(), *pixel) == m_dragStart && !m_scene.preview) return;
    const std::optional<Rectangle> preview = rectangleTo(*pixel);
    std::optional<Disc> corner = m_scene.corner;
    if (m_dragStart && m_mode == Mode::Play && nearestDisc(viewport(), *pixel) != m_dragStart)
        corner = m_scene.board->objection(preview->upperRight()) ? std::nullopt
                                                                 : std::optional(preview->upperRight());
    aim(onBoard(*pixel) ? std::optional(discAt(*pixel)) : std::nullopt, corner, preview);
}

void BoardView::pick(Disc disc) {
    if (m_mode == Mode::Look) return;
    // A black disc starts no move, so a click on it can only be for its number.
    if (m_mode == Mode::Play && m_scene.layers.values && !m_scene.board->discs().isWhite(disc))
        return ask(Rectangle::spanning(disc, disc));
    if (m_mode != Mode::Play) return choose(Rectangle::spanning(disc, disc));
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
    if (m_mode == Mode::Ask) return ask(rectangle);
    if (const auto why = m_mode == Mode::Play ? m_scene.board->objection(rectangle) : std::nullopt) {
        emit objected(translated(*why));
        return;
    }
    aim(m_scene.cursor, {}, {});
    emit chosen(rectangle);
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

}  // namespace fliphop::flipping
