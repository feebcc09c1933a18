#include "solver/hopping/hop_position.h"

#include <gmock/gmock.h>

#include "solver/hopping/strategy.h"
#include "tests/reference/hopping.h"
#include "tests/refusal.h"

namespace fliphop::hopping {
namespace {

using testing::HasSubstr;

PositionPtr start(int n, const Integer& k = 0) {
    return startPosition({{"n", std::to_string(n)}, {"k", k.get_str()}}, RunContext(1));
}

const HopPosition& hopping(const PositionPtr& position) {
    return dynamic_cast<const HopPosition&>(*position);
}

int winningHop(const PositionPtr& position) {
    return position->winning() ? std::stoi(position->winningMove(RunContext(1))) : 0;
}

TEST(HoppingStones, AgreeWithCountingRoundAnyOrigin) {
    gmp_randclass random(gmp_randinit_mt);
    std::vector<Integer> origins = {300, Integer(1) << 44, (Integer(1) << 44) - 1, (Integer(1) << 900) + 7};
    for (int bits = 20; bits < 400; bits += 11) origins.emplace_back(random.get_z_bits(bits) + 300);
    for (const Integer& origin : origins) {
        const Stones stones(origin);
        ASSERT_EQ(stones.originCounter(), reference::counterAt(origin));
        for (const std::int64_t index : {-299LL, -8LL, -1LL, 0LL, 1LL, 77LL, 123'456'789'012LL}) {
            const std::int64_t offset = stones.offset(index);
            EXPECT_EQ(stones.originCounter() + offset, reference::counterAt(origin + index));
            EXPECT_EQ(stones.gapBefore(index), offset - stones.offset(index - 1));
            EXPECT_EQ(stones.indexAtOrBelow(offset), index);
            EXPECT_EQ(stones.indexAtOrBelow(offset - 1), index - 1);
            for (const std::int64_t ahead : {0LL, 1LL, 2LL, 300LL, 65'537LL, 1LL << 40}) {
                const Stones::Stone from = {index + ahead, stones.offset(index + ahead)};
                EXPECT_THAT(stones.backFrom(from, offset), testing::FieldsAre(index, offset));
                EXPECT_THAT(stones.backFrom(from, offset - 1),
                            testing::FieldsAre(index - 1, stones.offset(index - 1)));
            }
        }
    }
}

TEST(HoppingPosition, EveryStoneAgreesWithExhaustiveSearch) {
    const RunContext context(1);
    for (int n = 1; n <= 16; ++n) {
        const reference::SearchedGame searched(n);
        ASSERT_EQ(lastStone(n), searched.counters.size() - 1);
        PositionPtr position = start(n);
        for (std::size_t k = 0; k < searched.counters.size(); ++k) {
            if (k > 0)
                position = position->after(hopText(searched.counters[k] - searched.counters[k - 1]), context);
            const std::vector<std::int64_t>& hops = searched.winningHops[k];
            ASSERT_LE(hops.size(), 1);
            ASSERT_EQ(winningHop(position), hops.empty() ? 0 : hops.front()) << n << " " << k;
            ASSERT_EQ(position->finished(), k + 1 == searched.counters.size());
        }
        EXPECT_EQ(hopping(position).counter(), (n + 1) * ((Integer(1) << n) - 1));
    }
}

TEST(HoppingPosition, DeepStonesAgreeWithDenseTables) {
    gmp_randclass random(gmp_randinit_mt);
    for (const int n : {17, 33, 58, 59, 64, 101, 150}) {
        for (int round = 0; round < 12; ++round) {
            Integer k = random.get_z_bits(n + 1 - round);
            for (int more = 0; more < round % 4; ++more) k |= random.get_z_bits(n + 1);
            k = std::min(k, lastStone(n));
            EXPECT_EQ(winningHop(start(n, k)), reference::distanceToLoser(n, k)) << n << " " << k;
        }
    }
}

TEST(HoppingPosition, OpeningsAgreeWithBestHop) {
    EXPECT_EQ(winningHop(start(1000)), 771);
    EXPECT_EQ(winningHop(start(1'000'000)), 222989);
    EXPECT_EQ(winningHop(start(kLongestHop)), bestHop(kLongestHop, RunContext()));
}

TEST(HoppingPosition, PerfectPlayWinsEveryWonPosition) {
    const RunContext context(1);
    Random random(391);
    for (const int n : {2, 3, 5, 8, 11, 20, 59, 200, 1000}) {
        for (int round = 0; round < 6; ++round) {
            PositionPtr position = start(n, std::max<Integer>(0, lastStone(n) - 1 - random() % 5000));
            const bool firstWins = position->winning();
            bool firstToMove = true;
            for (; !position->finished(); firstToMove = !firstToMove) {
                const bool perfect = firstToMove == firstWins || round % 2 == 0;
                position =
                    position->after(perfect && position->winning() ? position->winningMove(context)
                                                                   : position->randomMove(random, context),
                                    context);
            }
            EXPECT_NE(firstToMove, firstWins) << n;
            EXPECT_EQ(hopping(position).counter(), (n + 1) * ((Integer(1) << n) - 1));
        }
    }
}

TEST(HoppingPosition, AWinIsKeptFromOneStretchToTheNext) {
    const RunContext context(1);
    Random random(7);
    for (const auto& [n, k] :
         {std::pair<int, Integer>{100'000, 0}, {5000, kFarthestStart}, {1000, Integer(1) << 700}}) {
        PositionPtr position = start(n, k);
        for (int move = 0; move < 5000; ++move) {
            const bool won = position->winning();
            position = position->after(
                won ? position->winningMove(context) : position->randomMove(random, context), context);
            ASSERT_NE(position->winning(), won) << n << " " << move;
        }
    }
}

TEST(HoppingPosition, PlaysThePublishedOpening) {
    const RunContext context(1);
    const PositionPtr position = start(5)->after("+4", context)->after("5", context)->after(" +3 ", context);
    EXPECT_EQ(hopping(position).counter(), 12);
    EXPECT_EQ(position->setup(), (Arguments{{"n", "5"}, {"k", "7"}}));
    EXPECT_TRUE(start(5)->after("+4", context)->winning());
}

TEST(HoppingPosition, SaysWhyAMoveOrSetUpIsRefused) {
    const RunContext context(1);
    EXPECT_THAT(refusal([&] { start(5)->after("+3", context); }), HasSubstr("no stone at 3"));
    EXPECT_THAT(refusal([&] { start(5)->after("+7", context); }), HasSubstr("1 to 5"));
    EXPECT_THAT(refusal([&] { start(5)->after("0", context); }), HasSubstr("1 to 5"));
    EXPECT_THAT(refusal([&] { start(5, 62)->after("+5", context); }), HasSubstr("game is over"));
    EXPECT_THAT(refusal([] { start(5, 63); }), HasSubstr("ends at stone 62"));
    EXPECT_THAT(refusal([] { start(1001, Integer(1) << 70); }), HasSubstr("10^18"));
    EXPECT_THAT(refusal([&] { startPosition({{"n", "5"}, {"size", "3"}}, context); }), HasSubstr("size"));
}

}  // namespace
}  // namespace fliphop::hopping
