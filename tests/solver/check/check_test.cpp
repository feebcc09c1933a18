#include "solver/check/check.h"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

#include "tests/refusal.h"

namespace fliphop {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

/// The rows that were read, as "key:value" words.
std::string rowsOf(const TextSource& text) {
    std::string rows;
    const auto take = [&](const UserRow& row) {
        rows += (rows.empty() ? "" : " ") + row.key.get_str() + ':' + row.value.get_str();
    };
    readUserTable(text, take, RunContext());
    return rows;
}

std::string rowsOf(const std::string& text) {
    return rowsOf(givenText(text));
}

/// A game whose table holds squares, from 1. A table may have two rows above 2·10^6.
Checker squares() {
    const auto admit = [](const Integer& key) -> std::uint64_t {
        if (key == 0) throw InputError(Message("the least is 1"));
        return key > 2'000'000 ? 1 : 0;
    };
    const auto values = [](const std::vector<Integer>& keys, const RunContext&) {
        EXPECT_EQ(std::ranges::adjacent_find(keys, std::greater_equal<>()), keys.end());
        std::vector<Integer> result = keys;
        for (Integer& value : result) value *= value;
        return result;
    };
    return {admit, values, {}, 2, Message("two large rows")};
}

TEST(UserTable, ReadsTablesAsPeopleMakeThem) {
    for (const char* text : {
             "5 8\n100 31395\n",
             "  5     8\n100 31395",
             "5\t8\t\n100\t31395\t\n",
             "5,8\n100, 31395\n",
             "5;8;;\n;;;\n100;31395;;\n",
             "\"5\",\"8\"\n'100','31395'\n",
             "5,=\"8\"\n100,'31395\n",
             "N,W(N)\n5,8\nN,W(N)\n100,31395\n",
             ",n,value\n0,5,8\n1,100,31395\n",
             "N  seconds  W(N)\n5  0.1  8\n100  2.5  31395\n",
             "level distance table\n5 8\n100 31395\n",
             "W(N),N\n8,5\n31395,100\n",
             "2024 results\n\nn value\n5 8\n100 31395\n",
             "Problem,459\nN,W(N)\n5,8\n1e+02,31395\n",
             "wins;n\n8;5\n31395;100\n",
             "Small n\nResults (run 2),\n5 8\n100 31395\n",
             "5;8,000E+00\n100;3,1395E+04\n",
             "Problem 459\nW(N) for N = 5 to 100\nRun on 2024-03-01\n\nn value\n5 8\n100 31395\n",
             "Результати\nрозмір;кількість\n5;8\n100;31395\n",
             "# b-file 1 2\n5 8 # easy\n\n  \n100 31395\n#\n",
             "\uFEFF5 8\r\n100 31395\r\n",
             "5 8\r100 31395\r",
             "W(5) = 8\nW(10^2)=31,395\n",
             "a[5]: 8\na[1e2] -> 31395\n",
             "n=5 value=8\nn = 100, W(n) = 31395\n",
             "| n | W |\n|---|---|\n| 5 | 8 |\n| 100 | 31395 |\n",
             "{\"query\": \"flipping table\", \"rows\": [\n[\"5\", \"8\"],\n[\"100\", \"31395\"]\n]}\n",
             "(5, 8)\n(100, 31395)\n",
             "5 8\n100 31,395\n",
             "5,8\n100,\"31,395\"\n",
             "5,8\n100,31 395\n",
             "5 8\n100 31\u202F395\n",
             "5;8\n100;31'395\n",
             "5;8,00\n100;31.395,00\n",
             "5.0,8.0\n100.0,31395.0\n",
             "5.000000e+00 8.000000e+00\n1.000000e+02 3.139500e+04\n",
         })
        EXPECT_EQ(rowsOf(text), "5:8 100:31395") << text;
}

TEST(UserTable, KeepsEveryDigitAndTheSign) {
    EXPECT_EQ(rowsOf("1.000.000;3.996.390.106.631"), "1000000:3996390106631");
    EXPECT_EQ(rowsOf("1 1\n18446744073709551616 -5"), "1:1 18446744073709551616:-5");
    EXPECT_EQ(rowsOf("1 1\n100,200 300"), "1:1 100200:300");
}

TEST(UserTable, NamesTheLineAndTheCause) {
    const std::vector<std::array<std::string, 3>> faults = {
        {"n,W\n1000000,3.99639E+12\n", "line 2: ", "rounded"},
        {"1;1\n1000000;3,99639E+12\n", "line 2: ", "rounded"},
        {"1.23457E+11 5\n", "line 1: ", "rounded"},
        {"5 4e12\n", "line 1: ", "rounded"},
        {"1 1\r\n\r\n2\r\n", "line 3: ", "one number"},
        {"1,1\n2,\n", "line 2: ", "one number"},
        {"1,1\n2,#VALUE!\n", "line 2: ", "one number"},
        {"1\t1\n12 345\t\n", "line 2: ", "one number"},
        {"1,1\n#REF!,5\n", "line 2: ", "not a row"},
        {"100,31,395\n", "line 1: ", "3 columns"},
        {"1 1\n100 31 395\n", "line 2: ", "3 columns"},
        {"n,value,ok\n5,8,yes\n100,31,395,yes\n", "line 3: ", "the header has 3"},
        {"100,200 300\n", "line 1: ", "ambiguous"},
        {"100;31.395\n", "line 1: ", "ambiguous"},
        {"100;1.000\n", "line 1: ", "ambiguous"},
        {"1 1.5\n", "line 1: ", "whole number"},
        {"-1 1\n", "line 1: ", "negative"},
        {"n value\n1 abc\n2 0\n", "line 2: ", "\"abc\" is not a number"},
        {"l 1\n2 0\n", "line 1: ", "not a row"},
        {"one,1\n2,0\n", "line 1: ", "not a row"},
        {"n=1 value=1 (slow)\nn=2 value=0\n", "line 1: ", "not a row"},
        {"rows = [(1, 1),\n(2, 0),\n]\n", "line 1: ", "not a"},
        {"W(1 = 1\nW(2) = 0\n", "line 1: ", "not a number"},
        {"1 1\nand so on\n", "line 2: ", "put # before it"},
        {"1" + std::string(20'000, ','), "line 1: ", "more than 16384 columns"},
        {"10^10^10 1\n", "line 1: ", "too large"},
        {std::string("1\0 \0001\0", 6), "line 1: ", "UTF-8"},
        {"100;31\xA0"
         "395\n",
         "line 1: ", "\"31?395\" (not UTF-8 text)"},
        {"2024 results\n5 8\n", "line 1: ", "put # before it"},
        {"2024 results\n", "line 1: ", "put # before it"},
        {"1 failed\n2 failed\nn value\n5 8\n", "line 1: ", "not a number"},
        {"n value\n1 failed\nn value\n5 8\n", "line 2: ", "not a number"},
        {"1 1.5\nn value\n5 8\n", "line 1: ", "whole number"},
        {"# nothing\nn value\n", "line 2: ", "no rows"},
        {"", "the table is empty", ""},
    };
    for (const auto& fault : faults)
        EXPECT_THAT(refusal([&] { rowsOf(fault[0]); }), AllOf(StartsWith(fault[1]), HasSubstr(fault[2])))
            << fault[0];
}

RC_GTEST_PROP(UserTable, ReadsTheSameHoweverTheTextIsCut, ()) {
    const auto text =
        *rc::gen::container<std::string>(rc::gen::elementOf(std::string("11223 ,;\"#(=.e\r\n\n")));
    const TextSource byteByByte = [&](const ByteSink& sink, const RunContext&) {
        for (const char& byte : text) sink({&byte, 1});
    };
    const auto outcome = [](const TextSource& source) {
        std::string rows;
        const std::string error = refusal([&] { rows = rowsOf(source); });
        return rows + error;
    };
    RC_ASSERT(outcome(byteByByte) == outcome(givenText(text)));
}

TEST(Check, FindsTheSmallestWrongRowInAnyOrderAndChecksRepeats) {
    const Findings findings =
        checkTable(givenText("9 80\n3 9\n7 49\n3 10\n20 400\n3 9\n"), squares(), RunContext());
    EXPECT_EQ(summaryOf(findings).english(), "6 rows checked, 2 wrong");
    ASSERT_EQ(findings.listed.size(), 2);
    EXPECT_EQ(describe(findings.listed[0]).english(), "line 4: n = 3: found 10, expected 9");
    EXPECT_EQ(describe(findings.listed[1]).english(), "line 1: n = 9: found 80, expected 81");
    EXPECT_EQ(findings.leastKey, 3);
    EXPECT_EQ(findings.greatestKey, 20);
}

TEST(Check, NamesTheLineOfARowThatTheGameCannotAnswer) {
    EXPECT_EQ(refusal([] { checkTable(givenText("1 1\n0 0\n"), squares(), RunContext()); }),
              "line 2: the least is 1");
}

TEST(Check, CountsAcrossBatchesWithSteadyProgress) {
    std::string text;
    for (std::uint64_t n = 1'200'000; n > 0; --n)
        text += fmt::format("{} {}\n", n, n * n + (n % 100 == 7 ? 1 : 0));
    std::vector<double> progress;
    const Findings findings = checkTable(givenText(text), squares(),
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
    Checker counting = squares();
    std::vector<Integer> solved;
    counting.values = [&](const std::vector<Integer>& keys, const RunContext& context) {
        solved.insert(solved.end(), keys.begin(), keys.end());
        return squares().values(keys, context);
    };
    const auto check = [&](const char* more) {
        return summaryOf(checkTable(givenText(text + more), counting, RunContext()));
    };
    EXPECT_EQ(check("4e6 16000000000000\n3e6 0\n").english(), "1100004 rows checked, 2 wrong");
    EXPECT_THAT(solved, testing::ElementsAre(2, 3'000'000, 4'000'000, 2));
    EXPECT_EQ(refusal([&] { check("5e6 0\n"); }),
              "line 1100003: the table is too long to check: the limit is two large rows");
}

TEST(Check, StopsWhenAsked) {
    const std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(checkTable(givenText("1 1\n"), squares(), RunContext(1, stop.get_token())), Cancelled);
}

}  // namespace
}  // namespace fliphop
