#include "solver/series/inquiry.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <cmath>
#include <numeric>
#include <random>

#include "solver/core/query_words.h"
#include "solver/core/real_text.h"
#include "solver/series/formula.h"
#include "solver/series/listing.h"
#include "tests/refusal.h"
#include "tests/solver/series/answers.h"

namespace fliphop {
namespace {

using testing::HasSubstr;

/// A made-up sequence from x = 3, which comes in chunks of seven rows.
Report sequenceOf(const std::vector<std::uint64_t>& values, const Integer& base) {
    const NumberColumn all(values, base);
    return {.columns = {"n", "a"},
            .rows =
                [all](const RowSink& sink, const RunContext&) {
                    for (std::size_t row = 0; row < all.size(); row += 7) {
                        const NumberColumn some = all.slice(row, std::min(row + 7, all.size()));
                        sink({NumberColumn::counting(3 + row, some.size()), some});
                    }
                },
            .chart = [all](const RunContext&) { return Chart{.points = {3, all}}; }};
}

std::string plotted(const Report& report) {
    return textOf(reportOf(
        {std::make_shared<const Listing>(std::make_shared<const Chart>(report.chart(RunContext())))}));
}

RC_GTEST_PROP(Inquiry, SummarisesAndCountsWholeNumbersOfAnySizeExactly, (bool huge)) {
    const auto values = *rc::gen::nonEmpty(rc::gen::container<std::vector<std::uint64_t>>(
        rc::gen::oneOf(rc::gen::inRange<std::uint64_t>(0, 9), rc::gen::arbitrary<std::uint64_t>())));
    const Integer base = huge ? Integer(1) << 2000 : Integer(0);
    const Integer least = base + std::ranges::min(values);
    const Integer greatest = base + std::ranges::max(values);
    const Integer sum =
        std::accumulate(values.begin(), values.end(), Integer(base * values.size()),
                        [](const Integer& all, std::uint64_t value) -> Integer { return all + value; });
    RC_ASSERT(textOf(inquire(sequenceOf(values, base), {.summary = true})) ==
              fmt::format("count {}\nsum {}\nmin {}\nmax {}\nmean {}\nzeros {}\n", values.size(),
                          sum.get_str(), least.get_str(), greatest.get_str(),
                          fractionText(Fraction(sum) / values.size()),
                          huge ? 0 : std::ranges::count(values, 0)));

    const std::size_t bins = *rc::gen::inRange(1, 40);
    std::vector<double> counts(least == greatest ? 1 : bins);
    for (const std::uint64_t value : values)
        ++counts[base + value == greatest ? counts.size() - 1
                                          : toUnsigned((base + value - least) * bins / (greatest - least))];
    const Report histogram = inquire(sequenceOf(values, base), {.bins = bins});
    std::vector<double> found;
    for (const std::vector<double>& row : numbersIn(textOf(histogram))) found.push_back(row.at(2));
    RC_ASSERT(found == counts);
    RC_ASSERT(textOf(histogram).starts_with(least.get_str() + ' '));
    RC_ASSERT(plotted(histogram) == textOf(histogram));
}

TEST(Inquiry, AChartPlotsWhatTheTextSaysOnAnyNumberOfThreads) {
    for (const std::string query :
         {"koopa table 5 300000", "hopping sequence 0 300000 --fractal", "hopping sequence 1e40 1e40+99",
          "flipping nimbers 999", "hopping depth 1 50"})
        for (const char* options :
             {"", "--y (y-2)/(x-7)", "--only records", "--only max", "--y -y --only min --histogram 3",
              "--y sqrt(y+1) --histogram 7", "--y mod(y,2) --only zeros"}) {
            const Report report = reportFor(query + ' ' + options);
            const std::string text = textOf(report, TableFormat::Text, RunContext(1));
            EXPECT_TRUE(text == plotted(report)) << query << ' ' << options;
            EXPECT_TRUE(text == textOf(report, TableFormat::Text, RunContext(3))) << query << ' ' << options;
        }
}

TEST(Inquiry, LeavesOutAndCountsWhatIsNotFinite) {
    EXPECT_EQ(answer("table 4 8 --y 1/y"), "6 1\n7 1\n");
    const Chart chart = reportFor("table 4 8 --y 1/y").chart(RunContext());
    EXPECT_THAT(chart.cautions.at(0).english(), HasSubstr("3 points are left out"));
    EXPECT_EQ(answer("table 0 3 --y 1/y --summary"), "count 0\nsum 0\nzeros 0\n");
    EXPECT_EQ(answer("table 0 3 --y 1/y --only max --histogram 5"), "");
    EXPECT_THAT(refusal([] { reportFor("table 0 3 --y 1/y").chart(RunContext()); }),
                HasSubstr("not finite at any point"));
    EXPECT_THAT(refusal([] { answer("table 0 6 --fit"); }), HasSubstr("two points"));
    EXPECT_THAT(refusal([] { answer("table 0 6 --y 1e308 --summary"); }), HasSubstr("too large for a real"));
    EXPECT_EQ(answer("table 1 2 --y (2*x-3)*1.5e308 --histogram 2"), "-1.5e+308 0 1\n0 1.5e+308 1\n");
}

TEST(Inquiry, SaysWhenAnExactValueHasBecomeAReal) {
    const auto cautions = [](const std::string& line) {
        int count = 0;
        textOf(reportFor(line), TableFormat::Text, RunContext(2, {}, {}, [&](const Message&) { ++count; }));
        EXPECT_EQ(reportFor(line).chart(RunContext()).cautions.size(), count) << line;
        return count;
    };
    EXPECT_EQ(cautions("table 2^60 2^60+9 --y y/2"), 0);
    EXPECT_EQ(cautions("table 2^60 2^60+9 --y y/x"), 1);
    EXPECT_EQ(cautions("hopping sequence 2^50 2^50+9 --y y"), 1);
    EXPECT_EQ(cautions("table 1e6 1e6+9 --y mod(x^3,7)"), 1);
    EXPECT_EQ(textOf(reportFor("table 6 6 --y '-min(x, y)'"), TableFormat::Csv),
              "level,\"real(-min(x, y))\"\n6,-1\n");
}

TEST(Inquiry, RefusesNumbersThatNoRealHolds) {
    EXPECT_THAT(refusal([] { answer("table 1e400 1e400 --y y/log(n)"); }),
                HasSubstr("too large for a formula"));
    EXPECT_EQ(numbersIn(answer("table 1e400 1e400 --y 2*y")).at(0).at(1),
              2 * numbersIn(answer("table 1e400 1e400")).at(0).at(1));
}

TEST(Inquiry, HistogramsThatAreDrawnTogetherShareTheirBins) {
    const Chart whole = {.points = {1, NumberColumn({1, 2, 3, 4})}};
    const std::vector<Chart> charts =
        inquire({whole, whole}, {{.bins = 4}, {.formula = "y/2-1", .bins = 4}}, RunContext());
    const auto rowsOf = [](const Chart& chart) {
        return textOf(reportOf({std::make_shared<const Listing>(std::make_shared<const Chart>(chart))}));
    };
    EXPECT_EQ(rowsOf(charts[0]), "-0.5 0.625 0\n0.625 1.75 1\n1.75 2.875 1\n2.875 4 2\n");
    EXPECT_EQ(rowsOf(charts[1]), "-0.5 0.625 3\n0.625 1.75 1\n1.75 2.875 0\n2.875 4 0\n");
    EXPECT_THAT(charts[0].cautions.at(0).english(), HasSubstr("one more whole number"));
}

TEST(Inquiry, SumsRealsWithoutLossAndFitsFarFromZero) {
    EXPECT_THAT(answer("table 1 1e6 --y 0.1 --summary"), HasSubstr("sum 100000\n"));
    EXPECT_EQ(answer("table 0 2e6 --y (x-1000001)*0.1 --only zeros"), "1000001 0\n");
    const RealRows law = numbersIn(answer("table 1e9 1e9+300000 --y 3*x^1.5 --fit"));
    EXPECT_NEAR(law.at(0).at(0), 1.5, 1e-10);
    EXPECT_NEAR(law.at(0).at(1), 3, 1e-8);
}

TEST(Inquiry, RefusesWhatCannotGoTogether) {
    for (const auto& example : std::vector<std::pair<std::string, std::string>>{
             {"table 0 9 --summary --fit", "a table of its own"},
             {"table 0 9 --histogram 5 --fit", "cannot go with a histogram"},
             {"table 0 9 --histogram 0", "too small"},
             {"table 0 9 --histogram 100001", "10^5"},
             {"table 0 9 --only primes", "zeros, records, max, min"},
             {"flipping count 5 --y y", "not an option of count"},
             {"table 0 9 --y-range 2..1", "end above its start"},
             {"table 0 9 --style pie", "line, scatter, bars"},
             {"table 0 9 --with 'trace 5'", "in series 2, koopa trace is not a series"},
             {"table 0 9 --with 'table 0 9 --log'", "whole chart"},
             {"table 0 9 --with 'table 0 9 --histogram 3'", "another histogram"},
             {"table 0 9 --with 'table 0 1e8'", "too many for a chart"},
             {"table 0 9 --with 'table 0 9 9'", "one word too many"},
             {"table 0 9 --with 'table 0", "never closed"}})
        EXPECT_THAT(refusal([&] { answer(example.first); }), HasSubstr(example.second));
}

TEST(Formula, FollowsTheUsualRules) {
    for (const auto& example :
         std::vector<std::pair<std::string, std::string>>{{"-x^2", "-36"},
                                                          {"2^3^2", "512"},
                                                          {"X ** 2", "36"},
                                                          {"mod(-x, 4)", "2"},
                                                          {"log(e)+log2(8)+log10(100)", "6"},
                                                          {"pi", "3.14159265358979"},
                                                          {"x >= 6 && y == 1 ? 7 : 8", "7"},
                                                          {"floor(x/4)+ceil(x/4)+round(2.5)", "6"},
                                                          {"-0*x", "0"},
                                                          {"x^1.5", "14.6969384566991"},
                                                          {"x^-2", "0.0277777777777778"}})
        EXPECT_EQ(answer("table 6 6 --y " + example.first), "6 " + example.second + '\n') << example.first;
    EXPECT_EQ(
        Formula("2*y / X**3 - x^2^x + x^0.5").written(Message::plain("N"), Message::plain("W(%1)")).english(),
        "2·W(%1)/N³−N^2^N+N^0.5");
}

TEST(Formula, NamesThePlaceOfAFault) {
    for (const auto& example : std::vector<std::pair<std::string, std::size_t>>{{"y/", 2},
                                                                                {"(y", 2},
                                                                                {"y)", 1},
                                                                                {"2x", 1},
                                                                                {"y**2 + foo", 7},
                                                                                {"y*0,5", 3},
                                                                                {"x=3", 1},
                                                                                {"y+*2", 2},
                                                                                {"1+sqrt y", 2},
                                                                                {"y/mod(y)", 2},
                                                                                {"y³", 1},
                                                                                {"y%2", 1},
                                                                                {"y + y y", 6}}) {
        try {
            const Formula formula(example.first);
            ADD_FAILURE() << example.first;
        } catch (const FormulaError& error) {
            EXPECT_EQ(error.place(), example.second) << example.first;
            EXPECT_THAT(error.what(), HasSubstr("character " + std::to_string(example.second + 1)));
        }
    }
    EXPECT_THAT(refusal([] { const Formula formula(std::string(1001, 'x')); }), HasSubstr("limit is 1000"));
}

TEST(RealText, IsWhatPrintfWrites) {
    std::mt19937_64 random(12);
    const auto check = [](double value) {
        for (const double near : {value, -std::nextafter(value, 0), std::nextafter(value, HUGE_VAL)}) {
            char wanted[kRealRoom];
            std::snprintf(wanted, sizeof wanted, "%.15g", near);
            if (near != 0 && std::isfinite(near)) {
                ASSERT_EQ(realText(near), wanted) << std::hexfloat << near;
            }
        }
    };
    for (int power = -320; power <= 308; ++power)
        for (const double factor : {1.0, 9.999999999999995, 1.5}) check(factor * std::pow(10.0, power));
    for (int turn = 0; turn < 60'000; ++turn) {
        const double digits = random() % 1'000'000'000'000'000;
        const int shift = static_cast<int>(random() % 56) - 30;
        // Halves are where rounding goes wrong.
        for (const double value : {std::ldexp(digits, 3 * shift), digits + 0.5,
                                   (digits + 0.5) * std::pow(10.0, shift), 10 * digits + 5})
            check(value);
    }
    EXPECT_EQ(fractionText(Fraction(2, 3)), "0.666666666666667");
    EXPECT_EQ(fractionText(Fraction(Integer("300000000000000000002"), 3)), "100000000000000000000.667");
}

TEST(BFile, HasConsecutiveWholeTermsOrTheNumberedPlaces) {
    EXPECT_EQ(textOf(asBFile(reportFor("hopping sequence 0 3"), false)), "0 0\n1 1\n2 2\n3 4\n");
    EXPECT_EQ(textOf(asBFile(reportFor("flipping table 1 9 --only zeros"), true)), "1 2\n2 4\n3 8\n");
    EXPECT_EQ(textOf(asBFile(reportFor("hopping sequence 2 3 --y y-x"), false)), "2 0\n3 1\n");
    for (const char* formula : {"y/3", "x==2?1/0:1", "1e16*y"})
        EXPECT_THAT(refusal([&] {
                        textOf(asBFile(reportFor(std::string("hopping sequence 1 3 --y ") + formula), false));
                    }),
                    HasSubstr("b-file"));
}

RC_GTEST_PROP(QueryWords, ComeBackFromTheirLine, (const std::vector<std::string>& words)) {
    RC_ASSERT(splitQuoted(joinQuoted(words)) == words);
}

}  // namespace
}  // namespace fliphop
