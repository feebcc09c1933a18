#include "app/flipping/scene.h"

#include <QObject>

#include <algorithm>
#include <cmath>

#include "solver/flipping/play/strategy.h"

namespace fliphop::flipping {

std::vector<Rectangle> Scene::markedMoves() const {
    if (!layers.winningMoves) return {};
    if (corner) return winningMovesAt(*board, *corner, Survey::kMostListed);
    return survey ? survey->moves : std::vector<Rectangle>();
}

void Scene::setMarks(Marks given) {
    marks = std::move(given);
    const Mark* hinted = findMark(marks, "hint");
    hint = hinted != nullptr ? std::optional(discsOf(*hinted)) : std::nullopt;
}

Rectangle discsOf(const Mark& mark) {
    const auto at = [&](std::size_t index) -> std::uint32_t {
        return index < mark.numbers.size() ? mark.numbers[index] : 1;
    };
    return {at(0), at(1), at(2), at(3)};
}

QRectF worldRect(const Rectangle& discs) {
    return QRectF(discs.x - discs.width, -static_cast<double>(discs.y), discs.width, discs.height);
}

QRectF screenRect(const Viewport& view, const Rectangle& discs) {
    return view.toScreen(worldRect(discs));
}

QRectF screenRect(const Viewport& view, Disc disc) {
    return screenRect(view, Rectangle::spanning(disc, disc));
}

QRectF boardArea(const Viewport& view) {
    return view.toScreen(view.world()) & view.area();
}

Disc nearestDisc(const Viewport& view, QPointF pixel) {
    const QPointF point = view.toWorld(pixel);
    return {static_cast<std::uint32_t>(std::clamp(std::ceil(point.x()), 1.0, view.world().width())),
            static_cast<std::uint32_t>(std::clamp(std::ceil(-point.y()), 1.0, view.world().height()))};
}

Rectangle visibleDiscs(const Viewport& view) {
    return Rectangle::spanning(nearestDisc(view, view.area().topLeft()),
                               nearestDisc(view, view.area().bottomRight()));
}

std::optional<Rectangle> surveyRegion(const Board& board, const Viewport& view) {
    const Rectangle region = board.large() ? visibleDiscs(view) : board.whole();
    if (std::max(region.width, region.height) > kMostSurveyedSide) return std::nullopt;
    return region;
}

Survey surveyOf(const Board& board, const std::optional<Rectangle>& region, const RunContext& context) {
    const Disc sample =
        !region && board.winning() ? findWinningMove(board, context).upperRight() : Disc{1, 1};
    return surveyWinningMoves(board, region ? *region : patchAround(sample, board), context);
}

std::optional<Rectangle> overlap(const Rectangle& one, const Rectangle& other) {
    const Disc first{std::max(one.lowerLeft().x, other.lowerLeft().x),
                     std::max(one.lowerLeft().y, other.lowerLeft().y)};
    const Disc last{std::min(one.x, other.x), std::min(one.y, other.y)};
    if (first.x > last.x || first.y > last.y) return std::nullopt;
    return Rectangle::spanning(first, last);
}

std::uint32_t nearestLength(std::span<const std::uint32_t> lengths, std::uint32_t wanted) {
    return std::ranges::min(
        lengths, {}, [wanted](std::uint32_t length) { return std::abs(std::int64_t{length} - wanted); });
}

QString explanation(const Scene& scene) {
    const Board& board = *scene.board;
    const std::optional<Rectangle> move = scene.explained();
    if (!move)
        return board.winning() ? QObject::tr("The white discs XOR to %1, so flipping discs worth %1 wins.")
                                     .arg(board.value())
                               : QObject::tr("The white discs XOR to 0: the player to move loses.");
    const Strips& strips = board.rules().strips;
    const Nimber next = board.value() ^ board.value(*move);
    return QObject::tr(
               "Its columns are worth %1 and its rows %2. It flips %1 ⊗ %2 = %3, and leaves %4 ⊕ %3 = %5.")
        .arg(strips.across.run(move->x, move->width))
        .arg(strips.up.run(move->y, move->height))
        .arg(board.value(*move))
        .arg(board.value())
        .arg(next);
}

}  // namespace fliphop::flipping
