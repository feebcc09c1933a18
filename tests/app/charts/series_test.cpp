#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

#include "app/charts/reduction.h"
#include "app/charts/ticks.h"
#include "solver/core/integer_parser.h"
#include "tests/app/charts/sample_series.h"

namespace fliphop {
namespace {

using testing::ElementsAre;

constexpr QRectF kArea(0, 0, 800, 400);

/// With plain spaces, which are easier to read here.
std::vector<std::string> textsOf(const Axis& axis) {
    std::vector<std::string> texts;
    texts.reserve(axis.labels.size());
    for (const Axis::Label& label : axis.labels)
        texts.push_back(QString::fromStdString(label.text).simplified().toStdString());
    return texts;
}

std::vector<std::uint64_t> someValues() {
    return *rc::gen::nonEmpty(rc::gen::scale(
        8, rc::gen::container<std::vector<std::uint64_t>>(rc::gen::inRange<std::uint64_t>(0, 300))));
}

RC_GTEST_PROP(Series, FindsExtremesRecordsAndZerosAsAScanDoes, ()) {
    const std::vector<std::uint64_t> values = someValues();
    const SeriesPtr series = sampleScene(values).data->series[0];
    const auto begin = *rc::gen::inRange<std::size_t>(0, values.size());
    const auto end = *rc::gen::inRange<std::size_t>(begin + 1, values.size() + 1);
    const Extremes extremes = series->extremes(begin, end);
    RC_ASSERT(values[extremes.lowest] == *std::min_element(values.begin() + begin, values.begin() + end));
    RC_ASSERT(values[extremes.highest] == *std::max_element(values.begin() + begin, values.begin() + end));

    std::optional<std::size_t> record;
    for (std::size_t point = 0; point < values.size(); ++point) {
        RC_ASSERT(series->records().lastBefore(point) == record);
        if (!record || values[point] > values[*record]) record = point;
        const std::size_t zero = std::find(values.begin() + point, values.end(), 0) - values.begin();
        RC_ASSERT(series->zeros().firstFrom(point).value_or(values.size()) == zero);
    }
}

RC_GTEST_PROP(Reduction, DealsOutEveryPointInViewToItsOwnColumn, ()) {
    const ChartScene scene = sampleScene(someValues());
    const double left = *rc::gen::inRange<std::size_t>(0, scene.first().size()) - 0.3;
    const XScale view = {left, left + *rc::gen::inRange(1, 900)};
    const int columns = *rc::gen::inRange(1, 40);
    std::size_t next = view.begin(scene.first());
    for (const PixelColumn& column : reduceToColumns(scene.first(), view, columns)) {
        RC_ASSERT(column.first == next);
        RC_ASSERT(view.placeOf(column.first) * columns > column.column - 0.26);
        RC_ASSERT(view.placeOf(column.last) * columns < column.column + 1.01);
        next = column.last + 1;
    }
    RC_ASSERT(next == view.end(scene.first()));
}

TEST(Reduction, LetsThePointerPickASpikeOutOfAMillionPoints) {
    std::vector<std::uint64_t> values(1'000'000, 5);
    values[654'321] = 90;
    const ChartScene scene = sampleScene(values);
    const Plot plot = scene.plotsIn(kArea)[0];
    EXPECT_EQ(nearestPoint(plot, plot.at(654'321) + QPointF(3, 2)), 654'321);
}

TEST(Axis, HasWholeNumberTicksOnly) {
    const ChartScene scene = sampleScene({1, 0, 2}, Chart::Style::Line, 0, 1);
    EXPECT_THAT(textsOf(scene.plotsIn(kArea)[0].y.axis(10)), ElementsAre("0", "1", "2"));
    EXPECT_THAT(textsOf(scene.view.axis(scene.first(), 10)), ElementsAre("1", "2", "3"));
}

TEST(Axis, IsExactNearFourTrillion) {
    EXPECT_THAT(textsOf(sampleScene({0, 3996390106631}).plotsIn(kArea)[0].y.axis(5)),
                ElementsAre("0", "10¹²", "2×10¹²", "3×10¹²", "4×10¹²"));
    EXPECT_THAT(textsOf(sampleScene({3996390106631, 3996390106632}).plotsIn(kArea)[0].y.axis(5)),
                ElementsAre("3 996 390 106 631", "3 996 390 106 632"));
}

TEST(Axis, TellsNeighboursApartAboveTwoToThe53) {
    constexpr std::uint64_t kLarge = std::uint64_t{1} << 60;
    ChartScene scene = sampleScene({0, kLarge + 1, kLarge + 2, kLarge + 3});
    scene.view = {0.5, 3.5};
    for (const bool logarithmic : {false, true}) {
        scene.look.logarithmic = logarithmic;
        const Plot plot = scene.plotsIn(kArea)[0];
        const Axis axis = plot.y.axis(5);
        ASSERT_THAT(textsOf(axis), ElementsAre("1 152 921 504 606 846 977", "1 152 921 504 606 846 978",
                                               "1 152 921 504 606 846 979"));
        for (const std::size_t point : {1, 2, 3})
            EXPECT_DOUBLE_EQ(plot.placeOf(point).y(), axis.labels[point - 1].place);
        EXPECT_GT(plot.placeOf(2).y() - plot.placeOf(1).y(), 0.4);
    }
}

TEST(Axis, CountsFromARoundNumberOnTopOfAHugeBase) {
    const Integer huge = parseInteger("10^400");
    const ChartScene scene = sampleScene({0, 2, 1}, Chart::Style::Line, 3 * huge + 7, huge + 8);
    const Plot plot = scene.plotsIn(kArea)[0];
    EXPECT_EQ(scene.view.axis(scene.first(), 10).origin.english(), "counted from 10⁴⁰⁰");
    EXPECT_THAT(textsOf(scene.view.axis(scene.first(), 10)), ElementsAre("+8", "+9", "+10"));
    EXPECT_EQ(plot.y.axis(10).origin.english(), "counted from 3×10⁴⁰⁰");
    EXPECT_THAT(textsOf(plot.y.axis(10)), ElementsAre("+7", "+8", "+9"));
    EXPECT_EQ(scene.data->cells(1)[1], Integer(3 * huge + 9).get_str());
    EXPECT_DOUBLE_EQ(plot.y.placeOfValue(Integer(3 * huge + 9)), plot.placeOf(1).y());
}

TEST(Axis, GivesZeroAPlaceOnALogScale) {
    ChartScene scene = sampleScene({0, 1, 100, 10'000});
    scene.look.logarithmic = true;
    const Plot plot = scene.plotsIn(kArea)[0];
    EXPECT_THAT(textsOf(plot.y.axis(8)), ElementsAre("0", "1", "10", "100", "1000", "10 000"));
    EXPECT_GT(plot.placeOf(0).y(), 0);
    EXPECT_GT(plot.placeOf(1).y(), plot.placeOf(0).y() + 0.04);
    EXPECT_NEAR(plot.placeOf(3).y() - plot.placeOf(2).y(), plot.placeOf(2).y() - plot.placeOf(1).y(), 1e-9);
}

TEST(Axis, ALogScaleLabelsItsTopDecadeAndHasMinorTicks) {
    ChartScene scene = sampleScene({0, 1, 7'600'000'000});
    scene.look.logarithmic = true;
    for (int most = 3; most < 20; ++most) {
        const Axis axis = scene.plotsIn(kArea)[0].y.axis(most);
        EXPECT_EQ(axis.labels.back().text, "10¹⁰") << most;
        EXPECT_GE(axis.minorTicks.size(), most < 8 ? 11 : 91) << most;
    }
}

TEST(Axis, LabelsRealsInRoundDecimals) {
    const auto labels = [](const RealColumn& heights, const ChartChoices& look = {}) {
        return textsOf(wholeScene({sampleChart({.heights = heights}, Chart::Style::Line)}, look)
                           .plotsIn(kArea)[0]
                           .y.axis(6));
    };
    EXPECT_THAT(labels({-0.1, 0.31}), ElementsAre("−0.1", "0", "0.1", "0.2", "0.3"));
    EXPECT_THAT(labels({0, 2e-7}), ElementsAre("0", "5×10⁻⁸", "10⁻⁷", "1.5×10⁻⁷", "2×10⁻⁷"));
    EXPECT_THAT(labels({0.001, 0.7}, {.logarithmic = true}), ElementsAre("0.001", "0.01", "0.1", "1"));
    EXPECT_THAT(labels({0, 9}, {.low = 0.1, .high = 0.3}),
                ElementsAre("0.10", "0.15", "0.20", "0.25", "0.30"));
    EXPECT_THAT(labels({-1e300, 1e300}), testing::Contains("0"));
    EXPECT_THAT(labels({5e-324, 5e-324}), testing::Not(testing::IsEmpty()));
}

TEST(Axis, PutsEqualRatiosEquallyFarApartOnALogScaleAcross) {
    const ChartScene scene =
        wholeScene({sampleChart({1, NumberColumn::counting(0, 1000)}, Chart::Style::Line),
                    sampleChart({100, NumberColumn::counting(0, 9901)}, Chart::Style::Line)},
                   {.logX = true});
    const std::vector<Plot> plots = scene.plotsIn(kArea);
    EXPECT_THAT(textsOf(scene.view.axis(scene.first(), 6)), ElementsAre("1", "10", "100", "1000", "10 000"));
    const double decade = plots[0].at(9).x() - plots[0].at(0).x();
    EXPECT_NEAR(plots[0].at(999).x() - plots[0].at(99).x(), decade, 1e-6);
    EXPECT_NEAR(plots[1].at(9900).x() - plots[0].at(999).x(), decade, 1e-6);
    EXPECT_NEAR(plots[1].at(0).x(), plots[0].at(99).x(), 1e-6);
    EXPECT_EQ(plots[1].end(), 9901);
}

RC_GTEST_PROP(Ticks, AreFewDistinctAndWithinTheRange,
              (std::int64_t from, std::uint64_t span, bool logarithmic)) {
    const int power = *rc::gen::element(0, 0, -3, -30);
    const Fraction low = Integer(from >> *rc::gen::inRange(0, 63)) * powerOfTen(power);
    const Fraction high = low + (Integer(span >> *rc::gen::inRange(0, 63)) + 1) * powerOfTen(power);
    const int most = *rc::gen::inRange(3, 20);
    const std::vector<Tick> ticks =
        logarithmic ? logTicks(low, high, most, power) : evenTicks(low, high, most, power == 0);
    RC_PRE(!logarithmic || !ticks.empty());
    RC_ASSERT(!ticks.empty());
    RC_ASSERT(std::ssize(ticks) <= most);
    const bool within = ticks.front().value >= low && ticks.back().value <= high;
    RC_ASSERT(within);
    RC_ASSERT(std::ranges::adjacent_find(ticks, {}, &Tick::label) == ticks.end());
}

}  // namespace
}  // namespace fliphop
