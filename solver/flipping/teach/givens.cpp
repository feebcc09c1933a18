#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>

#include "solver/flipping/teach/topics.h"

namespace fliphop::flipping {
namespace {

/// Precondition: there is a length.
Message eitherOf(const Lengths& lengths) {
    constexpr std::size_t kMostListed = 5;
    if (lengths.size() == 1) return Message::plain(std::to_string(lengths[0]));
    if (lengths.size() > 2 && lengths.back() - lengths.front() + 1 == lengths.size())
        return Message("%1 to %2", lengths.front(), lengths.back());
    const std::size_t listed = lengths.size() > kMostListed ? 3 : lengths.size() - 1;
    const std::string first = fmt::format("{}{}", fmt::join(lengths.begin(), lengths.begin() + listed, ", "),
                                          listed + 1 < lengths.size() ? ", …" : "");
    return Message("%1 or %2", first, lengths.back());
}

}  // namespace

Message allowedSides(const Board& board) {
    const Strips& strips = board.rules().strips;
    if (strips.across.lengths().empty() || strips.up.lengths().empty())
        return Message("No rectangle fits this board.");
    if (board.whole().height == 1) return Message("A run may be %1 wide.", eitherOf(strips.across.lengths()));
    return Message("A rectangle may be %1 wide, and %2 high.", eitherOf(strips.across.lengths()),
                   eitherOf(strips.up.lengths()));
}

Message neededProducts(const Board& board) {
    constexpr std::size_t kMostListed = 10;
    const Strips& strips = board.rules().strips;
    const auto topBit = [](const Strip& strip) {
        Nimber all = 0;
        for (std::uint32_t disc = 1; disc <= strip.size(); ++disc) all |= strip.value(disc);
        return std::bit_floor(all);
    };
    const Nimber across = topBit(strips.across);
    const Nimber up = topBit(strips.up);
    std::vector<std::string> products;
    for (Nimber a = 2; a <= std::max(across, up); a *= 2)
        for (Nimber b = 2; b <= std::min({a, across, up}); b *= 2)
            products.push_back(fmt::format("{}\u00A0⊗\u00A0{}\u00A0=\u00A0{}", a, b, nimProduct(a, b)));
    // The course has the products up to 3 by heart.
    if (products.size() < 2 || products.size() > kMostListed) return {};
    return Message(
        "Use these nim products: %1. To multiply other numbers, split them into powers of two, multiply each "
        "pair, and XOR the results.",
        fmt::to_string(fmt::join(products, ", ")));
}

}  // namespace fliphop::flipping
