#include "app/flipping/drawing.h"

#include <QObject>

#include <algorithm>

#include "app/base/text.h"
#include "app/flipping/painter.h"
#include "app/match/game_animation.h"
#include "solver/study/replay.h"

namespace fliphop::flipping {
namespace {

/// Empty unless the view has a rectangle of the board under this key. Two numbers are one disc.
std::optional<Rectangle> rectangleOf(const View& view, std::string_view key, std::size_t count,
                                     const Board& board) {
    const double* numbers = numbersOf(view, key, count);
    if (numbers == nullptr) return std::nullopt;
    const auto at = [&](std::size_t index, std::uint32_t most) {
        return index < count ? static_cast<std::uint32_t>(std::clamp<double>(numbers[index], 1, most)) : 1;
    };
    const Disc corner = {at(0, board.whole().x), at(1, board.whole().y)};
    return Rectangle{corner.x, corner.y, at(2, corner.x), at(3, corner.y)};
}

std::vector<double> numbersFor(const Rectangle& rectangle) {
    return {1.0 * rectangle.x, 1.0 * rectangle.y, 1.0 * rectangle.width, 1.0 * rectangle.height};
}

/// The position after a move, with the chapter's analysis.
Scene sceneAfter(std::size_t move, const Chapter& chapter, const Replay& replay, const RunContext& context) {
    Scene scene;
    scene.board = std::static_pointer_cast<const Board>(replay.after(move));
    scene.outline = std::make_shared<Outline>(scene.board->discs().outline());
    if (move != 0) scene.lastMove = Rectangle::parse(chapter.move(move).text);
    if (!chapter.view.contains(kAnalysis)) return scene;
    scene.layers = tickedLayers(chapter.view);
    if (!scene.board->large())
        scene.survey = std::make_shared<Survey>(surveyOf(*scene.board, scene.board->whole(), context));
    return scene;
}

void takeUpAim(Scene& scene, const Chapter& chapter) {
    const Board& board = *scene.board;
    if (const auto corner = rectangleOf(chapter.view, "corner", 2, board);
        corner && !board.objection(corner->upperRight()))
        scene.corner = corner->upperRight();
    scene.preview = rectangleOf(chapter.view, "preview", 4, board);
    scene.previewIllegal = scene.preview && board.objection(*scene.preview);
    if (const auto hint = rectangleOf(chapter.view, "hint", 4, board); hint && !board.objection(*hint))
        scene.hint = hint;
}

QString captionOf(const Scene& scene) {
    const Rules& rules = scene.board->rules();
    QStringList sentences = {
        QObject::tr("The board is %1 × %2.").arg(rules.size.columns).arg(rules.size.rows),
        translated(Message("%1.", rules.label()))};
    if (scene.survey)
        sentences << translated(Message::counted("%1 move wins.", "%1 moves win.", scene.survey->total));
    if (scene.layers.winningMoves && scene.board->winning() && !scene.corner && !scene.showsGallery())
        sentences << QObject::tr("Green marks the winning corners.");
    return sentences.join(' ');
}

/// Room for discs that can hold a number, as far as a page goes.
QSizeF leastSize(const Scene& scene) {
    constexpr double kDisc = 27;
    const QMarginsF margins = boardMargins(scene);
    const QSizeF discs = worldRect(scene.board->whole()).size() * kDisc;
    constexpr QSizeF kMost(720, 420);
    return scene.showsGallery() ? Picture().least
                                : (discs * std::min({1.0, (kMost.width() - 100) / discs.width(),
                                                     (kMost.height() - 60) / discs.height()}))
                                      .grownBy(margins);
}

Picture pictureOf(const Scene& scene, const View& view) {
    const auto paint = [scene, view](QPainter& painter, const QRectF& area, const Theme& theme) {
        Viewport viewport(Viewport::Axes::Square, kLargestDisc, kLargestDisc);
        viewport.setWorld(worldRect(scene.board->whole()));
        viewport.setArea(area - boardMargins(scene));
        applyZoom(viewport, view);
        Scene shown = scene;
        // Which discs are in view depends on the picture's shape.
        if (!scene.survey && scene.layers.needSurvey())
            shown.survey = std::make_shared<Survey>(
                surveyOf(*scene.board, surveyRegion(*scene.board, viewport), RunContext()));
        paintBoard(painter, shown, viewport, theme);
    };
    return {.title = QObject::tr("Flipping game"),
            .parameters = captionOf(scene),
            .paint = paint,
            .least = leastSize(scene)};
}

}  // namespace

Drawing draw(const Chapter& chapter, const Marks& marks, const RunContext& context) {
    const Replay replay = Replay().of(chapter, startPosition, context.phase(0, 0.8));
    Scene scene = sceneAfter(chapter.current, chapter, replay, context.phase(0.8, 1));
    scene.setMarks(marks);
    takeUpAim(scene, chapter);
    return {pictureOf(scene, chapter.view),
            animationOf(chapter, [chapter, replay](std::size_t move, double share) {
                Scene frame = sceneAfter(move, chapter, replay, RunContext(1));
                if (share < 1) frame.turning = frame.lastMove;
                frame.turned = share;
                return pictureOf(frame, chapter.view);
            })};
}

std::optional<Rectangle> lastMoveOf(const Chapter& chapter) {
    if (chapter.current == 0) return std::nullopt;
    return Rectangle::parse(chapter.move(chapter.current).text);
}

Layers tickedLayers(const View& view) {
    return {.winningMoves = !view.contains("no-stars"),
            .heatMap = view.contains("heat"),
            .values = !view.contains("no-values")};
}

void recordLayers(View& view, const Layers& ticked) {
    if (!ticked.winningMoves) view["no-stars"];
    if (ticked.heatMap) view["heat"];
    if (!ticked.values) view["no-values"];
}

// Rows count upwards in a View, and downwards in the world.
void applyZoom(Viewport& viewport, const View& view) {
    const double* zoom = numbersOf(view, "zoom", 4);
    zoom != nullptr ? viewport.show({zoom[0], -zoom[1] - zoom[3], zoom[2], zoom[3]}) : viewport.fit();
}

void recordZoom(View& view, const Viewport& viewport) {
    const QRectF seen = viewport.visible() & viewport.world();
    if (!viewport.fitted())
        view["zoom"] = rounded({seen.left(), -seen.bottom(), seen.width(), seen.height()});
}

void recordAim(View& view, const Scene& scene) {
    if (scene.corner) view["corner"] = {1.0 * scene.corner->x, 1.0 * scene.corner->y};
    if (scene.preview) view["preview"] = numbersFor(*scene.preview);
    if (scene.hint) view["hint"] = numbersFor(*scene.hint);
}

}  // namespace fliphop::flipping
