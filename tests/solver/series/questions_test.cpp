// Each of the presets' questions, against a plain calculation on the slow references.

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <cmath>
#include <map>
#include <numeric>

#include "solver/flipping/solving/period.h"
#include "solver/series/listing.h"
#include "tests/reference/flipping_counts.h"
#include "tests/reference/hopping.h"
#include "tests/reference/koopa.h"
#include "tests/refusal.h"
#include "tests/solver/series/answers.h"

namespace fliphop {
namespace {

using flipping::Rule;
using flipping::reference::PlainStrip;
using testing::HasSubstr;

PlainStrip plainStrip(const std::string& rule, std::uint32_t discs) {
    return {Rule::parse(rule).lengthsUpTo(discs), discs};
}

/// The winning first moves, and all of them.
std::pair<double, double> plainCount(std::uint32_t columns, std::uint32_t rows,
                                     const std::string& widths = "squares",
                                     const std::string& heights = "triangular") {
    constexpr std::uint32_t kBound = 64;
    static const auto products = flipping::reference::productTable(256);
    const PlainStrip across = plainStrip(widths, columns);
    const PlainStrip up = plainStrip(heights, rows);
    const auto runsAcross = across.countRuns(1, columns + 1, kBound);
    const auto runsUp = up.countRuns(1, rows + 1, kBound);
    std::pair<double, double> moves;
    for (std::uint32_t a = 0; a < kBound; ++a)
        for (std::uint32_t b = 0; b < kBound; ++b) {
            moves.second += runsAcross[a] * runsUp[b];
            if (products[a][b] == products[across.prefix.back()][up.prefix.back()])
                moves.first += runsAcross[a] * runsUp[b];
        }
    return moves;
}

double plainDistance(unsigned level) {
    return koopa::reference::distance(Integer(level).get_str(2));
}

void expectNear(const RealRows& found, const RealRows& wanted, double share = 1e-13) {
    ASSERT_EQ(found.size(), wanted.size());
    for (std::size_t row = 0; row < found.size(); ++row) {
        ASSERT_EQ(found[row].size(), wanted[row].size());
        for (std::size_t column = 0; column < found[row].size(); ++column)
            ASSERT_NEAR(found[row][column], wanted[row][column], share * std::abs(wanted[row][column]))
                << "row " << row;
    }
}

TEST(Questions, HowFastWGrowsAndWhatIsLeftOfIt) {
    RealRows left;
    double count = 0;
    double u = 0;
    double v = 0;
    double uu = 0;
    double uv = 0;
    for (int side = 1; side <= 300; ++side) {
        const double wins = plainCount(side, side).first;
        left.push_back({1.0 * side, wins / side / side / side});
        if (wins == 0) continue;
        count += 1;
        u += std::log(side);
        v += std::log(wins);
        uu += std::log(side) * std::log(side);
        uv += std::log(side) * std::log(wins);
    }
    const double exponent = (count * uv - u * v) / (count * uu - u * u);
    expectNear(numbersIn(answer("flipping table 1 300 --fit")),
               {{exponent, std::exp((v - exponent * u) / count)}}, 1e-10);
    expectNear(numbersIn(answer("flipping table 1 300 --y y/x^3")), left);
}

TEST(Questions, WhetherTheSumOfCubesIsCloseToASixteenthOfTheFourthPower) {
    RealRows sums;
    RealRows ratios;
    double sum = 0;
    for (int n = 1; n <= 100; ++n) {
        sums.push_back({1.0 * n, sum += std::pow(hopping::reference::bestHop(n), 3)});
        ratios.push_back({1.0 * n, 16 * sum / std::pow(n, 4)});
    }
    EXPECT_EQ(numbersIn(answer("hopping sum 100 --running")), sums);
    expectNear(numbersIn(answer("hopping sum 100 --y y/(x^4/16)")), ratios);
}

TEST(Questions, WhetherTheWinningHopIsUniform) {
    constexpr int kBins = 10;
    RealRows bins;
    for (int bin = 0; bin < kBins; ++bin) bins.push_back({1.0 * bin / kBins, (bin + 1.0) / kBins, 0});
    // In whole numbers, so that M(n)/n = 0.3 falls in the bin that starts there.
    for (int n = 1; n <= 150; ++n) ++bins[std::min(kBins - 1, kBins * hopping::reference::bestHop(n) / n)][2];
    expectNear(numbersIn(answer("hopping table 1 150 --y y/x --histogram 10")), bins);
}

TEST(Questions, WhereTheFirstPlayerLosesAndWhichLevelsSetRecords) {
    RealRows zeros;
    for (int side = 1; side <= 300; ++side)
        if (plainCount(side, side).first == 0) zeros.push_back({1.0 * side, 0});
    EXPECT_EQ(numbersIn(answer("flipping table 1 300 --only zeros")), zeros);
    RealRows records;
    for (unsigned level = 0; level <= 5000; ++level)
        if (records.empty() || plainDistance(level) > records.back()[1])
            records.push_back({1.0 * level, plainDistance(level)});
    EXPECT_EQ(numbersIn(answer("koopa table 0 5000 --only records")), records);
}

TEST(Questions, TheMeanAndTheLongestRunOfTwentyBitLevels) {
    std::map<double, RealRows> byDistance;
    double sum = 0;
    for (unsigned level = 1 << 19; level < 1 << 20; ++level) {
        const double distance = plainDistance(level);
        byDistance[distance].push_back({1.0 * level, distance});
        sum += distance;
    }
    const std::string levels = "koopa table 2^19 2^20-1 ";
    EXPECT_EQ(numbersIn(answer(levels + "--summary")), (RealRows{{0, 1 << 19},
                                                                 {0, sum},
                                                                 {0, byDistance.begin()->first},
                                                                 {0, byDistance.rbegin()->first},
                                                                 {0, sum / (1 << 19)},
                                                                 {0, 1.0 * byDistance[0].size()}}));
    EXPECT_EQ(numbersIn(answer(levels + "--only max")), byDistance.rbegin()->second);
    EXPECT_EQ(numbersIn(answer(levels + "--only min")), byDistance.begin()->second);
}

TEST(Questions, HowTwoStripsCompare) {
    std::vector<ListingPtr> listings;
    for (const Request& series :
         seriesRequests(parseRequest("nimbers 50 --with 'nimbers 60 --rule triangular'", "flipping")))
        listings.push_back(std::make_shared<const Listing>(
            std::make_shared<const Chart>(prepare(series).chart(RunContext()))));
    RealRows rows;
    for (const int series : {1, 2})
        for (int disc = 1; disc <= 40 + 10 * series; ++disc)
            rows.push_back({1.0 * series, 1.0 * disc,
                            1.0 * plainStrip(series == 1 ? "squares" : "triangular", disc).run(disc, 1)});
    EXPECT_EQ(numbersIn(textOf(reportOf(listings))), rows);
    EXPECT_EQ(numbersIn(textOf(reportOf(listings, 48, 53))), RealRows(rows.begin() + 48, rows.begin() + 53));
}

TEST(Questions, WhatWLooksLikeOverAllOblongBoards) {
    for (const char* widths : {"squares", "all", "2,5,7", "odd"})
        for (const char* heights : {"triangular", "primes"}) {
            RealRows boards;
            for (int columns = 1; columns <= 19; ++columns)
                for (int rows = 1; rows <= 23; ++rows) {
                    const auto moves = plainCount(columns, rows, widths, heights);
                    boards.push_back(
                        {1.0 * columns, 1.0 * rows, moves.first, moves.first / std::max(1.0, moves.second)});
                }
            const Report report = reportFor(std::string("flipping map 19x23 --share --widths ") + widths +
                                            " --heights " + heights);
            expectNear(numbersIn(textOf(report)), boards);
            EXPECT_EQ(textOf(reportOf({std::make_shared<const Listing>(
                          std::make_shared<const Chart>(report.chart(RunContext())))})),
                      textOf(report));
        }
}

TEST(Questions, AMapOfAnyShapeAgreesWithItsBoardsCountedAlone) {
    for (const char* size : {"2000x2000", "3x30000", "50000x2"})
        for (const unsigned threads : {1, 3}) {
            const Grid grid =
                reportFor(std::string("flipping map ") + size).chart(RunContext(threads)).grid.value();
            for (std::size_t cell = grid.values.size(); cell > 0; cell = cell * 3 / 5) {
                const std::string board =
                    grid.opens(grid.columnOf(cell - 1), grid.rowOf(cell - 1)).arguments.text("size");
                ASSERT_EQ(std::to_string(grid.values[cell - 1]) + '\n', answer("flipping count " + board))
                    << board;
            }
            if (grid.columns == grid.rows) {
                EXPECT_EQ(std::accumulate(grid.values.begin(), grid.values.end(), std::uint64_t{0}),
                          18059749958978);
            }
        }
    EXPECT_THAT(refusal([] { reportFor("flipping map 5000x4001"); }), HasSubstr("the limit is 2·10^7"));
}

TEST(Questions, WhetherAStripIsPeriodic) {
    EXPECT_EQ(answer("flipping period 2,5,7"), "1 11\n");
    EXPECT_EQ(answer("flipping period 1,2,5"), "1 2\n");
    EXPECT_EQ(answer("flipping period 1,4,9,16"), "1 64\n");
    EXPECT_THAT(refusal([] { reportFor("flipping period squares"); }), HasSubstr("finite set"));
    EXPECT_THAT(refusal([] { reportFor("flipping period 1,1e8"); }), HasSubstr("the limit is 5·10^6"));
}

RC_GTEST_PROP(Questions, APeriodIsTheLeastOneAndStartsAsEarlyAsItCan, ()) {
    std::string rule = std::to_string(*rc::gen::inRange(1, 12));
    for (int more = *rc::gen::inRange(0, 7); more > 0; --more)
        rule += ',' + std::to_string(*rc::gen::resize(100, rc::gen::inRange(1, 40)));
    constexpr std::uint32_t kDiscs = 20'000;
    const PlainStrip strip = plainStrip(rule, kDiscs);
    flipping::Period plain = {kDiscs, 0};
    while (plain.start > kDiscs / 2)
        for (plain.start = kDiscs - ++plain.length + 1;
             plain.start > 1 &&
             strip.run(plain.start - 1, 1) == strip.run(plain.start - 1 + plain.length, 1);)
            --plain.start;
    RC_ASSERT(answer("flipping period " + rule) ==
              std::to_string(plain.start) + ' ' + std::to_string(plain.length) + '\n');

    const Grid folded = reportFor("flipping period " + rule).chart(RunContext()).grid.value();
    RC_ASSERT(folded.columns == plain.length);
    RC_ASSERT(folded.values.size() >= plain.start - 1 + 4 * plain.length);
    for (std::size_t cell = 0; cell < folded.values.size(); ++cell)
        RC_ASSERT(folded.values[cell] == strip.run(cell + 1, 1));
}

}  // namespace
}  // namespace fliphop
