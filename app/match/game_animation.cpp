#include "app/match/game_animation.h"

#include <QObject>

#include "app/base/text.h"

namespace fliphop {

std::optional<Animation> animationOf(const Chapter& chapter, const MovePicture& pictureOf) {
    constexpr int kMostFrames = 400;
    constexpr int kMoveMilliseconds = 1200;
    constexpr int kSmoothFrames = 15;
    constexpr int kMovingFrames = 5;

    std::vector<std::size_t> line = {0};
    for (std::size_t number = 1; number <= chapter.moves.size(); ++number)
        if (chapter.move(number).parent == line.back()) line.push_back(number);
    const std::size_t moves = line.size() - 1;
    if (moves == 0) return std::nullopt;

    // A long game has one frame to a move, and a very long one to several.
    const int each = line.size() * kSmoothFrames <= kMostFrames ? kSmoothFrames : 1;
    const std::size_t shown = std::min<std::size_t>(line.size(), kMostFrames);
    Animation animation = {
        static_cast<int>(shown) * each, each == 1 ? kMoveMilliseconds / 3 : kMoveMilliseconds / each, {}, {}};
    animation.picture = [=](int frame) {
        const std::size_t ply = frame / each * moves / (shown - 1);
        Picture picture = pictureOf(
            line[ply], each == 1 || ply == 0 ? 1 : std::min(1.0, (frame % each + 1.0) / kMovingFrames));
        picture.parameters =
            asCaption({picture.parameters, QObject::tr("move %1 of %2").arg(ply).arg(moves)});
        return picture;
    };
    if (shown < line.size())
        animation.samplingNote = Message::counted(
            "The game has %1 move, so the animation shows %2 positions, evenly spaced.",
            "The game has %1 moves, so the animation shows %2 positions, evenly spaced.", moves, shown);
    return animation;
}

}  // namespace fliphop
