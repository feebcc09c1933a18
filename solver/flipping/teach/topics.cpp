#include "solver/flipping/teach/topics.h"

#include <limits>

#include "solver/flipping/play/tiles.h"

namespace fliphop::flipping {

Rectangle rectangleOf(const Topic& topic, const Board& board) {
    const bool single = topic.kind == "disc";
    topic.allowNumbers(single ? 2 : 4);
    const auto at = [&](std::size_t index, std::uint32_t most) -> std::uint32_t {
        return topic.number(index, 1, most);
    };
    const Disc corner = {at(0, board.whole().x), at(1, board.whole().y)};
    return {corner.x, corner.y, single ? 1 : at(2, corner.x), single ? 1 : at(3, corner.y)};
}

std::vector<Nimber> nimbersOf(const Topic& topic) {
    if (topic.kind == "product") topic.allowNumbers(2);
    std::vector<Nimber> values(std::max<std::size_t>(2, topic.numbers.size()));
    for (std::size_t index = 0; index < values.size(); ++index)
        values[index] = topic.number(index, 0, std::numeric_limits<Nimber>::max());
    return values;
}

std::vector<Disc> whiteDiscs(const Board& board, const Rectangle& region) {
    const Tiles tiles = tile(board.discs().outline(), region, 1);
    std::vector<Disc> discs;
    std::size_t index = 0;
    region.forEachDisc([&](Disc disc) {
        if (tiles.shades[index++] == Tiles::kWhite) discs.push_back(disc);
    });
    return discs;
}

}  // namespace fliphop::flipping
