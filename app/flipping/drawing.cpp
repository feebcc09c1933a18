#include "app/flipping/drawing.h"

#include <QObject>

#include <algorithm>

#include "app/base/text.h"
#include "app/flipping/painter.h"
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

Scene sceneOf(const Chapter& chapter, const RunContext& context) {
    Scene scene;
    scene.board = std::static_pointer_cast<const Board>(
        Replay().of(chapter, startPosition, context).after(chapter.current));
    const Board& board = *scene.board;
    scene.outline = std::make_shared<Outline>(board.discs().outline());
    scene.lastMove = lastMoveOf(chapter);
    if (chapter.view.contains(kAnalysis)) scene.layers = tickedLayers(chapter.view);
    if (const auto corner = rectangleOf(chapter.view, "corner", 2, board);
        corner && !board.objection(corner->upperRight()))
        scene.corner = corner->upperRight();
    scene.preview = rectangleOf(chapter.view, "preview", 4, board);
    scene.previewIllegal = scene.preview && board.objection(*scene.preview);
    if (const auto hint = rectangleOf(chapter.view, "hint", 4, board); hint && !board.objection(*hint))
        scene.hint = hint;
    return scene;
}

QString captionOf(const Scene& scene) {
    const Rules& rules = scene.board->rules();
    QStringList phrases = {QString("%1×%2").arg(rules.size.columns).arg(rules.size.rows),
                           translated(rules.label())};
    if (scene.survey) phrases << QObject::tr("winning moves: %1").arg(scene.survey->total);
    if (scene.layers.winningMoves && scene.board->winning() && !scene.corner)
        phrases << QObject::tr("green marks winning corners");
    return asCaption(phrases);
}

}  // namespace

Drawing draw(const Chapter& chapter, const RunContext& context) {
    Scene scene = sceneOf(chapter, context.phase(0, 0.8));
    const bool large = scene.board->large();
    if (!large && chapter.view.contains(kAnalysis))
        scene.survey = std::make_shared<Survey>(
            surveyWinningMoves(*scene.board, scene.board->whole(), context.phase(0.8, 1)));
    const auto paint = [scene, view = chapter.view, large](QPainter& painter, const QRectF& area,
                                                           const Theme& theme) {
        Viewport viewport(Viewport::Axes::Square, kLargestDisc, kLargestDisc);
        viewport.setWorld(worldRect(scene.board->whole()));
        viewport.setArea(area - boardMargins(scene));
        applyZoom(viewport, view);
        Scene shown = scene;
        // Which discs are in view depends on the picture's shape.
        if (const auto region = surveyRegion(*scene.board, viewport);
            region && large && scene.layers.needSurvey())
            shown.survey = std::make_shared<Survey>(surveyWinningMoves(*scene.board, *region, RunContext()));
        paintBoard(painter, shown, viewport, theme);
    };
    return {{QObject::tr("Flipping game"), captionOf(scene), paint}};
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
