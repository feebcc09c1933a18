#include "tests/reference/flipping_counts.h"

#include <bit>
#include <map>
#include <utility>

namespace fliphop::flipping::reference {
namespace {

std::uint32_t mex(const std::vector<std::uint32_t>& options) {
    std::vector<char> present(options.size() + 1);
    for (const std::uint32_t option : options)
        if (option < present.size()) present[option] = 1;
    std::uint32_t least = 0;
    while (present[least] != 0) ++least;
    return least;
}

/// 2^i ⊗ 2^j. Distinct Fermat powers 2^(2^k) multiply as numbers do, and one's square is 3/2 of it.
std::uint32_t productOfPowers(std::uint32_t i, std::uint32_t j) {
    if ((i & j) == 0) return 1U << (i | j);
    static std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> known;
    if (!known.contains({i, j})) {
        const std::uint32_t shared = std::bit_floor(i & j);
        known[{i, j}] = product(productOfPowers(i ^ shared, j ^ shared), 3U << (shared - 1));
    }
    return known[{i, j}];
}

}  // namespace

std::vector<std::vector<std::uint32_t>> productTable(std::uint32_t field) {
    std::vector table(field, std::vector<std::uint32_t>(field));
    for (std::uint32_t a = 0; a < field; ++a)
        for (std::uint32_t b = 0; b < field; ++b) {
            std::vector<std::uint32_t> options;
            for (std::uint32_t lessA = 0; lessA < a; ++lessA)
                for (std::uint32_t lessB = 0; lessB < b; ++lessB)
                    options.push_back(table[lessA][b] ^ table[a][lessB] ^ table[lessA][lessB]);
            table[a][b] = mex(options);
        }
    return table;
}

std::uint32_t product(std::uint32_t a, std::uint32_t b) {
    std::uint32_t sum = 0;
    for (; a != 0; a &= a - 1)
        for (std::uint32_t rest = b; rest != 0; rest &= rest - 1)
            sum ^= productOfPowers(std::countr_zero(a), std::countr_zero(rest));
    return sum;
}

PlainStrip::PlainStrip(Lengths allowed, std::uint32_t size) : lengths(std::move(allowed)), prefix(1) {
    std::vector<std::uint32_t> options;
    for (std::uint32_t disc = 1; disc <= size; ++disc) {
        options.clear();
        for (const std::uint32_t length : lengths)
            if (length <= disc) options.push_back(run(disc - 1, length - 1));
        prefix.push_back(prefix.back() ^ mex(options));
    }
}

std::vector<std::uint64_t> PlainStrip::countRuns(std::uint32_t first, std::uint32_t end,
                                                 std::uint32_t bound) const {
    std::vector<std::uint64_t> counts(bound);
    for (std::uint32_t disc = first; disc < end; ++disc)
        for (const std::uint32_t length : lengths)
            if (length <= disc) ++counts.at(run(disc, length));
    return counts;
}

std::vector<Move> winningMoves(const PlainStrip& across, const PlainStrip& up, std::size_t limit) {
    const std::uint32_t total = product(across.prefix.back(), up.prefix.back());
    std::map<std::pair<std::uint32_t, std::uint32_t>, bool> known;
    const auto wins = [&](std::uint32_t a, std::uint32_t b) {
        const auto [entry, isNew] = known.try_emplace({a, b});
        if (isNew) entry->second = product(a, b) == total;
        return entry->second;
    };
    std::vector<Move> moves;
    for (std::uint32_t x = 1; x < across.prefix.size(); ++x)
        for (std::uint32_t y = 1; y < up.prefix.size(); ++y)
            for (const std::uint32_t width : across.lengths) {
                if (width > x) break;
                for (const std::uint32_t height : up.lengths) {
                    if (moves.size() == limit) return moves;
                    if (height <= y && wins(across.run(x, width), up.run(y, height)))
                        moves.push_back({x, y, width, height});
                }
            }
    return moves;
}

}  // namespace fliphop::flipping::reference
