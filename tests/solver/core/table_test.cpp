#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "solver/core/table_writer.h"

namespace fliphop {
namespace {

Report reportOf(std::vector<std::string> columns, std::vector<Chunk> chunks) {
    return {std::move(columns), [chunks = std::move(chunks)](const RowSink& sink, const RunContext&) {
                for (const Chunk& chunk : chunks) sink(chunk);
            }};
}

std::string written(const Report& report, TableFormat format, const std::string& query = "q") {
    std::string text;
    writeTable(report, format, query, [&](std::string_view bytes) { text += bytes; }, RunContext());
    return text;
}

Integer powerOfTen(unsigned exponent) {
    return Integer("1" + std::string(exponent, '0'));
}

TEST(NumberColumn, StartsAfreshOnceClearedAndLeavesItsCopiesAlone) {
    NumberColumn column({1, 2}, 100);
    const NumberColumn copy = column;
    column.clear();
    column.push(Wide{1} << 70);
    EXPECT_EQ(copy.at(1), 102);

    column.clear();
    column.append(NumberColumn({3}, 7));
    column.append(NumberColumn::counting(20, 2));
    ASSERT_EQ(column.size(), 3);
    EXPECT_EQ(column.base(), 7);
    EXPECT_EQ(column.at(0), 10);
    EXPECT_EQ(column.at(2), 21);
}

TEST(TableWriter, WritesEachFormat) {
    const Report report = reportOf({"frame", "distance"}, {{TextColumn{}, NumberColumn()},
                                                           {TextColumn{">1"}, NumberColumn({0})},
                                                           {TextColumn{"<0"}, NumberColumn({12})}});
    EXPECT_EQ(written(report, TableFormat::Text), ">1 0\n<0 12\n");
    EXPECT_EQ(written(report, TableFormat::Csv), "frame,distance\n>1,0\n<0,12\n");
    EXPECT_EQ(written(report, TableFormat::Json, "a\t\"b"),
              "{\"query\": \"a\\u0009\\u0022b\", \"columns\": [\"frame\", \"distance\"], \"rows\": [\n"
              "[\">1\", \"0\"],\n[\"<0\", \"12\"]\n]}\n");
}

TEST(TableWriter, AnEmptyTableIsStillWellFormed) {
    EXPECT_EQ(written(reportOf({"x"}, {}), TableFormat::Text), "");
    EXPECT_EQ(written(reportOf({"x"}, {}), TableFormat::Json),
              "{\"query\": \"q\", \"columns\": [\"x\"], \"rows\": [\n]}\n");
}

TEST(TableWriter, CountsAcrossEveryPowerOfTen) {
    for (unsigned exponent = 4; exponent < 80; ++exponent) {
        const Integer first = powerOfTen(exponent) - 10'000;
        std::string expected;
        for (int row = 0; row < 12'000; ++row) expected += Integer(first + row).get_str() + '\n';
        const Report report = reportOf(
            {"n"}, {{NumberColumn::counting(first, 9'000)}, {NumberColumn::counting(first + 9'000, 3'000)}});
        ASSERT_TRUE(written(report, TableFormat::Text) == expected) << exponent;
    }
}

TEST(TableWriter, AgreesWithGmpOnAnyBaseAndOffset) {
    EXPECT_TRUE(
        rc::check([](std::uint64_t seed, const std::vector<std::pair<std::uint64_t, std::uint64_t>>& halves) {
            const Integer base = Integer(seed >> seed % 64) << seed % 7 * 20;
            NumberColumn column({}, base);
            std::string expected;
            for (const auto& half : halves) {
                const Wide offset = (Wide{half.first} << 64 | half.second) >> (1 + half.second % 127);
                column.push(offset);
                expected += Integer(base + toInteger(offset)).get_str() + '\n';
            }
            RC_ASSERT(written(reportOf({"n"}, {{column}}), TableFormat::Text) == expected);
        }));
}

TEST(TableWriter, ThreadsShareALongChunkAndKeepItsOrder) {
    constexpr std::size_t kRows = 400'001;
    std::string expected = "{\"query\": \"q\", \"columns\": [\"n\"], \"rows\": [";
    for (std::size_t row = 0; row < kRows; ++row)
        expected += (row == 0 ? "\n[\"" : ",\n[\"") + std::to_string(row) + "\"]";
    for (const unsigned threads : {1, 2, 7}) {
        std::string text;
        writeTable(
            reportOf({"n"}, {{NumberColumn::counting(0, kRows)}}), TableFormat::Json, "q",
            [&](std::string_view bytes) { text += bytes; }, RunContext(threads));
        EXPECT_TRUE(text == expected + "\n]}\n") << threads;
    }
}

TEST(NumberColumn, AppendsColumnsWithOtherBases) {
    const Integer base = powerOfTen(50);
    const Integer far = base + (Integer(1) << 100);
    const NumberColumn all = collectColumn(
        reportOf({"n"},
                 {{NumberColumn::counting(base, 2)}, {NumberColumn({5}, far)}, {NumberColumn({9}, base - 2)}})
            .rows,
        0, RunContext());
    ASSERT_EQ(all.size(), 4);
    EXPECT_EQ(all.at(1), base + 1);
    EXPECT_EQ(all.at(2), far + 5);
    EXPECT_EQ(all.at(3), base + 7);
}

}  // namespace
}  // namespace fliphop
