#include "solver/flipping/play/strategy.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace fliphop::flipping {
namespace {

/// An i in 1..size at which `holds` turns true, given that it is false at 0 and true at `size`.
template <class Holds>
std::uint32_t turningPoint(std::uint32_t size, Holds holds) {
    std::uint32_t below = 0;
    while (size - below > 1) {
        const std::uint32_t middle = below + (size - below) / 2;
        (holds(middle) ? size : below) = middle;
    }
    return size;
}

/// A white disc whose value g has the top bit of V, a change that lowers the board's value. Since g ⊕ V < g,
/// and g is a mex, some move from that disc changes the value by V.
///
/// The white discs in the first y rows are worth the XOR, over the vertices, of Px[vx] ⊗ Py[min(vy, y)]. That
/// has the bit for the whole board and not for no rows, so bisection finds a row that has it, and within that
/// row a disc. Black discs count for nothing, so the disc is white, however few white ones are left.
Disc cornerFor(Nimber change, const Board& board, const Outline& outline, const RunContext& context) {
    const Strips& strips = board.rules().strips;
    const Nimber bit = std::bit_floor(change);
    const std::uint32_t y = turningPoint(strips.up.size(), [&](std::uint32_t rows) {
        context.checkpoint();
        Nimber value = 0;
        for (const Disc vertex : outline)
            value ^= nimProduct(strips.across.prefix(vertex.x), strips.up.prefix(std::min(vertex.y, rows)));
        return (value & bit) != 0;
    });
    const std::uint32_t x = turningPoint(strips.across.size(), [&](std::uint32_t columns) {
        Nimber row = 0;
        for (const Disc vertex : outline)
            if (vertex.y >= y) row ^= strips.across.prefix(std::min(vertex.x, columns));
        return (nimProduct(row, strips.up.value(y)) & bit) != 0;
    });
    return {x, y};
}

/// The vertices that lie among the discs that can be corners. The game is over when none is left.
Outline liveVertices(const Board& board, Outline outline) {
    const Disc least = board.leastCorner();
    std::erase_if(outline, [&](Disc vertex) { return vertex.x < least.x || vertex.y < least.y; });
    return outline;
}

/// A last move has to remove every live vertex, so they are its corners, and the last is its upper right one.
/// A side that no two of them span has to reach past the live discs, as the longest does if any.
std::optional<Rectangle> lastMove(const Board& board, const Outline& live) {
    if (live.size() > 4) return std::nullopt;
    const auto [x, y] = live.back();
    const Disc first = live.front();
    const Strips& strips = board.rules().strips;
    const Rectangle move{x, y, first.x < x ? x - first.x : lengthsEndingAt(strips.across, x).back(),
                         first.y < y ? y - first.y : lengthsEndingAt(strips.up, y).back()};
    if (board.objection(move) || !board.flipped(move).finished()) return std::nullopt;
    return move;
}

std::uint32_t between(std::uint32_t least, std::uint32_t most, Random& random) {
    return std::uniform_int_distribution(least, most)(random);
}

Disc randomCorner(const Board& board, Random& random, const RunContext& context) {
    constexpr int kTries = 16;
    const Disc least = board.leastCorner();
    const BoardSize size = board.rules().size;
    for (int tried = 0; tried < kTries; ++tried) {
        context.checkpoint();
        const Disc disc{between(least.x, size.columns, random), between(least.y, size.rows, random)};
        if (board.discs().isWhite(disc)) return disc;
    }
    // White discs are rare, but an odd number of the four that meet at a vertex are white.
    const Outline live = liveVertices(board, board.discs().outline());
    const auto [x, y] = live[between(0, live.size() - 1, random)];
    for (const Disc disc : {Disc{x, y}, Disc{x + 1, y}, Disc{x, y + 1}})
        if (board.discs().isWhite(disc)) return disc;
    return {x + 1, y + 1};
}

}  // namespace

std::span<const std::uint32_t> lengthsEndingAt(const Strip& strip, std::uint32_t disc) {
    return {strip.lengths().begin(), std::ranges::upper_bound(strip.lengths(), disc)};
}

std::vector<Rectangle> movesWorth(Nimber change, const Board& board, Disc corner, std::size_t most) {
    const Strips& strips = board.rules().strips;
    using Run = std::pair<Nimber, std::uint32_t>;
    std::vector<Run> columns;
    for (const std::uint32_t height : lengthsEndingAt(strips.up, corner.y))
        columns.emplace_back(strips.up.run(corner.y, height), height);
    std::ranges::sort(columns, std::greater());

    std::vector<Rectangle> moves;
    const auto widths = lengthsEndingAt(strips.across, corner.x);
    for (auto width = widths.rbegin(); width != widths.rend(); ++width) {
        const Nimber partner = nimQuotient(change, strips.across.run(corner.x, *width));
        for (const Run& run : std::ranges::equal_range(columns, partner, std::greater(), &Run::first)) {
            if (moves.size() == most) return moves;
            moves.push_back({corner.x, corner.y, *width, run.second});
        }
    }
    return moves;
}

Rectangle findWinningMove(const Board& board, const RunContext& context) {
    const Outline outline = board.discs().outline();
    if (const auto move = lastMove(board, liveVertices(board, outline))) return *move;
    return winningMovesAt(board, cornerFor(board.value(), board, outline, context), 1).front();
}

Rectangle findMoveTo(Nimber value, const Board& board, const RunContext& context) {
    const Nimber change = board.value() ^ value;
    return movesWorth(change, board, cornerFor(change, board, board.discs().outline(), context), 1).front();
}

Rectangle pickRandomMove(const Board& board, Random& random, const RunContext& context) {
    const Disc corner = randomCorner(board, random, context);
    const auto anyLength = [&](const Strip& strip, std::uint32_t disc) {
        const auto lengths = lengthsEndingAt(strip, disc);
        return lengths[between(0, lengths.size() - 1, random)];
    };
    return {corner.x, corner.y, anyLength(board.rules().strips.across, corner.x),
            anyLength(board.rules().strips.up, corner.y)};
}

}  // namespace fliphop::flipping
