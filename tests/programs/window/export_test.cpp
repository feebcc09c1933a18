#include <gmock/gmock.h>

#include "solver/catalog.h"
#include "tests/programs/shell.h"

namespace fliphop {
namespace {

using ExportCommand = Shell;

TEST_F(ExportCommand, DrawsEveryQueryAtTheSizeAsked) {
    for (const Game& game : catalog())
        for (const Query& query : game.queries)
            if (query.kind != Query::Kind::Check) {
                // A PNG's width and height are its bytes 16 to 23.
                EXPECT_EQ(output("fliphop export out.png --size 200x100 " + game.name + ' ' + query.name +
                                 ' ' + query.example + " && od -An -j16 -N8 -tx1 out.png"),
                          " 00 00 00 c8 00 00 00 64\n")
                    << game.name << ' ' << query.name;
            }
}

TEST_F(ExportCommand, DrawsAChapterOfAStudy) {
    output(
        "cp " FIXTURES
        "/lesson-v2.fliphop l.fliphop; "
        "fliphop export a.png l.fliphop && fliphop export b.png l.fliphop --chapter 2 && cmp a.png b.png && "
        "fliphop export a.png l.fliphop --chapter 4 && fliphop export b.png hopping table 1 1000 --records "
        "--zoom 100..200 && cmp a.png b.png && "
        "fliphop export b.png hopping table 1 20 --check " FIXTURES
        "/tables/two_wrong.txt && fliphop export a.png hopping table 1 20 && ! cmp -s a.png b.png");
    expectRefusal("fliphop export a.png l.fliphop --chapter 5", "only 4 chapters");
    expectRefusal("fliphop export a.png --chapter 1 koopa trace 1", "no chapters");
    expectRefusal("fliphop export a.png hopping table 1 9 --zoom 20..30", "zoom: none of");
    expectRefusal("fliphop export a.png --position 'fliphop 1; game hopping; n 5; move 1 after 0: 3; end'",
                  "move 1");
}

TEST_F(ExportCommand, DrawsAFigureAsItsChapterHasIt) {
    output(
        "cp " FIXTURES
        "/charts-v4.fliphop c.fliphop; fliphop export a.png c.fliphop && "
        R"(fliphop export b.png --size 85x60mm flipping table 1 300 --dpi 300 --fit --log --log-x --y y/x )"
        R"(--y-range 0.01.. --y-title '' --title 'Growth; of W \ #1' && cmp a.png b.png && )"
        "fliphop export a.png c.fliphop --chapter 2 && fliphop export b.png flipping nimbers --with "
        R"("nimbers 50 --rule triangular --label 'Three; six'" 50 --label Squares --style line )"
        "--with 'hopping table 1 50 --only records' && cmp a.png b.png && fliphop export all.pdf c.fliphop");
    EXPECT_THAT(output("fliphop export a.pdf c.fliphop --chapter 1 --title '<b>Mine' && pdfinfo a.pdf && "
                       "pdftotext a.pdf - && pdfimages -list a.pdf | wc -l"),
                testing::AllOf(testing::HasSubstr("241 x 170 pts"), testing::HasSubstr("\n<b>Mine"),
                               testing::EndsWith("2\n")));
    EXPECT_THAT(output("fliphop export a.pdf flipping map 300 && pdfimages -list a.pdf"),
                testing::AllOf(testing::HasSubstr("rgb"), testing::Not(testing::HasSubstr("jpeg"))));
    expectRefusal("fliphop export a.png --size 85 koopa table 0 9", "size: \"85\" is not a size");
    expectRefusal("fliphop export a.gif --transparent koopa trace 39", "cannot be transparent");
    expectRefusal("fliphop export a.png koopa table 0 9 --y y --check c.fliphop", "not on a formula");
}

TEST_F(ExportCommand, SaysWhenAGifIsSampled) {
    EXPECT_EQ(output("fliphop export run.gif --size 160x90 koopa trace 39 && head -c 6 run.gif"), "GIF89a");
    const Outcome sampled = run("fliphop export run.gif --size 160x90 koopa trace 10^30");
    EXPECT_EQ(sampled.status, 0);
    EXPECT_THAT(sampled.err, testing::HasSubstr("frames"));
}

TEST_F(ExportCommand, IgnoresTheScreensScaleFactor) {
    output(
        "fliphop export a.png hopping sum 20 && QT_SCALE_FACTOR=1.5 fliphop export b.png hopping sum 20 && "
        "cmp a.png b.png");
}

TEST_F(ExportCommand, RefusesWithTheCauseAndKeepsTheOldFile) {
    output("echo old > out.png");
    expectRefusal("fliphop export out.png flipping moves 5 --limit x", "limit: ");
    expectRefusal("fliphop export out.png hopping table 1", "to: a value is needed");
    expectRefusal("fliphop export out.png flipping count 5 --widths ''", "widths");
    expectRefusal("fliphop export out.png koopa table 0 1e8", "too many for a chart");
    expectRefusal("ulimit -t 10; fliphop export out.png flipping count 1e8", "the limit is");
    expectRefusal("fliphop export out.png koopa table 0 9 --log --linear", "not both");
    expectRefusal("fliphop export out.gif koopa table 0 9", "does not move");
    expectRefusal("fliphop export missing/out.png hopping sum 2e5", "does not exist");
    expectRefusal("ulimit -f 1; fliphop export out.png koopa table 0 9", "File too large");
    EXPECT_EQ(output("ls -A; cat out.png"), "out.png\nold\n");
}

TEST_F(ExportCommand, IsTheSameInOtherLocales) {
    expectTheSameInOtherLocales(R"(
        mkdir -p 'графіки ü'; cp )" FIXTURES R"(/flipping-v1.fliphop 'графіки ü/гра.fliphop'
        for ending in png svg; do
            "$@" fliphop export "графіки ü/ä.$ending" hopping sequence 0 1e4 --fractal && md5sum графіки*/ä.$ending
            "$@" fliphop export "графіки ü/ä.$ending" 'графіки ü/гра.fliphop' && md5sum графіки*/ä.$ending
        done)");
}

}  // namespace
}  // namespace fliphop
