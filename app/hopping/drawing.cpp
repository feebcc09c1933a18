#include "app/hopping/drawing.h"

#include <QObject>

#include <algorithm>

#include "app/base/text.h"
#include "app/hopping/line_layout.h"
#include "app/hopping/line_painter.h"
#include "solver/hopping/hop_position.h"
#include "solver/study/replay.h"

namespace fliphop::hopping {

QString brief(const Integer& number, int base) {
    return translated(shortened(number.get_str(base), 24));
}

Drawing draw(const Chapter& chapter, const RunContext& context) {
    const Replay replay = Replay().of(chapter, startPosition, context.phase(0, 0.5));
    const auto& start = static_cast<const HopPosition&>(*replay.after(0));
    const auto& now = static_cast<const HopPosition&>(*replay.after(chapter.current));
    const bool analysing = chapter.view.contains(kAnalysis);
    Scene scene(start.longestHop(), start.stone());
    scene.follow(chapter);
    if (analysing) scene.losers = scene.findLosers(scene.inSight().right(), context.phase(0.5, 1));
    if (chapter.view.contains("hint") && now.winning()) scene.hint = scene.counter() + now.distanceToLoser();
    scene.magnified = scene.winningStone().value_or(scene.counter());

    const double* zoom = numbersOf(chapter.view, "zoom", 2);
    const double span = scene.naturalSpan();
    const QRectF stretch = zoom != nullptr ? QRectF(zoom[0], 0, zoom[1], 1)
                                           : QRectF(scene.counter() - kShareBehind * span, 0, span, 1);
    const auto paint = [scene, stretch](QPainter& painter, const QRectF& area, const Theme& theme) {
        Viewport view(Viewport::Axes::Horizontal, kLargestScale, kLargestScale);
        view.setWorld(scene.world());
        view.setArea(area - LineLayout::kMargins);
        view.show(stretch);
        Scene shown = scene;
        shown.magnifyWithin(view.visible());
        paintLine(painter, shown, view, theme);
    };

    QStringList phrases = {QString("n = %1").arg(scene.n),
                           QObject::tr("counter %1").arg(brief(now.counter()))};
    if (now.stone() != 0)
        phrases << QObject::tr("stone k = %1").arg(brief(now.stone()));
    else if (analysing)
        phrases << QString("M(%1) = %2").arg(scene.n).arg(now.distanceToLoser());
    return {{QObject::tr("Hopping game"), asCaption(phrases), paint}};
}

}  // namespace fliphop::hopping
