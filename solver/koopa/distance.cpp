#include "solver/koopa/distance.h"

#include <algorithm>
#include <array>
#include <utility>

#include "solver/koopa/level.h"

// Neighbouring levels share a head and differ in a tail of a few cells. distanceAfter is linear in lastCell
// and the moments together, so a distance is the sum of two parts: one that needs the head and only the
// number of bricks in the tail, and one that needs the tail and only the number of bricks in the head. Both
// are tables.

namespace fliphop::koopa {
namespace {

constexpr int kTailCells = 12;
constexpr std::uint64_t kTails = 1 << kTailCells;

struct TailPart {
    std::int16_t distance;
    std::uint16_t bricks;
};

/// Numbers the cells of each tail from 0.
std::vector<TailPart> tailParts(std::int64_t headBricks) {
    std::vector<TailPart> parts(kTails);
    for (std::uint64_t tail = 0; tail < kTails; ++tail) {
        std::array<int, kTailCells + 2> moments{};
        std::uint16_t bricks = 0;
        for (int cell = 0; cell < kTailCells; ++cell) {
            moments[bricks + 1] = moments[bricks] + cell;
            bricks += tail >> (kTailCells - 1 - cell) & 1;
        }
        const auto moment = [&](std::int64_t count) {
            return moments[std::max<std::int64_t>(count - headBricks, 0)];
        };
        const std::int64_t all = headBricks + bricks;
        parts[tail] = {static_cast<std::int16_t>(distanceAfter(all, all, 0, moment)), bricks};
    }
    return parts;
}

/// For each number of bricks in the tail, as if they all stood in its cell 0. The head's tail is empty.
std::array<std::int64_t, kTailCells + 1> headParts(const Level& head) {
    const auto moment = [&](std::int64_t count) {
        const std::int64_t inHead = std::min(count, head.bricks());
        return head.moment(inHead) + (count - inHead) * (head.cells() - kTailCells);
    };
    std::array<std::int64_t, kTailCells + 1> parts{};
    for (int bricks = 0; bricks <= kTailCells; ++bricks)
        parts[bricks] =
            distanceAfter(head.bricks() + bricks, head.bricks() + bricks, head.cells() - 1, moment);
    return parts;
}

}  // namespace

void tabulate(const Range& levels, const std::function<void(std::vector<std::uint64_t>)>& take,
              const RunContext& context) {
    // Once the head has more bricks than any tail, the whole tail breaks from the right and its part is
    // fixed.
    std::array<std::vector<TailPart>, kTailCells + 2> tailsByHeadBricks;
    for (std::uint64_t done = 0; done < levels.count;) {
        context.advance(static_cast<double>(done) / levels.count);
        const Integer first = levels.from + done;
        // A small level keeps its leading brick in the head, so that the batch has one length.
        const std::size_t tailCells = std::min<std::size_t>(kTailCells, bitLength(first) - 1);
        const std::uint64_t tails = std::uint64_t{1} << tailCells;
        const std::uint64_t firstTail = toUnsigned(first) % tails;
        const Level head(first - firstTail);

        const std::int64_t headBricks = std::min<std::int64_t>(head.bricks(), kTailCells + 1);
        if (tailsByHeadBricks[headBricks].empty()) tailsByHeadBricks[headBricks] = tailParts(headBricks);
        const auto parts = headParts(head);
        std::vector<std::uint64_t> distances(std::min(tails - firstTail, levels.count - done));
        const auto tail = tailsByHeadBricks[headBricks].begin() + firstTail;
        std::transform(tail, tail + distances.size(), distances.begin(),
                       [&](TailPart part) { return parts[part.bricks] + part.distance; });
        done += distances.size();
        take(std::move(distances));
    }
}

}  // namespace fliphop::koopa
