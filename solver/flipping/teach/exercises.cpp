#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <span>

#include "solver/flipping/play/strategy.h"
#include "solver/flipping/teach/teacher.h"
#include "solver/teach/practice.h"

namespace fliphop::flipping {
namespace {

Board blackBoard(std::int64_t columns, std::int64_t rows, const RunContext& context,
                 const char* widths = "squares", const char* heights = "triangular") {
    return startBoard(
               {{"size", fmt::format("{}x{}", columns, rows)}, {"widths", widths}, {"heights", heights}},
               context)
        .filled(false);
}

/// What a position's white discs come to.
struct Odds {
    Nimber value = 0;

    int moves = 0;
    int winning = 0;
    bool needsProduct = false;  ///< Some white disc has two factors above 1.
};

/// Tries positions on one board. Each disc's moves are counted once, so a try takes well under a microsecond.
class Sprinkler {
public:
    explicit Sprinkler(Board black) : m_black(std::move(black)) {
        const Strips& strips = m_black.rules().strips;
        m_black.whole().forEachDisc([&](Disc disc) {
            Counted& counted = m_discs.emplace_back();
            counted.alone = Rectangle::spanning(disc, disc);
            counted.value = m_black.value(counted.alone);
            counted.needsProduct = strips.across.value(disc.x) > 1 && strips.up.value(disc.y) > 1;
            for (const std::uint32_t width : lengthsEndingAt(strips.across, disc.x))
                for (const std::uint32_t height : lengthsEndingAt(strips.up, disc.y)) {
                    ++counted.moves;
                    ++counted.movesWorth.at(m_black.value({disc.x, disc.y, width, height}));
                }
        });
    }

    /// Turns `count` discs white, again and again until the position suits.
    template <class Suits>
    Board search(int count, Random& random, const RunContext& context, Suits suits) {
        for (;; context.checkpoint()) {
            const std::span whites(m_discs.data(), count);
            Odds odds;
            for (int index = 0; index < count; ++index) {
                std::swap(m_discs[index], m_discs[pick(random, index, std::ssize(m_discs) - 1)]);
                odds.value ^= whites[index].value;
                odds.moves += whites[index].moves;
                odds.needsProduct = odds.needsProduct || whites[index].needsProduct;
            }
            for (const Counted& white : whites) odds.winning += white.movesWorth[odds.value];
            if (!suits(odds)) continue;
            Board board = m_black;
            for (const Counted& white : whites) board = board.flipped(white.alone);
            return board;
        }
    }

private:
    struct Counted {
        Rectangle alone;
        Nimber value = 0;
        int moves = 0;
        bool needsProduct = false;
        std::array<std::uint8_t, 16> movesWorth = {};
    };

    Board m_black;
    std::vector<Counted> m_discs;
};

Chapter question(const Board& board, Topic topic) {
    return {.game = {}, .setup = board.setup(), .question = std::move(topic)};
}

/// One row at level 1, and at level 2 a board on which every row is worth 1.
Chapter easy(int level, std::uint64_t turn, Random& random, const RunContext& context) {
    const std::int64_t columns = level == 1 ? pick(random, 6, 10) : pick(random, 5, 8);
    const std::int64_t rows = level == 1 ? 1 : pick(random, 3, 4);
    Sprinkler sprinkler(blackBoard(columns, rows, context));
    const auto discs = static_cast<int>(level == 1 ? pick(random, 3, 5) : pick(random, 6, 9));
    const auto search = [&](auto suits) { return sprinkler.search(discs, random, context, suits); };
    const bool wanted = pick(random, 0, 1) == 0;
    if (turn % 4 == 0)
        return question(search([level](const Odds& odds) {
                            return odds.winning > 0 && odds.winning * (2 * level + 1) <= odds.moves;
                        }),
                        {"move"});
    if (turn % 4 == 1)
        return question(search([wanted](const Odds& odds) { return wanted || odds.value > 1; }), {"value"});
    if (turn % 4 == 2) {
        // With values of 1 and 2 alone, only an even number of discs can be worth 0.
        return question(sprinkler.search(discs / 2 * 2, random, context,
                                         [wanted](const Odds& odds) { return (odds.value != 0) == wanted; }),
                        {"winner"});
    }
    constexpr std::array kRules = {"squares", "triangular", "all", "1,2", "1,3,4", "1,2,3"};
    const char* const rule = kRules[pick(random, 0, std::ssize(kRules) - 1)];
    const std::int64_t column = level == 1 ? pick(random, 3, 6) : pick(random, 7, 12);

    return question(
        blackBoard(column + 1, 1, context, rule).flipped({static_cast<std::uint32_t>(column), 1, 1, 1}),
        {"column", {column}});
}

/// A guess is right once in 25 tries at most, and the nim product matters.
Chapter hard(std::uint64_t turn, Random& random, const RunContext& context) {
    constexpr int kOdds = 25;
    if (turn % 3 != 1) {
        // Under the standard rules a board of this size has values up to 3 only, and so few wins are always
        // the same ones.
        const bool every = turn % 3 == 0;
        const std::int64_t rows = pick(random, 6, 7);
        const std::int64_t columns = pick(random, 7, 8);
        Sprinkler sprinkler(
            blackBoard(columns, rows, context, every ? "all" : "1..5", every ? "all" : "1..4"));
        return question(sprinkler.search(7, random, context,
                                         [](const Odds& odds) {
                                             return odds.needsProduct && odds.value > 1 &&
                                                    odds.winning * kOdds <= odds.moves;
                                         }),
                        {"move"});
    }
    // With every length allowed the columns are worth up to 16 and the rows up to 4. Choosing the answer
    // first makes each one as likely as the next.
    Board board = blackBoard(16, 4, context, "all", "all");
    const std::int64_t answer = pick(random, 0, 127);
    // Two discs whose values both need the product.
    board = board.flipped({static_cast<std::uint32_t>(4 * pick(random, 2, 3)), 4, 1, 1});
    board = board.flipped({static_cast<std::uint32_t>(2 * pick(random, 3, 7)), 2, 1, 1});
    for (const Disc disc :
         {Disc{16, 4}, Disc{16, 2}, Disc{16, 1}, Disc{4, 2}, Disc{4, 4}, Disc{2, 2}, Disc{1, 1}}) {
        // Each of these discs' values has a lower top bit than the one before, so it settles that bit.
        const Rectangle alone = Rectangle::spanning(disc, disc);
        if (((board.value() ^ answer) & std::bit_floor(board.value(alone))) != 0)
            board = board.flipped(alone);
    }
    return question(board, {"value"});
}

}  // namespace

Chapter exercise(int level, std::uint64_t turn, Random& random, const RunContext& context) {
    return level < kPracticeLevels ? easy(level, turn, random, context) : hard(turn, random, context);
}

}  // namespace fliphop::flipping
