#include "solver/koopa/run.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "solver/koopa/level_reader.h"
#include "solver/platform/vector_targets.h"
#include "tests/reference/koopa.h"

namespace fliphop::koopa {
namespace {

koopa::Run runOf(const std::string& row) {
    return koopa::Run(parseLevel(row, Notation::Row));
}

reference::Step stepAt(const koopa::Run& run, std::int64_t index) {
    const Frame frame = run.frame(index);
    std::string ring(run.places(), '0');
    for (std::int64_t cell = frame.standingFrom; cell < frame.standingTo; ++cell)
        if (run.level().hasBrick(cell)) ring[cell + 1] = '1';
    ring[run.place(frame.offset)] = frame.heading() > 0 ? '>' : '<';
    return {ring, frame.distance};
}

TEST(KoopaRun, EveryFrameOfEverySmallRowFollowsTheRules) {
    for (int marked = 2; marked < 1 << 12; ++marked) {
        const std::string row = Integer(marked).get_str(2).substr(1);
        const koopa::Run run = runOf(row);
        const auto steps = reference::simulate(row);
        ASSERT_EQ(run.lastFrame() + 1, steps.size()) << row;
        for (std::size_t index = 0; index < steps.size(); ++index)
            ASSERT_EQ(stepAt(run, index), steps[index]) << row << " frame " << index;
    }
}

TEST(KoopaRun, LegsAddUpAndNameTheirBricks) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        const koopa::Run run(
            Level::random(*rc::gen::inRange(1, 3000), *rc::gen::inRange(0, 101), seed, RunContext()));
        std::int64_t sum = 0;
        for (std::int64_t bounce = 1; bounce <= run.bounces(); ++bounce) {
            const Leg leg = run.leg(bounce);
            sum += leg.length();
            RC_ASSERT(run.distanceAt(bounce) == sum);
            RC_ASSERT(run.bounceOf(run.level().before(leg.brick).count) == bounce);
        }
        RC_ASSERT(sum == reference::distance(run.level().row()));
    }));
}

TEST(KoopaRun, EveryVectorTargetAgreesWithTheRules) {
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        for (const int cells : {1, 15, 16, 63, 64, 65, 127, 128, 511, 512, 513, 1024, 1700})
            for (const int percent : {0, 3, 50, 100}) {
                const std::string row = Level::random(cells, percent, cells, RunContext()).row();
                // A separator puts the cells after it out of step with the words.
                for (const int cut : {0, 1, 37, 63}) {
                    const koopa::Run run = runOf(std::string(row).insert(cut % cells, "_"));
                    EXPECT_EQ(run.level().row(), row) << hwy::TargetName(target);
                    EXPECT_EQ(run.distance(), reference::distance(row))
                        << hwy::TargetName(target) << ' ' << row;
                }
            }
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(KoopaRun, ReachesAnyFrameOfAHugeRun) {
    constexpr std::int64_t kCells = 10'000'000;
    const koopa::Run run(Level((Integer(1) << kCells) - 1));
    // In a solid wall each leg from the third on is one longer than the one before.
    EXPECT_EQ(run.distance(), (kCells - 1) * (kCells - 2) / 2);
    constexpr std::int64_t kBounces = 6'000'000;
    const Frame frame = run.frame((kBounces - 1) * (kBounces - 2) / 2 + kBounces + 5);
    EXPECT_EQ(frame.bounces, kBounces);
    EXPECT_EQ(frame.offset, 1 - kBounces / 2 + 5);
    EXPECT_EQ(frame.standingFrom, kBounces / 2);
    EXPECT_EQ(frame.standingTo, kCells - kBounces / 2);
}

TEST(KoopaLevel, NumberAndRowStayInStep) {
    EXPECT_EQ(Level(0).row(), "0");
    EXPECT_TRUE(Level(0).isNumber());
    EXPECT_EQ(Level(39).toggled({1}), Level(55));
    EXPECT_FALSE(Level(39).toggled({0}).isNumber());
    for (int cells = 1; cells < 200; ++cells) {
        const Integer number = Level::random(cells, 50, cells, RunContext()).number();
        EXPECT_EQ(Level(number).row(), number.get_str(2));
        EXPECT_EQ(Level(number).number(), number);
    }
}

TEST(KoopaLevel, ASeedFixesARandomLevel) {
    // The C++ standard gives the 10000th output for this seed: 9981545732273789042.
    EXPECT_FALSE(Level::random(10000, 42, 5489, RunContext()).hasBrick(9999));
    EXPECT_TRUE(Level::random(10000, 43, 5489, RunContext()).hasBrick(9999));
    EXPECT_NEAR(Level::random(100000, 30, 1, RunContext()).bricks(), 30000, 500);
    EXPECT_NE(Level::random(100, 50, 1, RunContext()), Level::random(100, 50, 2, RunContext()));
}

}  // namespace
}  // namespace fliphop::koopa
