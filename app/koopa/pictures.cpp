#include "app/koopa/pictures.h"

#include <QObject>

#include <algorithm>
#include <cmath>

#include "app/koopa/diagram_painter.h"

namespace fliphop::koopa {
namespace {

constexpr int kFrameMilliseconds = 40;
constexpr std::int64_t kMostGifFrames = 400;
constexpr std::int64_t kMostFramesPerStep = 6;
/// The animation rests on its last frame while the last pieces fall.
constexpr int kRestingFrames = 25;

QString count(std::int64_t number, const QString& one, const QString& many) {
    return QString::number(number) + ' ' + (number == 1 ? one : many);
}

QString describe(const Snapshot& snapshot) {
    const Level& level = snapshot.run->level();
    return QStringList{snapshot.levelName, count(level.cells(), QObject::tr("cell"), QObject::tr("cells")),
                       count(level.bricks(), QObject::tr("brick"), QObject::tr("bricks"))}
        .join(" · ");
}

/// A still shows the whole run; a frame of an animation shows it so far, and its camera follows the shell.
void paintScene(QPainter& painter, const QRectF& area, const Theme& theme, const Snapshot& snapshot,
                const Moment& moment, bool still) {
    const QMarginsF margins = diagramMargins(*snapshot.run);
    const double stageHeight =
        std::min(std::clamp(area.height() * (still ? 0.36 : 0.45), 135.0, 260.0), area.height() / 2);
    const QRectF stageBounds(area.topLeft(), QSizeF(area.width(), stageHeight));
    const QRectF stageArea = stageBounds.adjusted(margins.left(), 0, -margins.right(), 0);
    const double largest = largestCell(stageHeight);
    const auto placed = [&](const Viewport& view, const QRectF& box) {
        Viewport moved = view.placedIn(box);
        moved.setLargestScale(largest);
        return moved;
    };

    Camera camera = {placed(snapshot.stage.view, stageArea)};
    if (!camera.view.fitted()) camera.overhang = snapshot.stage.overhang;
    if (!still) camera.turnTo(diagramPoint(moment).x(), 0);
    paintStage(painter, stageBounds, camera, moment, theme);

    Viewport diagram = placed(snapshot.diagram, area.adjusted(0, stageHeight, 0, 0) - margins);
    if (!still) diagram.fit();
    paintDiagram(painter, diagram, moment, still, theme);
    if (!still || moment.time > 0) paintPlayhead(painter, diagram, moment, theme);
}

Picture sceneOf(const Snapshot& snapshot, const Moment& moment, bool still, const QString& parameters) {
    return {QObject::tr("Koopa shell"), parameters,
            [=](QPainter& painter, const QRectF& area, const Theme& theme) {
                paintScene(painter, area, theme, snapshot, moment, still);
            }};
}

}  // namespace

Picture pictureOf(const Snapshot& snapshot) {
    QString parameters = describe(snapshot) + QObject::tr(" · distance %1").arg(snapshot.run->distance());
    if (snapshot.frame > 0) parameters += QObject::tr(" · shown at frame %1").arg(snapshot.frame);
    return sceneOf(snapshot, {snapshot.run, static_cast<Time>(snapshot.frame)}, true, parameters);
}

Animation animationOf(const Snapshot& snapshot) {
    const std::int64_t steps = snapshot.run->lastFrame();
    const std::int64_t room = kMostGifFrames - kRestingFrames - 1;
    const bool sampled = steps > room;
    const std::int64_t moving =
        sampled ? room : steps * std::min(kMostFramesPerStep, room / std::max<std::int64_t>(steps, 1));
    const auto timeOf = [=](int frame) -> Time {
        if (frame >= moving) return steps;
        const Time time = static_cast<Time>(steps) * frame / moving;
        return sampled ? std::floor(time) : time;
    };

    Snapshot shot = snapshot;
    // A camera that jumped from sample to sample would show nothing.
    if (sampled) shot.stage.view.fit();
    Animation animation = {
        static_cast<int>(moving) + 1 + (steps > 0 ? kRestingFrames : 0), kFrameMilliseconds, {}, {}};
    animation.picture = [=](int frame) {
        // Replaying the last instants puts the right pieces in the air.
        constexpr double kSeconds = kFrameMilliseconds / 1000.0;
        int replayed = std::max(0, frame - static_cast<int>(Burst::kSeconds / kSeconds) - 1);
        Moment moment = {shot.run, timeOf(replayed)};
        while (replayed < frame) moment.advance(timeOf(++replayed), kSeconds);
        const std::int64_t index = poseAt(*shot.run, moment.time).frame.index();
        return sceneOf(shot, moment, false,
                       describe(shot) + QObject::tr(" · frame %1 of %2").arg(index).arg(steps));
    };
    if (sampled)
        animation.samplingNote =
            QObject::tr("The run has %1 frames, so the animation shows %2 of them, evenly spaced.")
                .arg(steps + 1)
                .arg(moving + 1);
    return animation;
}

}  // namespace fliphop::koopa
