#include "solver/check/check.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "tests/refusal.h"
#include "tests/solver/check/made_up.h"

namespace fliphop {
namespace {

TEST(Check, FindsTheSmallestWrongRowInAnyOrderAndChecksRepeats) {
    const Findings findings =
        checkTable(givenText("9 80\n3 9\n7 49\n3 10\n20 400\n3 9\n"), squares(), {}, RunContext());
    EXPECT_EQ(summaryOf(findings).english(), "6 rows checked, 2 wrong");
    ASSERT_EQ(findings.listed.size(), 2);
    EXPECT_EQ(describe(findings.listed[0]).english(), "line 4: n = 3: found 10, expected 9");
    EXPECT_EQ(describe(findings.listed[1]).english(), "line 1: n = 9: found 80, expected 81");
    EXPECT_EQ(findings.leastKey, 3);
    EXPECT_EQ(findings.greatestKey, 20);
}

TEST(Check, NamesTheLineOfARowThatTheGameCannotAnswer) {
    EXPECT_EQ(refusal([] { checkTable(givenText("1 1\n0 0\n"), squares(), {}, RunContext()); }),
              "line 2: the least is 1; if your n counts from 0, it is shifted by one");
}

TEST(Check, CountsAcrossBatchesWithSteadyProgress) {
    std::string text;
    for (std::uint64_t n = 1'200'000; n > 0; --n)
        text += fmt::format("{} {}\n", n, n * n + (n % 100 == 7 ? 1 : 0));
    std::vector<double> progress;
    const Findings findings = checkTable(givenText(text), squares(), {},
                                         RunContext(1, {}, [&](double done) { progress.push_back(done); }));
    EXPECT_EQ(summaryOf(findings).english(), "1200000 rows checked, 12000 wrong");
    ASSERT_EQ(findings.listed.size(), Findings::kMostListed);
    EXPECT_EQ(describe(findings.listed.front()).english(), "line 1199994: n = 7: found 50, expected 49");
    EXPECT_EQ(findings.listed.back().row.key, 99907);
    EXPECT_TRUE(std::ranges::is_sorted(progress));
}

TEST(Check, LimitsTheWorkOfTheWholeTableAndSolvesACostlyRowOnce) {
    std::string text = "3e6 9000000000000\n4e6 0\n";
    for (int row = 0; row < 1'100'000; ++row) text += "2 4\n";
    std::vector<Integer> solved;
    const Game counting = squares(&solved);
    const auto check = [&](const char* more) {
        return summaryOf(checkTable(givenText(text + more), counting, {}, RunContext()));
    };
    EXPECT_EQ(check("4e6 16000000000000\n3e6 0\n").english(), "1100004 rows checked, 2 wrong");
    EXPECT_EQ(std::ranges::count(solved, 3'000'000), 1);
    EXPECT_EQ(std::ranges::count(solved, 4'000'000), 1);
    EXPECT_EQ(refusal([&] { check("5e6 0\n"); }),
              "line 1100003: the table is too long to check: the limit is two large rows");
}

TEST(Check, StopsWhenAsked) {
    const std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(checkTable(givenText("1 1\n"), squares(), {}, RunContext(1, stop.get_token())), Cancelled);
}

}  // namespace
}  // namespace fliphop
