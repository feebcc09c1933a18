#include <gtest/gtest.h>

#include "tests/programs/shell.h"

namespace fliphop {
namespace {

using ExportCommand = Shell;

TEST_F(ExportCommand, IgnoresTheScreensScaleFactor) {
    output(
        "fliphop export a.png hopping sum 20 && QT_SCALE_FACTOR=1.5 fliphop export b.png hopping sum 20 && "
        "cmp a.png b.png");
}

TEST_F(ExportCommand, RefusesWithTheCauseAndKeepsTheOldFile) {
    output("echo old > out.png");
    expectRefusal("fliphop export out.png hopping table 1", "to: a value is needed");
    expectRefusal("fliphop export out.png flipping count 5 --widths ''", "widths");
    expectRefusal("fliphop export out.png koopa table 0 1e8", "too many for a chart");
    expectRefusal("ulimit -t 10; fliphop export out.png flipping count 1e8", "the limit is");
    expectRefusal("fliphop export out.gif koopa table 0 9", "does not move");
    expectRefusal("fliphop export missing/out.png hopping sum 2e5", "does not exist");
    expectRefusal("ulimit -f 1; fliphop export out.png koopa table 0 9", "File too large");
    EXPECT_EQ(output("ls -A; cat out.png"), "out.png\nold\n");
}

}  // namespace
}  // namespace fliphop
