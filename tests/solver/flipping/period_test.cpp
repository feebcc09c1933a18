#include "solver/flipping/solving/period.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <random>
#include <set>

#include "solver/catalog.h"
#include "solver/flipping/board_size.h"
#include "tests/reference/flipping_counts.h"
#include "tests/refusal.h"

namespace fliphop::flipping {
namespace {

using testing::HasSubstr;

Integer count(std::uint64_t columns, std::uint64_t rows, const std::string& widths,
              const std::string& heights) {
    const Arguments board = {
        {"size", fmt::format("{}x{}", columns, rows)}, {"widths", widths}, {"heights", heights}};
    return collectColumn(prepare({"flipping", "count", board}).rows, 0, RunContext()).at(0);
}

/// With every run of both strips looked at.
Integer plainCount(std::uint32_t columns, std::uint32_t rows, const std::string& widths,
                   const std::string& heights) {
    constexpr std::uint32_t kBound = 256;
    const reference::PlainStrip across(Rule::parse(widths).lengthsUpTo(columns), columns);
    const reference::PlainStrip up(Rule::parse(heights).lengthsUpTo(rows), rows);
    const auto runsAcross = across.countRuns(1, columns + 1, kBound);
    const auto runsUp = up.countRuns(1, rows + 1, kBound);
    const std::uint32_t total = reference::product(across.prefix.back(), up.prefix.back());
    Integer moves;
    for (std::uint32_t a = 0; a < kBound; ++a)
        for (std::uint32_t b = 0; b < kBound && runsAcross[a] != 0; ++b)
            if (runsUp[b] != 0 && reference::product(a, b) == total)
                moves += Integer(runsAcross[a]) * runsUp[b];
    return moves;
}

std::string randomSet(std::mt19937& random) {
    std::set<unsigned> lengths;
    for (unsigned left = 1 + random() % 8; left > 0; --left) lengths.insert(1 + random() % 40);
    return fmt::to_string(fmt::join(lengths, ","));
}

TEST(PeriodicBoard, AgreesWithEveryRunLookedAt) {
    std::mt19937 random(14);
    int shortened = 0;
    int won = 0;
    for (int turn = 0; turn < 300; ++turn) {
        const std::string widths = randomSet(random);
        const std::string heights = turn % 5 == 0 ? widths : turn % 5 == 1 ? "triangular" : randomSet(random);
        const std::uint32_t columns = 4000 + random() % 30'000;
        const std::uint32_t rows = turn % 5 == 1    ? 1 + random() % 500
                                   : turn % 10 == 0 ? columns
                                                    : 4000 + random() % 30'000;
        const Integer expected = plainCount(columns, rows, widths, heights);
        ASSERT_EQ(count(columns, rows, widths, heights), expected)
            << columns << 'x' << rows << ' ' << widths << ' ' << heights;
        shortened += shorten(Rule::parse(widths), columns, {}, RunContext()).repeats.times != 0 ? 1 : 0;
        won += expected != 0 ? 1 : 0;
    }
    EXPECT_GT(shortened, 250);
    EXPECT_GT(won, 100);
}

// Each strip's counts grow by equal steps, so W is a quadratic in the number of whole periods added.
TEST(PeriodicBoard, IsExactAtTheLimit) {
    constexpr std::uint64_t kStep = 2 * 11 * 64;  // 2,5,7 has the period 11, and 1,4,9,16 has 64.
    Integer largest;
    for (std::uint64_t side = kMostPeriodicSide - 30; side <= kMostPeriodicSide; ++side) {
        const auto plain = [&](std::uint32_t steps) {
            const std::uint32_t small = side % kStep + (1 + steps) * kStep;
            return plainCount(small, small, "2,5,7", "1,4,9,16");
        };
        const Integer steps = side / kStep - 1;
        const Integer expected = plain(0) + steps * (plain(1) - plain(0)) +
                                 steps * (steps - 1) / 2 * (plain(2) - 2 * plain(1) + plain(0));
        EXPECT_EQ(count(side, side, "2,5,7", "1,4,9,16"), expected) << side;
        largest = std::max(largest, expected);
    }
    EXPECT_GT(bitLength(largest), 115);
}

TEST(PeriodicBoard, CountsPast128Bits) {
    const std::uint64_t side = kMostPeriodicSide - 1;
    std::string odd = "1";
    for (int length = 3; length < 100; length += 2) odd += fmt::format(",{}", length);
    // Every disc is worth 1 and every run is odd, so every move wins.
    const Integer runs = Integer(side + 1) * 50 - 50 * 50;
    EXPECT_EQ(count(side, side, odd, odd), runs * runs);
}

TEST(PeriodicBoard, EachAxisHasItsOwnLimit) {
    EXPECT_EQ(count(kMostPeriodicSide - 1, 3, "1", "triangular"), Integer(kMostPeriodicSide - 1) * 4);
    EXPECT_THAT(refusal([] { count(kMostPeriodicSide + 1, 3, "1", "triangular"); }),
                HasSubstr("the limit is 10^18"));
    EXPECT_THAT(refusal([] { count(3, kMostSide + 1, "1", "triangular"); }), HasSubstr("the limit is 10^8"));
}

TEST(PeriodicBoard, WithNoPeriodInSightTheUsualLimitHolds) {
    const std::string squares = fmt::to_string(fmt::join(Rule::squares().lengthsUpTo(10'000), ","));
    EXPECT_THAT(refusal([&] { count(kMostSide + 1, 1, squares, "1"); }),
                HasSubstr("no period shows in the first 10^7"));
    EXPECT_EQ(count(60'001, 1, squares, "1"), plainCount(60'001, 1, squares, "1"));
}

}  // namespace
}  // namespace fliphop::flipping
