#include "solver/hopping/queries.h"

#include <gmock/gmock.h>

#include <cmath>
#include <numbers>

#include "solver/catalog.h"
#include "solver/hopping/strategy.h"
#include "solver/platform/vector_targets.h"
#include "tests/checked.h"
#include "tests/reference/hopping.h"
#include "tests/refusal.h"

namespace fliphop::hopping {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Report report(const std::string& query, const Arguments& arguments) {
    return prepare({"hopping", query, arguments});
}

Arguments range(const Integer& from, const Integer& to) {
    return {{"from", from.get_str()}, {"to", to.get_str()}};
}

std::vector<Integer> lastColumn(const std::string& query, const Arguments& arguments, unsigned threads = 0) {
    const Report answer = report(query, arguments);
    const NumberColumn column = collectColumn(answer.rows, answer.columns.size() - 1, RunContext(threads));
    std::vector<Integer> values(column.size());
    for (std::size_t row = 0; row < values.size(); ++row) values[row] = column.at(row);
    return values;
}

Integer single(const std::string& query, const std::string& n) {
    return lastColumn(query, {{"n", n}}).at(0);
}

Chart fractalChart(const Integer& from, const Integer& to) {
    Arguments arguments = range(from, to);
    arguments.set("fractal", "");
    return report("sequence", arguments).chart(RunContext());
}

TEST(HoppingQueries, KnownBestHops) {
    EXPECT_THAT(lastColumn("table", range(1, 20)),
                ElementsAre(0, 2, 1, 4, 2, 2, 1, 7, 5, 5, 7, 4, 13, 7, 15, 2, 9, 1, 7, 4));
    EXPECT_EQ(single("best", "1000"), 771);
    EXPECT_EQ(single("best", "1e5"), 57993);
    EXPECT_EQ(single("best", "1e6"), 222989);
}

TEST(HoppingQueries, KnownSumsOfCubes) {
    EXPECT_EQ(single("sum", "20"), 8150);
    EXPECT_EQ(single("sum", "1000"), 61029882288);
    EXPECT_EQ(single("sum", "2000"), 1005494239260);
    EXPECT_EQ(single("sum", "1e4"), 625261610174522);
}

TEST(HoppingQueries, EveryVectorTargetAgreesWithDenseTables) {
    std::vector<int> ns = {4095, 4096, 7919, 11264, 30011};
    for (int n = 1; n <= 600; ++n) ns.push_back(n);
    std::vector<int> expected(ns.size());
    std::ranges::transform(ns, expected.begin(), reference::bestHop);
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        for (std::size_t i = 0; i < ns.size(); ++i)
            EXPECT_EQ(bestHop(ns[i], RunContext()), expected[i]) << hwy::TargetName(target) << " " << ns[i];
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(HoppingQueries, TablesDoNotDependOnThreadsOrBatches) {
    const std::vector<Integer> hops = lastColumn("table", range(99'300, 100'000), 1);
    EXPECT_EQ(hops.back(), 57993);
    EXPECT_EQ(lastColumn("table", range(99'300, 100'000), 5), hops);
}

TEST(HoppingQueries, OneLargeHopDoesNotDependOnThreads) {
    const std::int32_t alone = bestHop(3'456'789, RunContext(1));
    for (const unsigned threads : {2, 3, 7}) {
        EXPECT_EQ(bestHop(1'000'000, RunContext(threads)), 222989);
        EXPECT_EQ(bestHop(3'456'789, RunContext(threads)), alone);
    }
}

TEST(HoppingQueries, SumsOfCubesPass64Bits) {
    const Chart chart = report("table", range(9'999'998, 10'000'000)).chart(RunContext());
    Integer sum = 0;
    for (std::size_t row = 0; row < 3; ++row)
        sum += chart.points.values.at(row) * chart.points.values.at(row) * chart.points.values.at(row);
    EXPECT_GT(sum, Integer(1) << 64);
    EXPECT_GT(sum, 0);
    EXPECT_EQ(chart.facts.front().value, chart.points.values.at(2).get_str())
        << "the headline is a point of the chart";
}

TEST(HoppingQueries, SequenceIsExactFromAnyStart) {
    EXPECT_THAT(lastColumn("sequence", range(0, 7)), ElementsAre(0, 1, 2, 4, 5, 7, 9, 12));
    for (const int power : {16, 44, 45, 63, 64, 128, 1000}) {
        const Integer from = (Integer(3) << power) - 20'000;
        const std::vector<Integer> counters = lastColumn("sequence", range(from, from + 40'000));
        ASSERT_EQ(counters.size(), 40'001);
        for (const int row : {0, 1, 16'383, 16'384, 19'999, 20'000, 20'001, 40'000})
            EXPECT_EQ(counters[row], reference::counterAt(from + row)) << power << " " << row;
    }
}

TEST(HoppingQueries, FractalMatchesItsFormula) {
    for (const std::int64_t from : {0LL, 5LL, 1'000'000LL, 6'000'000'000LL}) {
        const Chart chart = fractalChart(from, from + 3000);
        for (std::int64_t row = 0; row <= 3000; ++row) {
            const long double count = from + row + 1;
            EXPECT_NEAR(chart.points.heights[row],
                        toSigned(chart.points.values.at(row)) - count * std::log2(count) / 2, 1e-5);
        }
    }
}

TEST(HoppingQueries, FractalKeepsItsDetailAtHugeK) {
    const Integer power = Integer(1) << 5000;
    const Chart near = fractalChart(power - 3, power);
    EXPECT_NEAR(near.points.heights[2], 0, 1e-9);
    EXPECT_NEAR(near.points.heights[3], 1 - 2500 - std::numbers::log2e / 2, 1e-9);

    const Chart far = fractalChart(3 * power - 1, 3 * power);
    EXPECT_THAT(far.yTitle.english(), HasSubstr("less its first value"));
    EXPECT_NEAR(far.points.heights[1], 2 - (5000 + std::log2(3) + std::numbers::log2e) / 2, 1e-9);
}

TEST(HoppingQueries, ChartsOpenGamesAndStones) {
    const Chart sums = report("sum", {{"n", "20"}}).chart(RunContext());
    EXPECT_EQ(sums.facts.front().value, "8150");
    EXPECT_EQ(sums.points.values.at(3), 73);
    EXPECT_EQ(sums.opens(7).arguments, (Arguments{{"n", "7"}}));
    EXPECT_EQ(fractalChart(0, 9).opens(7).arguments, (Arguments{{"n", "5"}, {"k", "7"}}));
}

TEST(HoppingQueries, RefusesWhatIsPastTheLimits) {
    EXPECT_THAT(refusal([] { report("best", {{"n", "100000001"}}); }), HasSubstr("10^8"));
    EXPECT_THAT(refusal([] { report("sum", {{"n", "200001"}}); }), HasSubstr("2·10^5"));
    EXPECT_THAT(refusal([] { report("table", range(1, 200'001)); }), HasSubstr("2·10^5"));
    EXPECT_EQ(refusal([] { report("table", range(1, 200'000)); }), "(accepted)");
    EXPECT_THAT(refusal([] { fractalChart(0, 20'000'000); }), HasSubstr("too many for a chart"));
}

TEST(HoppingQueries, CheckerAnswersScatteredRows) {
    const Checker checker = game().table().checker({});
    EXPECT_THAT(expectedAt("hopping", {2, 7, 1000, 1'000'000}), ElementsAre(2, 1, 771, 222989));
    EXPECT_THAT(refusal([&] { checker.admit(0); }), HasSubstr("from 1 to 10^7"));
}

TEST(HoppingQueries, StopsWhenAsked) {
    std::stop_source stop;
    const RunContext context(2, stop.get_token(), [&](double) { stop.request_stop(); });
    EXPECT_THROW(report("sum", {{"n", "2e5"}}).chart(context), Cancelled);
    EXPECT_THROW(bestHop(kLongestHop, context), Cancelled);
}

}  // namespace
}  // namespace fliphop::hopping
