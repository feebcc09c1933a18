#include <gmock/gmock.h>

#include "solver/catalog.h"
#include "tests/programs/shell.h"

namespace fliphop {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

using Cli = Shell;

TEST_F(Cli, SolvesTheThreePublishedProblems) {
    EXPECT_EQ(output("fliphop-cli koopa distance 39"), "7\n");
    EXPECT_EQ(output("fliphop-cli flipping count 10^6"), "3996390106631\n");
    EXPECT_EQ(output("fliphop-cli hopping sum '1 000'"), "61029882288\n");
}

TEST_F(Cli, PrintsEachQueryBare) {
    EXPECT_EQ(output("fliphop-cli koopa trace 6"), ">110 0\n<010 0\n001< 1\n000> 1\n");
    EXPECT_EQ(output("fliphop-cli koopa table 5 7"), "5 0\n6 1\n7 1\n");
    EXPECT_EQ(output("fliphop-cli koopa distance --row 00101"), "4\n");
    EXPECT_EQ(output("echo 0x27 | fliphop-cli koopa distance --file -"), "7\n");
    EXPECT_EQ(output("fliphop-cli flipping count 3x5"), "24\n");
    EXPECT_EQ(output("fliphop-cli flipping count 5x3 --widths triangular --heights=squares"), "24\n");
    EXPECT_EQ(output("fliphop-cli flipping moves 5 --limit 2"), "4 1 1 1\n4 2 1 1\n");
    EXPECT_EQ(output("fliphop-cli flipping table 1 3"), "1 1\n2 0\n3 12\n");
    EXPECT_EQ(output("fliphop-cli flipping nimbers 4 --rule all"), "1 1\n2 2\n3 1\n4 4\n");
    EXPECT_EQ(output("fliphop-cli hopping best 20"), "4\n");
    EXPECT_EQ(output("fliphop-cli hopping table 1 3"), "1 0\n2 2\n3 1\n");
    EXPECT_EQ(output("fliphop-cli hopping sequence 2 4"), "2 2\n3 4\n4 5\n");
}

TEST_F(Cli, OptionsMayStandAnywhere) {
    const std::string csv = "n,M(n)\n2,2\n";
    EXPECT_EQ(output("fliphop-cli --format csv hopping table 2 2"), csv);
    EXPECT_EQ(output("fliphop-cli hopping --threads 3 table 2 --format=CSV 2"), csv);
    EXPECT_THAT(output("fliphop-cli hopping best 20 --format json"),
                AllOf(StartsWith(R"({"query": "hopping best 20", "columns": [")"), HasSubstr(R"(["4"])")));
}

TEST_F(Cli, HelpAtEveryLevelShowsAnExampleAndAQuerysItsLimits) {
    const auto helpful = AllOf(HasSubstr("Usage: fliphop-cli"), HasSubstr("Example"));
    EXPECT_THAT(output("fliphop-cli --help"), helpful);
    for (const Game& game : catalog()) {
        EXPECT_THAT(output("fliphop-cli " + game.name + " --help"), helpful);

        for (const Query& query : game.queries) {
            const std::string words = "fliphop-cli " + game.name + ' ' + query.name + ' ';
            EXPECT_THAT(output(words + "--help"),
                        AllOf(helpful, HasSubstr("Limits"), HasSubstr(query.limits)));
            EXPECT_THAT(output(words + "--version"), StartsWith("fliphop-cli 1."));
            if (query.kind == Query::Kind::Check) continue;
            EXPECT_EQ(output(words + query.example + " >/dev/null"), "");
        }
    }
}

TEST_F(Cli, AnswersEachLineOfStandardInput) {
    EXPECT_EQ(
        output(
            R"(printf '5\r\n\n1,000\n5x3' | fliphop-cli flipping count - --widths 1..4 --format csv | cut -d, -f1)"),
        "size\n5\n1000\n5x3\n");
    EXPECT_EQ(
        output(
            R"(printf '39\n2^64-1\n' | fliphop-cli koopa distance -; echo 00101 | fliphop-cli koopa distance --row -; echo 20 | fliphop-cli hopping best -)"),
        "39 7\n2^64-1 1953\n00101 4\n20 4\n");
    expectRefusal(R"(printf '5\nx\n' | fliphop-cli hopping best - >/dev/null)", "line 2: ");
}

TEST_F(Cli, ACheckListsEveryWrongRowAndNamesTheCause) {
    const Outcome shifted = run(
        R"(fliphop-cli hopping table 2 9 | cut -d' ' -f2 | iconv -t UTF-16 | fliphop-cli hopping check - --from 1 --all)");
    EXPECT_EQ(shifted.status, 1);
    EXPECT_THAT(shifted.out, StartsWith("8 rows checked, 7 wrong\nline 1: n = 1: found 2, expected 0\nline "
                                        "2: n = 2: found 1, expected 2\n"));
    EXPECT_THAT(shifted.out,
                HasSubstr("line 8: n = 8: found 5, expected 7\nlikely cause: n is shifted by one"));
    EXPECT_EQ(run(R"(printf '3 0\n2 0\n' | fliphop-cli hopping check - --all --format csv)").out,
              "checked,wrong,line,n,found,expected\n2,2,2,2,0,2\n2,2,1,3,0,1\n");
    EXPECT_EQ(output("fliphop-cli koopa trace 39 > t; fliphop-cli koopa check t --as trace 39; fliphop-cli "
                     "koopa check --as trace 100111 --row t"),
              "12 rows checked, 0 wrong\n12 rows checked, 0 wrong\n");
    EXPECT_EQ(output(capped(64, 60) + "fliphop-cli koopa table 1 3e6 | fliphop-cli koopa check -"),
              "3000000 rows checked, 0 wrong\n");
}

TEST_F(Cli, BadWordsGetOneLineThatNamesTheCause) {
    expectRefusal("fliphop-cli", "choose one of koopa, flipping, hopping");
    expectRefusal("fliphop-cli chess", "unknown command \"chess\"");
    expectRefusal("fliphop-cli hopping", "choose one of");
    expectRefusal("fliphop-cli hopping best", "n: a value is needed");
    expectRefusal("fliphop-cli hopping best 1 2", "one word too many");
    expectRefusal("fliphop-cli hopping best 5 --fast", "unknown option \"--fast\"");
    expectRefusal("fliphop-cli hopping table 1 5 --log", "unknown option");
    expectRefusal("fliphop-cli hopping best -3", "negative");
    expectRefusal("fliphop-cli hopping best 1.5", "decimal point");
    expectRefusal("fliphop-cli hopping best $'1\\n2'", "more than one number");
    expectRefusal("fliphop-cli hopping table 5 4 --format csv", "ends before it starts");
    expectRefusal("fliphop-cli hopping best 5 --format xml", "not a format");
    expectRefusal("fliphop-cli hopping best 5 --threads 0", "threads");
    expectRefusal("fliphop-cli flipping count 5 --widths", "--widths");
    expectRefusal("fliphop-cli flipping count 5 --widths round", "\"round\"");
    expectRefusal("fliphop-cli koopa distance --file missing", "No such file");
    expectRefusal("fliphop-cli koopa distance --file .", "directory");
}

TEST_F(Cli, CheckReportsByItsStatus) {
    EXPECT_EQ(output("fliphop-cli hopping table 1 60 | fliphop-cli hopping check -"),
              "60 rows checked, 0 wrong\n");
    const Outcome wrong =
        run("fliphop-cli hopping table 1 60 --format csv | sed 's/^47,.*/47,9999/' | fliphop-cli hopping "
            "check -");
    EXPECT_EQ(wrong.status, 1);
    EXPECT_THAT(wrong.out, HasSubstr("line 48: n = 47: found 9999, expected "));
}

TEST_F(Cli, AClosedPipeEndsItQuietly) {
    for (const char* start : {"", "trap '' PIPE; "})
        EXPECT_EQ(
            output(std::string(start) + "fliphop-cli koopa table 0 1e9 | head -n 1; echo ${PIPESTATUS[0]}"),
            "0 0\n141\n");
}

TEST_F(Cli, AFullDiskIsAnError) {
    expectRefusal("fliphop-cli koopa distance 39 >/dev/full", "No space left");
    expectRefusal("fliphop-cli koopa table 0 1e9 >/dev/full", "No space left");
    expectRefusal("fliphop-cli --help >/dev/full", "No space left");
}

TEST_F(Cli, CtrlCEndsItQuietly) {
    EXPECT_EQ(output("timeout --preserve-status -s INT 0.3 env --default-signal fliphop-cli flipping count "
                     "1e8; echo $?"),
              "130\n");
}

TEST_F(Cli, ShowsProgressOnlyOnATerminal) {
    const std::string job = "fliphop-cli flipping count 1e8";
    EXPECT_EQ(run("timeout 1.5 " + job).err, "");
    // However slow the machine, the job is stopped only once it has shown some progress.
    EXPECT_THAT(run("script -qc 'echo $$ >pid; exec timeout 60 " + job + R"(' /dev/null >shown &
                    until grep -qs % shown || ! kill -0 $!; do sleep 0.1; done
                    kill $(<pid); wait; cat shown)")
                    .out,
                HasSubstr("%"));
}

TEST_F(Cli, IsTheSameInOtherLocales) {
    expectTheSameInOtherLocales(R"(
        "$@" fliphop-cli flipping table 995 1,000 --format csv | tee 'таблиця ü.csv'
        "$@" fliphop-cli flipping check 'таблиця ü.csv'
        "$@" fliphop-cli hopping sum 2.5e3 --format json
        "$@" fliphop-cli koopa distance --file 'немає' 2>&1 || true)");
}

TEST_F(Cli, LinksNoQt) {
    EXPECT_EQ(output("ldd \"$(command -v fliphop-cli)\" | grep -c Qt || true"), "0\n");
}

}  // namespace
}  // namespace fliphop
