#include <gmock/gmock.h>

#include "tests/programs/shell.h"

namespace fliphop {
namespace {

using InquiryCommand = Shell;

TEST_F(InquiryCommand, PrintsEveryNumberOfAPicture) {
    EXPECT_EQ(output("fliphop-cli flipping period 1,2,5 --plotted | head -4"), "1 1\n2 2\n3 1\n4 2\n");
    EXPECT_EQ(output("fliphop-cli flipping count 2 --plotted --format csv"), "a ⊗ b,moves\n0,0\n1,4\n");
    EXPECT_EQ(output("fliphop-cli hopping sum 3 --format bfile"), "1 0\n2 8\n3 9\n");
    EXPECT_EQ(output("fliphop-cli flipping table 1 9 --only ZEROS --format BFile"), "1 2\n2 4\n3 8\n");
    expectRefusal("fliphop-cli koopa table 1 9 --summary --format bfile", "a b-file holds a sequence");
    expectRefusal("fliphop-cli koopa table 1 9 --y 'y/ /x'", "y: \"/\" is out of place at character 4");
    expectRefusal("fliphop-cli koopa table 1 9 --y y --format json | fliphop-cli koopa check -",
                  "made with --y");
}

TEST_F(InquiryCommand, SaysOnStandardErrorThatNumbersWereRounded) {
    const Outcome outcome = run("fliphop-cli koopa table 2^60 2^60 --y x");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out, "1152921504606846976 1.15292150460685e+18\n");
    EXPECT_THAT(outcome.err, testing::HasSubstr("rounded reals"));
}

TEST_F(InquiryCommand, WritesRealsTheSameInAnyLocale) {
    expectTheSameInOtherLocales(R"("$@" fliphop-cli hopping table 1 20 --y '0.5*y/x' --summary)");
}

TEST_F(InquiryCommand, HoldsNoRowsOfAStreamedSequence) {
    const std::string last = kSanitized ? "1e6" : "3e7";
    for (const char* options : {"--summary", "--histogram 2", "--fit", "--y y+1 --only max"})
        EXPECT_NE(output(capped(150, 60) + "fliphop-cli koopa table 0 " + last + " --threads 2 " + options),
                  "")
            << options;
}

}  // namespace
}  // namespace fliphop
