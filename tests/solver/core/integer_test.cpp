#include "solver/core/integer.h"

#include <gtest/gtest.h>

#include <limits>

namespace fliphop {
namespace {

// long long takes the same path on every system that std::int64_t takes on Windows.
TEST(Integer, KeepsAll64BitsBothWays) {
    for (const long long value :
         {0LL, 1LL, -1LL, 1LL << 31, -(1LL << 31) - 1, 1LL << 32, 123'456'789'012'345LL,
          std::numeric_limits<long long>::min(), std::numeric_limits<long long>::max()}) {
        const Integer written(std::to_string(value));
        Integer assigned("999999999999999999999999999999");
        assigned = value;
        EXPECT_EQ(Integer(value), written);
        EXPECT_EQ(assigned, written);
        EXPECT_EQ(Fraction(value), Fraction(written));
        EXPECT_EQ(toSigned(written), value);
    }
    constexpr unsigned long long kMost = std::numeric_limits<unsigned long long>::max();
    EXPECT_EQ(Integer(kMost).get_str(), "18446744073709551615");
    EXPECT_EQ(toUnsigned(Integer("18446744073709551615")), kMost);
}

TEST(Integer, CalculatesWith64BitNumbers) {
    constexpr long long kWord = -10'000'000'000;
    const Integer number("30000000007");
    EXPECT_EQ((number + kWord).get_str(), "20000000007");
    EXPECT_EQ((kWord - number).get_str(), "-40000000007");
    EXPECT_EQ(((number + 1) * kWord).get_str(), "-300000000080000000000");
    EXPECT_EQ(number / kWord, -3);
    EXPECT_EQ(number % kWord, 7);
    EXPECT_EQ((Fraction(1, 3) * kWord).get_str(), "-10000000000/3");
    EXPECT_TRUE(kWord < number && number >= kWord && number != kWord && Integer(kWord) == kWord);
    Integer sum = number;
    sum -= kWord;
    EXPECT_EQ(sum.get_str(), "40000000007");
}

}  // namespace
}  // namespace fliphop
