#include <gmock/gmock.h>

#include "tests/programs/shell.h"

namespace fliphop {
namespace {

using testing::EndsWith;
using testing::MatchesRegex;
using testing::StartsWith;

class Limits : public Shell {
protected:
    /// Past a limit, nothing may be spent before the refusal.
    void expectRefusedAtOnce(const std::string& words, const std::string& limit) const {
        expectRefusal(capped(100, 1) + "fliphop-cli " + words, limit);
    }

    std::string within(int megabytes, int seconds, const std::string& script) const {
        return output(capped(megabytes, seconds) + script);
    }

    /// The first row of a long table.
    std::string startOf(const std::string& words) const {
        return run(capped(400, 20) + "fliphop-cli " + words + " | head -n 1").out;
    }

    static std::string repeated(const std::string& count, char digit) {
        return "head -c " + count + " /dev/zero | tr '\\0' " + digit;
    }
};

TEST_F(Limits, JustOutsideIsRefusedAtOnce) {
    expectRefusedAtOnce("koopa distance 1e10000000", "10^7");
    expectRefusedAtOnce("koopa distance 10^10^10", "10^7");
    expectRefusedAtOnce("koopa distance 1e999999999", "10^7");
    expectRefusedAtOnce("koopa trace 7^3000", "10^9");
    expectRefusedAtOnce("koopa table 0 1000000001", "10^9 rows");
    expectRefusedAtOnce("koopa table 1e1000 2e1000", "rows");
    expectRefusedAtOnce("flipping count 100000001", "10^8");
    expectRefusedAtOnce("flipping count 1x100000001", "10^8");
    expectRefusedAtOnce("flipping count 1e7 --widths all", "limit");
    expectRefusedAtOnce("flipping nimbers 100000001", "10^8");
    expectRefusedAtOnce("flipping nimbers 1e8 --rule primes", "limit");
    expectRefusedAtOnce("flipping table 1 10000001", "10^7");
    expectRefusedAtOnce("flipping table 1e8 100000001", "10^8");
    expectRefusedAtOnce("flipping count 1e18+1 --widths 1,2 --heights 1,2", "10^18");
    expectRefusedAtOnce("flipping moves 1e8", "--limit");
    expectRefusedAtOnce("flipping moves 1e8x1e4", "the limit is 10^6; add a --limit");
    expectRefusedAtOnce("flipping map 20000001x1", "2·10^7");
    expectRefusedAtOnce("flipping period 3,5000001", "5·10^6");
    expectRefusedAtOnce("koopa table 0 1e9 --histogram 100001", "10^5");
    expectRefusedAtOnce("hopping best 100000001", "10^8");
    expectRefusedAtOnce("hopping sum 200001", "2·10^5");
    expectRefusedAtOnce("hopping table 1 200001", "2·10^5");
    expectRefusedAtOnce("hopping sequence 0 1000000001", "10^9 rows");
    expectRefusedAtOnce("hopping check <(echo 10000001 5)", "line 1");
    expectRefusedAtOnce("flipping check <(echo 100000001 5)", "line 1");
    expectRefusedAtOnce("hopping check <(seq -f '%.0f 0' 200001)", "line 200001: the table is too long");
    expectRefusedAtOnce("flipping check <(seq -f '%.0f 0' 99999990 1e8)", "line 11: the table is too long");
}

TEST_F(Limits, LongStreamsStartAtOnceInLittleMemory) {
    EXPECT_EQ(startOf("koopa table 0 1e9"), "0 0\n");
    EXPECT_EQ(startOf("hopping sequence 0 1e9"), "0 0\n");
    EXPECT_THAT(startOf("koopa trace 7^400"), StartsWith(">1"));
    EXPECT_THAT(startOf("flipping moves 3000"), MatchesRegex("[0-9]+ [0-9]+ [0-9]+ [0-9]+\n"));
}

TEST_F(Limits, ALongThinBoardIsListedWhole) {
    EXPECT_EQ(output("fliphop-cli flipping moves 2000001x1 --widths cubes | wc -l"),
              output("fliphop-cli flipping count 2000001x1 --widths cubes"));
}

TEST_F(Limits, NoMovesTakeNoSolving) {
    EXPECT_EQ(within(100, 1, "fliphop-cli flipping moves 1e8 --limit 0"), "");
}

TEST_F(Limits, EveryRuleReachesTenThousandASide) {
    EXPECT_THAT(within(200, 20,
                       "for rule in squares triangular cubes primes fibonacci powers-of-two odd all $(seq "
                       "-s, 2 9000); do "
                       "fliphop-cli flipping count 1e4 --widths $rule --heights $rule; done"),
                MatchesRegex("([0-9]+\n){9}"));
}

TEST_F(Limits, TheLargestHopIsAnswered) {
    EXPECT_THAT(within(1000, 20, "fliphop-cli hopping best 1e8 --threads 2"), MatchesRegex("[0-9]+\n"));
}

TEST_F(Limits, RunningOutOfMemoryIsAMessage) {
    if (kSanitized) GTEST_SKIP() << "sanitizers cannot run under a memory cap";
    for (const char* words : {"flipping count 1e8", "flipping table 1 4e6", "koopa distance 9e9999999"})
        expectRefusal(capped(8, 20) + "fliphop-cli " + words, "out of memory");
}

// These take from seconds to minutes: ./dev limits runs them.
using DISABLED_JustInside = Limits;

TEST_F(DISABLED_JustInside, ARowOfABillionCells) {
    const std::string distance = " | fliphop-cli koopa distance --row --file -";
    EXPECT_EQ(within(600, 60, repeated("1000000000", '1') + distance), "499999998500000001\n");
    expectRefusal(capped(600, 60) + repeated("1000000001", '1') + distance, "10^9");
}

TEST_F(DISABLED_JustInside, ANumberOfTenMillionDigits) {
    const std::string distance = " | fliphop-cli koopa distance --file -";
    EXPECT_EQ(within(300, 60, repeated("10000000", '9') + distance + " | wc -l"), "1\n");
    expectRefusal(capped(300, 2) + repeated("10000001", '9') + distance, "10^7");
    EXPECT_EQ(within(300, 60, "fliphop-cli koopa table 9e9999999 9e9999999 | wc -l"), "1\n");
    EXPECT_EQ(within(300, 60, "fliphop-cli hopping sequence 9e9999999 9e9999999 | wc -l"), "1\n");
}

TEST_F(DISABLED_JustInside, ABillionRowsInConstantMemory) {
    EXPECT_EQ(within(100, 120, "fliphop-cli koopa table 0 1e9 --threads 2 | wc -l"), "1000000001\n");
    EXPECT_EQ(within(100, 120, "fliphop-cli hopping sequence 0 1e9 --threads 2 | wc -l"), "1000000001\n");
    EXPECT_EQ(within(100, 120, "fliphop-cli flipping moves 1e5 --limit 1e9 --threads 2 | wc -l"),
              "1000000000\n");
}

TEST_F(DISABLED_JustInside, ATraceOfABillionCharacters) {
    EXPECT_THAT(within(100, 60, "fliphop-cli koopa trace --row $(" + repeated("1258", '1') + ") | tail -n 1"),
                EndsWith(" 789396\n"));
}

TEST_F(DISABLED_JustInside, TheLongestTables) {
    EXPECT_EQ(
        within(1000, 600,
               "fliphop-cli flipping table 1 1e7 >table; tail -n 1 table; fliphop-cli flipping check table"),
        "10000000 7231067726119384\n10000000 rows checked, 0 wrong\n");
    EXPECT_THAT(within(200, 1200, "fliphop-cli hopping sum 2e5"), MatchesRegex("[0-9]+\n"));
}

TEST_F(DISABLED_JustInside, TheLargestMapsAndQuestions) {
    for (const char* size : {"5000x4000", "2x1e7"})
        EXPECT_EQ(within(600, 300, std::string("fliphop-cli flipping map ") + size + " --threads 2 | wc -l"),
                  "20000000\n");
    EXPECT_EQ(within(100, 120, "fliphop-cli koopa table 0 1e9 --histogram 1e5 --threads 2 | wc -l"),
              "100000\n");
    EXPECT_EQ(within(600, 60, "fliphop-cli flipping period 5e6"), "1 5000000\n");
}

TEST_F(DISABLED_JustInside, TheLongestStrip) {
    EXPECT_EQ(within(1000, 1200, "fliphop-cli flipping nimbers 1e8 | wc -l"), "100000000\n");
}

TEST_F(DISABLED_JustInside, TheHighestRowOfATable) {
    EXPECT_EQ(within(1000, 3600, "fliphop-cli flipping table 1e8 1e8"), "100000000 10126676470835671513\n");
}

}  // namespace
}  // namespace fliphop
