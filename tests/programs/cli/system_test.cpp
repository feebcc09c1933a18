#include <gmock/gmock.h>

#include "tests/programs/shell.h"

namespace fliphop {
namespace {

using System = Shell;
using testing::HasSubstr;
using testing::Not;

TEST_F(System, PipesThatDoNotBlockLoseNothing) {
    const std::string unblocked =
        R"(unblocked() { perl -MFcntl -e 'fcntl($_, F_SETFL, O_NONBLOCK) for STDIN, STDOUT; exec @ARGV' "$@"; }; )";
    EXPECT_EQ(output(unblocked + "unblocked fliphop-cli hopping sequence 0 1e5 | { sleep 0.3; cksum; }"),
              output("fliphop-cli hopping sequence 0 1e5 | cksum"));
    EXPECT_EQ(
        output(unblocked + "{ echo 5; sleep 0.3; echo 100; } | unblocked fliphop-cli flipping count - | cat"),
        "5 8\n100 31395\n");
}

TEST_F(System, ANamedPipeIsReadOnceItsWriterComes) {
    EXPECT_EQ(
        output("mkfifo level; { sleep 0.3; echo 39 >level; } & fliphop-cli koopa distance --file level"),
        "7\n");
}

TEST_F(System, BashCompletesCommandsOptionsAndValues) {
    const auto after = [this](const std::string& words) {
        return output(
            "source " FIXTURES "/../../packaging/completion/fliphop.bash; COMP_WORDS=(fliphop-cli " + words +
            "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _fliphop fliphop-cli; echo ${COMPREPLY[*]}");
    };
    EXPECT_EQ(after("''"), "koopa flipping hopping\n");
    EXPECT_EQ(after("--threads 1 flipping m"), "moves map\n");
    EXPECT_EQ(after("flipping count 5 --w"), "--widths\n");
    EXPECT_EQ(after("flipping count 5 --widths p"), "powers-of-two primes\n");
    EXPECT_EQ(after("hopping best 5 --format j"), "json\n");
    EXPECT_EQ(after("koopa check ''"), "\n");
}

TEST_F(System, OnlyAQuerysHelpGivesLimits) {
    EXPECT_THAT(output("fliphop-cli --help; fliphop-cli flipping --help"), Not(HasSubstr("10^")));
    EXPECT_THAT(output("fliphop-cli flipping count --help"), HasSubstr("10^8"));
}

}  // namespace
}  // namespace fliphop
