#include "app/koopa/drawing.h"

#include <QObject>

#include <algorithm>
#include <cmath>

#include "app/base/text.h"
#include "app/koopa/diagram_painter.h"
#include "app/koopa/reach_painter.h"
#include "solver/koopa/setup.h"

namespace fliphop::koopa {
namespace {

constexpr int kFrameMilliseconds = 40;
constexpr std::int64_t kMostGifFrames = 400;
constexpr std::int64_t kMostFramesPerStep = 6;
/// The animation rests on its last frame while the last pieces fall.
constexpr int kRestingFrames = 25;

struct Snapshot {
    QString caption;
    RunPtr run;
    View view;
    Marks marks;

    bool whole() const { return view.contains(kAnalysis); }
    /// A diagram of no frames would be an empty grid.
    bool ringAlone(Time time) const { return roomForReaches(marks) > 0 || (!whole() && time == 0); }
};

QString captionOf(const Chapter& chapter, const Level& level) {
    const std::string number = numberOf(chapter, level);
    return asCaption({translated(number.empty() ? Message("Row %1", shortened(level.row()))
                                                : Message("Level %1", shortened(number))),
                      translated(Message::counted("%1 cell", "%1 cells", level.cells())),
                      translated(Message::counted("%1 brick", "%1 bricks", level.bricks()))});
}

/// In a frame of an animation the camera follows the shell.
void paintScene(QPainter& painter, const QRectF& area, const Theme& theme, const Snapshot& snapshot,
                const Moment& moment, bool still) {
    const QMarginsF margins = diagramMargins(*snapshot.run);
    const bool alone = still && snapshot.ringAlone(moment.time);
    const double stageHeight =
        alone ? area.height()
              : std::min(std::clamp(area.height() * (still ? 0.36 : 0.45), 135.0, 260.0), area.height() / 2);
    const QRectF stageBounds(area.topLeft(), QSizeF(area.width(), stageHeight));
    const double side = alone ? 24 : margins.left();
    const QRectF stageArea = stageBounds.adjusted(side, 0, -side, -roomForReaches(snapshot.marks));
    const double largest = largestCell(stageArea.height());
    const auto placed = [&](Viewport::Axes axes, const QRectF& world, const QRectF& box) {
        Viewport view(axes, largest, largest);
        view.setWorld(world);
        view.setArea(box);
        return view;
    };

    Camera camera =
        ringCamera(placed(Viewport::Axes::Horizontal, QRectF(0, 0, snapshot.run->places(), 1), stageArea),
                   snapshot.view);
    if (!still) camera.turnTo(diagramPoint(moment).x(), 0);
    paintStage(painter, stageBounds, camera, moment, snapshot.marks, theme);
    if (alone) return;

    Viewport diagram =
        placed(Viewport::Axes::Stretched, diagramWorld(*snapshot.run, !still || snapshot.whole()),
               area.adjusted(0, stageHeight, 0, 0) - margins);
    if (still) diagram = diagramViewport(diagram, snapshot.view);
    paintDiagram(painter, diagram, moment, still && snapshot.whole(), theme);
    if (!still || moment.time > 0) paintPlayhead(painter, diagram, moment, theme);
}

Picture sceneOf(const Snapshot& snapshot, const Moment& moment, bool still, const QString& parameters) {
    return {QObject::tr("Koopa shell"), parameters,
            [=](QPainter& painter, const QRectF& area, const Theme& theme) {
                paintScene(painter, area, theme, snapshot, moment, still);
            }};
}

Picture pictureOf(const Snapshot& snapshot, std::int64_t frame) {
    Picture picture = sceneOf(
        snapshot, {snapshot.run, static_cast<Time>(frame)}, true,
        asCaption({snapshot.caption,
                   snapshot.whole() ? QObject::tr("distance %1").arg(snapshot.run->distance()) : QString(),
                   frame > 0 ? QObject::tr("shown at frame %1").arg(frame) : QString()}));
    if (snapshot.ringAlone(frame))
        picture.least = {std::min(720.0, 48 + 23.0 * snapshot.run->places()),
                         140 + roomForReaches(snapshot.marks)};
    return picture;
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
    shot.marks.clear();
    // A camera that jumped from sample to sample would show nothing.
    if (sampled) shot.view.erase("ring");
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
                       asCaption({shot.caption, QObject::tr("frame %1 of %2").arg(index).arg(steps)}));
    };
    if (sampled)
        animation.samplingNote =
            Message::counted("The run has %1 frame, so the animation shows %2 of them, evenly spaced.",
                             "The run has %1 frames, so the animation shows %2 of them, evenly spaced.",
                             steps + 1, moving + 1);
    return animation;
}

}  // namespace

Drawing draw(const Chapter& chapter, const Marks& marks, const RunContext& context) {
    const auto run = std::make_shared<const Run>(editedRun(firstLevel(chapter.setup, context), chapter));
    const Snapshot snapshot = {captionOf(chapter, run->level()), run, chapter.view, marks};
    return {pictureOf(snapshot, chapter.frame), animationOf(snapshot)};
}

Camera ringCamera(Viewport viewport, const View& view) {
    const double* ring = numbersOf(view, "ring", 2);
    ring != nullptr ? viewport.show({ring[0], 0, ring[1], 1}) : viewport.fit();
    Camera camera = {viewport};
    if (ring != nullptr) camera.turnTo(ring[0] + ring[1] / 2, 0);
    return camera;
}

Viewport diagramViewport(Viewport viewport, const View& view) {
    const double* seen = numbersOf(view, "diagram", 4);
    seen != nullptr ? viewport.show({seen[0], seen[1], seen[2], seen[3]}) : viewport.fit();
    return viewport;
}

void recordCameras(View& view, const Camera& ring, const Viewport& diagram) {
    const QRectF row = ring.view.visible();
    if (!ring.view.fitted()) view["ring"] = rounded({row.left() + ring.overhang, row.width()});
    const QRectF seen = diagram.visible() & diagram.world();
    if (!diagram.fitted()) view["diagram"] = rounded({seen.left(), seen.top(), seen.width(), seen.height()});
}

std::string numberOf(const Chapter& chapter, const Level& level) {
    if (chapter.current == 0 && chapter.setup.has("level")) return chapter.setup.text("level");
    return level.isNumber() ? level.number().get_str() : "";
}

}  // namespace fliphop::koopa
