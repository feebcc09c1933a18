#include "solver/core/integer_parser.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "tests/refusal.h"

namespace fliphop {
namespace {

using testing::HasSubstr;

TEST(IntegerParser, ReadsAMillionAsPeopleTypeIt) {
    for (const char* text :
         {"1000000", "1e6", "1E+6", "10^6", "10 ^ 6", "1_000_000", "1,000,000", "1 000 000",
          "1\u00A0000\u00A0000", "1\u202F000\u202F000", "  1000000\r\n", "\uFEFF1000000", "001000000",
          "+1000000", "0.1e7", "1.000000000e6", "1000^2", "0xF4240", "1·10^6"})
        EXPECT_EQ(parseInteger(text), 1'000'000) << text;
}

TEST(IntegerParser, ReadsOtherForms) {
    EXPECT_EQ(parseInteger("2.5e6"), 2'500'000);
    EXPECT_EQ(parseInteger("0b10_0111"), 39);
    EXPECT_EQ(parseInteger("0x27"), 39);
    EXPECT_EQ(parseInteger("0x1e5"), 0x1e5);
    EXPECT_EQ(parseInteger("039"), 39);
    EXPECT_EQ(parseInteger("2^3^2"), 512);
    EXPECT_EQ(parseInteger("0e999999999"), 0);
    EXPECT_EQ(parseInteger("10^30").get_str(), "1" + std::string(30, '0'));
}

TEST(IntegerParser, RefusesWithTheReason) {
    const std::pair<const char*, const char*> cases[] = {
        {"1.5", "decimal point"},    {"1,5", "in threes"},      {"1.000", "ambiguous"},
        {"-3", "negative"},          {"12abc", "not a number"}, {"", "is needed"},
        {"1.25e1", "not a whole"},   {"0,500", "in threes"},    {"1000,000", "in threes"},
        {"1,000 000", "in threes"},  {"0b12", "binary"},        {"0x", "hexadecimal"},
        {"1e", "not a number"},      {"2^", "not a number"},    {"1e-3", "negative"},
        {"1\n000", "more than one"}, {"2,500e3", "ambiguous"}};
    for (const auto& example : cases)
        EXPECT_THAT(refusal([&] { parseInteger(example.first); }), HasSubstr(example.second))
            << example.first;
}

TEST(IntegerParser, RefusesHugeNumbersBeforeExpandingThem) {
    for (const char* text :
         {"10^10^10", "1e999999999", "9^9^9^9", "1e99999999999999999999999", "10^10000000"}) {
        EXPECT_THAT(refusal([&] { parseInteger(text); }), HasSubstr("limit is 10^7 decimal digits")) << text;
        EXPECT_THAT(refusal([&] { parseBounded(text, 1, 4'000'000); }), HasSubstr("limit is 4·10^6")) << text;
    }
}

TEST(IntegerParser, LimitsAreExact) {
    EXPECT_EQ(parseInteger("10^49", 50).get_str().size(), 50);
    EXPECT_EQ(parseInteger("9.9e49", 50).get_str().size(), 50);
    EXPECT_THAT(refusal([] { parseInteger("10^50", 50); }), HasSubstr("too large"));
    EXPECT_THAT(refusal([] { parseInteger("1e50", 50); }), HasSubstr("too large"));
    EXPECT_EQ(parseBounded("1e2", 1, 100), 100);
    EXPECT_THAT(refusal([] { parseBounded("101", 1, 100); }), HasSubstr("limit is 100"));
    EXPECT_THAT(refusal([] { parseBounded("0", 1, 100); }), HasSubstr("least is 1"));
    EXPECT_THAT(refusal([] { parseBounded("18446744073709551616", 0, 100); }), HasSubstr("limit is 100"));
}

TEST(IntegerParser, EveryBaseAndGroupingGivesTheSameNumber) {
    EXPECT_TRUE(rc::check([](std::uint64_t high, std::uint64_t low) {
        const Integer value = toInteger(Wide{high} << 64 | low);
        std::string grouped = value.get_str();
        for (auto at = std::ssize(grouped) - 3; at > 0; at -= 3) grouped.insert(at, ",");
        for (const std::string& text :
             {value.get_str(), grouped, "0b" + value.get_str(2), "0x" + value.get_str(16)})
            RC_ASSERT(cmp(parseInteger(text), value) == 0);
    }));
}

TEST(IntegerParser, ASumIsExactAndHeldToItsLimit) {
    EXPECT_EQ(parseBounded("2^64-1", 0, UINT64_MAX), UINT64_MAX);
    EXPECT_EQ(parseInteger("10^30+1").get_str(), '1' + std::string(29, '0') + '1');
    for (const char* text : {"3*2^20-1", "3 * 2**20 − 1", "3145728 - 2 + 1e+0", "0x2fff1e+225"})
        EXPECT_EQ(parseInteger(text), 3145727) << text;
    EXPECT_EQ(parseInteger("10^6-1", 6), 999'999);
    EXPECT_THAT(refusal([] { parseInteger("10^6-1+1", 6); }), testing::HasSubstr("too large"));
    EXPECT_THAT(refusal([] { parseInteger("10^10^10-10^10^10"); }), testing::HasSubstr("too large"));
    EXPECT_THAT(refusal([] { parseInteger("1-2"); }), testing::HasSubstr("negative"));
    for (const char* text : {"2+", "2--1", "2+-1"})
        EXPECT_THAT(refusal([&] { parseInteger(text); }), testing::HasSubstr("not a number"));
    for (const char* text : {"2^5-1", "2**5"})
        EXPECT_THAT(refusal([&] { parseWritten(text); }), testing::HasSubstr("not a number"));
}

}  // namespace
}  // namespace fliphop
