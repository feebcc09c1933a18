#include "solver/flipping/play/survey.h"

#include <algorithm>
#include <array>
#include <atomic>

#include "solver/core/parallel.h"
#include "solver/flipping/play/strategy.h"
#include "solver/flipping/play/tiles.h"

namespace fliphop::flipping {
namespace {

constexpr std::uint32_t kBandWidth = 64;

/// A count for each column of a band of neighbouring columns.
using BandRow = std::array<std::uint32_t, kBandWidth>;

/// For each value b of a run up the board, how many widths at each column complete it to a winning move.
/// It is empty for a b that none does, which on a large board is nearly every b.
std::vector<std::vector<std::uint32_t>> widthsByPartner(const Board& board, std::uint32_t firstColumn,
                                                        std::uint32_t columns, const RunContext& context) {
    const Strips& strips = board.rules().strips;
    std::vector<std::vector<std::uint32_t>> widths(strips.up.bound());
    for (std::uint32_t column = 0; column < columns; ++column) {
        context.checkpoint();
        const std::uint32_t x = firstColumn + column;
        for (const std::uint32_t width : lengthsEndingAt(strips.across, x)) {
            const Nimber partner = nimQuotient(board.value(), strips.across.run(x, width));
            if (partner >= widths.size()) continue;
            widths[partner].resize(kBandWidth);
            ++widths[partner][column];
        }
    }
    return widths;
}

/// Counts the moves of value a ⊗ b = V at every disc of a band, white or not.
void countBand(const Board& board, std::uint32_t firstColumn, Survey& survey, const RunContext& context) {
    const Strip& up = board.rules().strips.up;
    const Rectangle& region = survey.region;
    const std::uint32_t columns = std::min(kBandWidth, region.width - firstColumn);
    const auto widths = widthsByPartner(board, region.lowerLeft().x + firstColumn, columns, context);
    for (std::uint32_t row = 0; row < region.height; ++row) {
        context.checkpoint();
        const std::uint32_t y = region.lowerLeft().y + row;
        BandRow counts{};
        for (const std::uint32_t height : lengthsEndingAt(up, y)) {
            const std::vector<std::uint32_t>& partners = widths[up.run(y, height)];
            if (partners.empty()) continue;
            for (std::uint32_t column = 0; column < kBandWidth; ++column) counts[column] += partners[column];
        }
        std::copy_n(counts.begin(), columns, &survey.counts[std::size_t{row} * region.width + firstColumn]);
    }
}

void listMoves(const Board& board, Survey& survey) {
    survey.region.forEachDisc([&](Disc disc) {
        if (const std::uint32_t count = survey.at(disc); count != 0)
            std::ranges::copy(winningMovesAt(board, disc, count), std::back_inserter(survey.moves));
    });
    std::ranges::sort(survey.moves);
}

}  // namespace

Rectangle patchAround(Disc disc, const Board& board) {
    constexpr std::uint32_t kSide = 100;
    const Rectangle whole = board.whole();
    if (std::uint64_t{whole.width} * whole.height <= kMostSetUpFlips) return whole;
    return {disc.x, disc.y, std::min(disc.x, kSide), std::min(disc.y, kSide)};
}

Survey surveyWinningMoves(const Board& board, const Rectangle& region, const RunContext& context) {
    Survey survey;
    survey.region = region;
    survey.counts.resize(std::size_t{region.width} * region.height);
    if (!board.winning()) return survey;

    const std::size_t bands = (region.width + kBandWidth - 1) / kBandWidth;
    std::atomic<std::size_t> done = 0;
    parallelFor(context, bands, [&](std::size_t band, unsigned) {
        countBand(board, band * kBandWidth, survey, context);
        context.advance(static_cast<double>(++done) / bands);
    });

    const Tiles discs = tile(board.discs().outline(), region, 1);
    for (std::size_t disc = 0; disc < survey.counts.size(); ++disc) {
        if (discs.shades[disc] != Tiles::kWhite) survey.counts[disc] = 0;
        survey.total += survey.counts[disc];
        survey.corners += survey.counts[disc] != 0 ? 1 : 0;
        survey.most = std::max(survey.most, survey.counts[disc]);
    }
    if (survey.total <= Survey::kMostListed) listMoves(board, survey);
    return survey;
}

}  // namespace fliphop::flipping
