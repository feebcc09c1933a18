#include "app/hopping/drawing.h"

#include <QObject>

#include <algorithm>

#include "app/base/text.h"
#include "app/hopping/line_layout.h"
#include "app/hopping/line_painter.h"
#include "app/match/game_animation.h"
#include "solver/hopping/hop_position.h"
#include "solver/study/replay.h"

namespace fliphop::hopping {

namespace {

/// The position after a move, with the frog `flight` of the way through it.
Picture pictureOf(Chapter chapter, std::size_t move, const Replay& replay, const Marks& marks, double flight,
                  const RunContext& context) {
    const auto& start = static_cast<const HopPosition&>(*replay.after(0));
    const auto& now = static_cast<const HopPosition&>(*replay.after(move));
    const bool analysing = chapter.view.contains(kAnalysis);
    chapter.current = move;

    Scene scene(start.longestHop(), start.stone());
    scene.follow(chapter);
    scene.flight = flight;
    scene.magnified = scene.counter();
    scene.setMarks(marks);
    if (now.winning() && analysing) scene.winner = scene.counter() + now.distanceToLoser();
    if (now.winning() && chapter.view.contains("hint")) scene.hint = scene.counter() + now.distanceToLoser();
    if (marks.empty()) scene.magnified = scene.winner.value_or(scene.hint.value_or(scene.counter()));

    Viewport whole(Viewport::Axes::Horizontal, kLargestScale, kLargestScale);
    whole.setWorld(scene.world());
    whole.setArea({0, 0, 1000, 1});
    const double* zoom = numbersOf(chapter.view, "zoom", 2);
    QRectF stretch =
        zoom != nullptr && chapter.question.empty() ? QRectF(zoom[0], 0, zoom[1], 1) : scene.usualStretch();
    // The view follows the frog through the air, as it does on screen.
    if (flight < 1) {
        Scene before = scene;
        before.path.pop_back();
        stretch.moveLeft(std::lerp(before.usualStretch().left(), stretch.left(), flight));
    }
    whole.show(stretch);
    scene.magnifyWithin(whole.visible());
    if (analysing) scene.losers = scene.findLosers(scene.inSight(whole.visible()), context);

    const auto paint = [scene, stretch, whole](QPainter& painter, const QRectF& area, const Theme& theme) {
        Viewport view = whole;
        view.setArea(area - LineLayout::kMargins);
        view.show(stretch);
        paintLine(painter, scene, view, theme);
    };
    QStringList phrases = {QString("n = %1").arg(scene.n),
                           QObject::tr("counter %1").arg(brief(now.counter()))};
    if (now.stone() != 0)
        phrases << QObject::tr("stone k = %1").arg(brief(now.stone()));
    else if (scene.showsAnalysis())
        phrases << QString("M(%1) = %2").arg(scene.n).arg(now.distanceToLoser());

    Picture picture = {QObject::tr("Hopping game"), asCaption(phrases), paint};
    whole.setArea(QRectF({}, picture.least) - LineLayout::kMargins);
    whole.show(stretch);
    if (!LineLayout(scene, whole).closeUp && findMark(marks, "merged") == nullptr)
        picture.least.setHeight(190);
    if (const std::int64_t stones = scene.indexAt(stretch.right()) - scene.indexAt(stretch.left());
        scene.showsOnlyCounters() && stones < 40)
        picture.least = {std::min(720.0, 110 + std::max(17.0, 7.0 * brief(now.counter()).size()) * stones),
                         170};
    return picture;
}

}  // namespace

QString brief(const Integer& number, int base) {
    return translated(shortened(number.get_str(base), 24));
}

Drawing draw(const Chapter& chapter, const Marks& marks, const RunContext& context) {
    const Replay replay = Replay().of(chapter, startPosition, context.phase(0, 0.5));
    Chapter followed = chapter;
    for (const char* key : {"zoom", "hint"}) followed.view.erase(key);
    return {pictureOf(chapter, chapter.current, replay, marks, 1, context.phase(0.5, 1)),
            animationOf(chapter, [followed, replay](std::size_t move, double share) {
                return pictureOf(followed, move, replay, {}, share, RunContext(1));
            })};
}

}  // namespace fliphop::hopping
