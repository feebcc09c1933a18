#include "solver/flipping/counting/move_map.h"

#include <algorithm>

#include "solver/core/parallel.h"
#include "solver/flipping/counting/factors.h"

namespace fliphop::flipping {
namespace {

using Take = std::function<void(std::vector<std::uint64_t>)>;

/// Goes along a strip, with the counts of the runs so far.
class Walker {
public:
    explicit Walker(const Strip& strip) : m_tally(strip), m_counts(strip.bound()) {}

    /// Calls visit(disc, counts) for each disc of the next stretch.
    template <class Visit>
    void walk(Stretch discs, const RunContext& context, Visit visit) {
        for (const Stretch few : discs.cut(Tally::kDiscs)) {
            context.checkpoint();
            m_tally.add(few);
            for (std::uint32_t disc = few.first; disc < few.end; ++disc) {
                m_tally.drain(disc - few.first, m_counts);
                visit(disc, m_counts);
            }
        }
    }

private:
    Tally m_tally;
    RunCounts m_counts;
};

/// Holds the counts for each number of rows, and walks along the columns.
void mapByColumns(const Strips& strips, const Take& take, const RunContext& context) {
    constexpr std::size_t kBoardsAtOnce = 1 << 17;
    constexpr std::uint64_t kLargestTable = 1 << 24;
    const std::uint32_t columns = strips.across.size();
    const std::uint32_t rows = strips.up.size();
    const FactorTable table(
        strips, context,
        std::clamp(std::uint64_t{8} * columns * rows, FactorTable::kUsualEntries, kLargestTable));
    std::vector<RunCounts> up;
    Walker(strips.up).walk({1, rows + 1}, context,
                           [&](std::uint32_t, const RunCounts& counts) { up.push_back(counts); });

    // Every thread walks the whole strip, which costs little beside the boards unless they are few to a
    // column.
    std::vector walkers(rows < Tally::kDiscs ? 1 : context.threads(), Walker(strips.across));
    for (const Stretch band :
         Stretch{1, columns + 1}.cut(Tally::kDiscs * (1 + kBoardsAtOnce / rows / Tally::kDiscs))) {
        context.advance(static_cast<double>(band.first - 1) / columns);
        std::vector<std::uint64_t> moves(std::size_t{band.end - band.first} * rows);
        parallelFor(context, walkers.size(), [&](std::size_t share, unsigned) {
            std::vector<Factors> spare;
            walkers[share].walk(band, context, [&](std::uint32_t column, const RunCounts& across) {
                if (column % walkers.size() != share) return;
                context.checkpoint();
                const std::vector<Nimber> totals =
                    nimMultiples(strips.across.prefix(column), strips.up.bound());
                std::uint64_t* const out = &moves[std::size_t{column - band.first} * rows];
                for (std::uint32_t row = 0; row < rows; ++row)
                    out[row] = countMoves<std::uint64_t>(
                        table.factorsOf(totals[strips.up.prefix(row + 1)], spare), across, up[row]);
            });
        });
        take(std::move(moves));
    }
}

}  // namespace

void mapWinningMoves(const Strips& strips, const Take& take, const RunContext& context) {
    constexpr std::size_t kPiece = 1 << 17;
    const std::size_t columns = strips.across.size();
    const std::size_t rows = strips.up.size();
    if (rows <= columns || rows * strips.up.bound() <= columns * rows + kPiece)
        return mapByColumns(strips, take, context);
    // The counts for a tall map's rows would be larger than the map, so it is made on its side and turned.
    std::vector<std::uint64_t> moves(columns * rows);
    std::size_t row = 0;
    mapByColumns(
        {strips.up, strips.across},
        [&](const std::vector<std::uint64_t>& turned) {
            for (std::size_t at = 0; at < turned.size(); ++row)
                for (std::size_t column = 0; column < columns; ++column)
                    moves[column * rows + row] = turned[at++];
        },
        context);
    for (std::size_t done = 0; done < moves.size(); done += kPiece)
        take({moves.begin() + done, moves.begin() + std::min(moves.size(), done + kPiece)});
}

}  // namespace fliphop::flipping
