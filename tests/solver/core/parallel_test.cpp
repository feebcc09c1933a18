#include "solver/core/parallel.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <vector>

#include "solver/core/errors.h"

namespace fliphop {
namespace {

TEST(ParallelFor, RunsEachTaskOnceOnAnyNumberOfThreads) {
    for (const unsigned threads : {1, 2, 7}) {
        std::vector<int> runs(1000);
        parallelFor(RunContext(threads), runs.size(),
                    [&](std::size_t index, unsigned worker) { runs[index] += worker < threads ? 1 : 100; });
        EXPECT_EQ(std::ranges::count(runs, 1), 1000);
    }
}

TEST(ParallelFor, PassesOnAnException) {
    const auto task = [](std::size_t index, unsigned) {
        if (index == 50) throw InputError(Message("fifty"));
    };
    EXPECT_THROW(parallelFor(RunContext(4), 100, task), InputError);
}

TEST(ParallelFor, StopsWhenAsked) {
    std::stop_source source;
    std::atomic<int> runs = 0;
    const auto task = [&](std::size_t, unsigned) {
        source.request_stop();
        ++runs;
    };
    EXPECT_THROW(parallelFor(RunContext(4, source.get_token()), 1000, task), Cancelled);
    EXPECT_LE(runs, 4);
}

TEST(RunContext, PhasesShareOutTheProgress) {
    double seen = 0;
    const RunContext context(1, {}, [&](double fraction) { seen = fraction; });
    context.phase(0.5, 1).phase(0, 0.5).advance(0.5);
    EXPECT_EQ(seen, 0.625);
    context.quiet().advance(1);
    EXPECT_EQ(seen, 0.625);
}

}  // namespace
}  // namespace fliphop
