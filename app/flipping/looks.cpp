#include "app/flipping/looks.h"

#include <algorithm>
#include <span>

namespace fliphop::flipping {
namespace {

Rectangle roundedOut(const Rectangle& discs, std::uint32_t step, const Rectangle& whole) {
    const auto first = [&](std::uint32_t disc) { return (disc - 1) / step * step + 1; };
    return Rectangle::spanning(
        {first(discs.lowerLeft().x), first(discs.lowerLeft().y)},
        {std::min(first(discs.x) + step - 1, whole.x), std::min(first(discs.y) + step - 1, whole.y)});
}

/// The allowed lengths of a run that ends at `end` and starts within first..last.
std::span<const std::uint32_t> lengthsReaching(const Strip& strip, std::uint32_t end, std::uint32_t first,
                                               std::uint32_t last) {
    if (end < first) return {};
    return {std::ranges::upper_bound(strip.lengths(), end - std::min(last, end)),
            std::ranges::upper_bound(strip.lengths(), end - first + 1)};
}

}  // namespace

Looks::Looks(const Scene& scene, const Rectangle& discs, std::uint32_t step)
    : m_step(step),
      m_region(roundedOut(discs, step, scene.board->whole())),
      m_tiles(tile(*scene.outline, m_region, step)) {
    if (scene.survey) markSurvey(scene);
    if (scene.corner && step == 1) markTargets(scene);
    if (scene.turning) markTurning(*scene.turning);
}

Look& Looks::tileOf(Disc disc) {
    return m_tiles.shades[std::size_t{rowOf(disc.y)} * m_tiles.columns + columnOf(disc.x)];
}

// A tile shows the best of its discs, so that no winning corner is lost in a reduced picture.
void Looks::markSurvey(const Scene& scene) {
    const Survey& survey = *scene.survey;
    const std::optional<Rectangle> known = overlap(survey.region, m_region);
    if (!known || survey.most == 0) return;
    const Look star = scene.layers.winningMoves && !scene.corner ? kStarred : 0;
    const HeatScale scale(survey.most);
    const bool heatMap = scene.layers.heatMap;
    const Disc first = known->lowerLeft();
    std::vector<std::uint32_t> columns(known->width);
    for (std::uint32_t x = first.x; x <= known->x; ++x) columns[x - first.x] = columnOf(x);
    for (std::uint32_t y = first.y; y <= known->y; ++y) {
        Look* looks = &tileOf({m_region.lowerLeft().x, y});
        const std::uint32_t* counts = survey.from({first.x, y});
        for (const std::uint32_t column : columns) {
            const std::uint32_t count = *counts++;
            const Look heat = heatMap ? scale.level(count) : 0;
            const Look marked = (count != 0) * (heat << kHeatShift | star | Tiles::kWhite);
            looks[column] = std::max(looks[column], marked);
        }
    }
}

void Looks::markTargets(const Scene& scene) {
    const Board& board = *scene.board;
    const Strips& strips = board.rules().strips;
    const auto [x, y] = *scene.corner;
    const Disc first = m_region.lowerLeft();
    const auto widths = lengthsReaching(strips.across, x, first.x, m_region.x);
    for (const std::uint32_t height : lengthsReaching(strips.up, y, first.y, m_region.y)) {
        // No run is worth 0, so that stands for no winning width.
        const Nimber winner =
            scene.layers.winningMoves ? nimQuotient(board.value(), strips.up.run(y, height)) : 0;
        Look* looks = &tileOf({first.x, y - height + 1});
        for (const std::uint32_t width : widths)
            looks[x - width + 1 - first.x] |=
                kTarget | (strips.across.run(x, width) == winner ? kStarred : 0);
    }
}

void Looks::markTurning(const Rectangle& discs) {
    const std::optional<Rectangle> seen = overlap(discs, m_region);
    if (!seen) return;
    const std::size_t columns = columnOf(seen->x) - columnOf(seen->lowerLeft().x) + 1;
    Look* looks = &tileOf(seen->lowerLeft());
    for (std::uint32_t rows = rowOf(seen->y) - rowOf(seen->lowerLeft().y) + 1, row = 0; row < rows; ++row)
        for (Look& look : std::span(looks + std::size_t{row} * m_tiles.columns, columns)) look |= kTurning;
}

}  // namespace fliphop::flipping
