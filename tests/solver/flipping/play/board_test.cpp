#include "solver/flipping/play/board.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "solver/flipping/play/strategy.h"
#include "solver/flipping/play/survey.h"
#include "solver/flipping/play/tiles.h"
#include "tests/reference/flipping_play.h"
#include "tests/refusal.h"

namespace fliphop::flipping {
namespace {

using testing::HasSubstr;

const RunContext kContext;

const std::vector<std::pair<std::string, std::string>> kRulePairs{
    {"squares", "triangular"}, {"all", "all"}, {"primes", "odd"},          {"fibonacci", "powers-of-two"},
    {"2,3", "primes"},         {"cubes", "2"}, {"triangular", "1,2,5,40"}, {"3", "squares"}};

Board start(const Arguments& setup) {
    return dynamic_cast<const Board&>(*startPosition(setup, kContext));
}

Board start(const std::string& size, const std::pair<std::string, std::string>& rules) {
    return start({{"size", size}, {"widths", rules.first}, {"heights", rules.second}});
}

PlainBoard plainStart(const Board& board) {
    return {board.rules().size, board.rules().widths, board.rules().heights};
}

Rectangle randomRectangle(const Board& board, Random& random) {
    const auto disc = [&] { return Disc(1 + random() % board.whole().x, 1 + random() % board.whole().y); };
    const Disc first = disc();
    return Rectangle::spanning(first, disc());
}

void expectAgreesWithSearch(const Board& board, PlainBoard& plain, Random& random) {
    const std::vector<Rectangle> legal = plain.legalMoves();
    ASSERT_EQ(board.value(), plain.value());
    ASSERT_EQ(board.finished(), legal.empty());
    if (legal.empty()) return;
    EXPECT_TRUE(std::ranges::binary_search(legal, pickRandomMove(board, random, kContext)));

    std::vector<Rectangle> winning = legal;
    std::erase_if(winning, [&](const Rectangle& move) { return plain.valueAfter(move) != 0; });
    EXPECT_EQ(surveyWinningMoves(board, board.whole(), RunContext(1)).moves, winning);
    if (winning.empty()) return;
    const Rectangle chosen = findWinningMove(board, kContext);
    EXPECT_TRUE(std::ranges::binary_search(winning, chosen));
    const auto ends = [&](const Rectangle& move) { return board.flipped(move).finished(); };
    EXPECT_EQ(ends(chosen), std::ranges::any_of(winning, ends));
}

TEST(FlippingBoard, EveryPositionOfSmallBoardsAgreesWithExhaustiveSearch) {
    Random random(1);
    for (const auto& rules : kRulePairs) {
        for (const std::string size : {"4x3", "2x6", "9x1"}) {
            SCOPED_TRACE(size + " " + rules.first + " " + rules.second);
            Board board = start(size, rules);
            PlainBoard plain = plainStart(board);
            const auto [columns, rows] = board.rules().size;
            // A Gray code reaches every colouring by flipping one disc at a time.
            for (std::uint32_t code = 1; code <= 1U << (columns * rows) && !HasFailure(); ++code) {
                expectAgreesWithSearch(board, plain, random);
                const std::uint32_t disc = std::countr_zero(code) % (columns * rows);
                const Rectangle flip{1 + disc % columns, 1 + disc / columns, 1, 1};
                board = board.flipped(flip);
                plain.flip(flip);
            }
        }
    }
}

TEST(FlippingBoard, AcceptsExactlyTheLegalMoves) {
    Random random(2);
    for (const auto& rules : kRulePairs) {
        Board board = start("9x7", rules);
        PlainBoard plain = plainStart(board);
        for (int tried = 0; tried < 400; ++tried) {
            const Rectangle move = randomRectangle(board, random);
            ASSERT_EQ(!board.objection(move), std::ranges::binary_search(plain.legalMoves(), move));
            board = board.flipped(move);
            plain.flip(move);
        }
    }
}

TEST(FlippingBoard, IllegalMovesSayWhy) {
    const Board board = start({{"size", "5"}, {"flipped", "2 2 1 1"}});
    const auto why = [](const Board& from, const char* move) {
        return refusal([&] { from.after(move, kContext); });
    };
    EXPECT_THAT(why(board, "4 3 1"), HasSubstr("write x y width height"));
    EXPECT_THAT(why(board, "4 3 0 1"), HasSubstr("1"));
    EXPECT_EQ(why(board, "6 1 1 1"), "disc (6, 1) is off the 5×5 board");
    EXPECT_EQ(why(board, "2 2 1 1"), "disc (2, 2) is black, and the upper right disc must be white");
    EXPECT_EQ(why(board, "3 3 4 1"), "a width of 4 from column 3 runs off the left edge");
    EXPECT_EQ(why(board, "3 2 1 3"), "a height of 3 from row 2 runs off the bottom edge");
    EXPECT_EQ(why(board, "5 5 2 1"),
              "a width of 2 is not allowed by the rule \"squares\": the nearest are 1 and 4");
    EXPECT_EQ(why(board, "5 5 1 4"),
              "a height of 4 is not allowed by the rule \"triangular\": the nearest is 3");
    EXPECT_THAT(why(start("5", {"primes", "3"}), "1 5 1 3"), HasSubstr("2×3, does not fit"));
    EXPECT_EQ(why(start("5", {"6", "1"}), "5 5 1 1"), "the game is over");
}

TEST(FlippingBoard, BadSetUpsAreRefused) {
    const auto why = [](const Arguments& setup) { return refusal([&] { start(setup); }); };
    EXPECT_THAT(why({{"size", "1000001x2"}}), HasSubstr("10^6"));
    EXPECT_THAT(why({{"size", "1e6"}, {"heights", "all"}}), HasSubstr("too long a side"));
    EXPECT_THAT(why({{"size", "5"}, {"flipped", "1 1 1 1, 2 6 1 1"}}), HasSubstr("(2, 6) is off"));
    EXPECT_THAT(why({{"size", "5"}, {"colour", "red"}}), HasSubstr("colour"));
}

TEST(FlippingBoard, SetUpHoldsThePosition) {
    const Board plain = start({{"size", "5x4"}});
    EXPECT_EQ(plain.setup(), (Arguments{{"size", "5x4"}, {"widths", "squares"}, {"heights", "triangular"}}));
    EXPECT_EQ(plain.flipped({5, 4, 4, 3}).setup().text("flipped"), "5 4 4 3");

    Random random(3);
    Board board = start("40x30", {"primes", "1,3"});
    for (int flips = 0; flips < 200; ++flips) {
        board = board.flipped(randomRectangle(board, random));
        const Board copy = start(board.setup());
        ASSERT_EQ(copy.discs().outline(), board.discs().outline());
        ASSERT_EQ(copy.value(), board.value());
    }
}

TEST(FlippingBoard, ALongSetUpIsExactLimitedAndCanBeStopped) {
    Random random(5);
    Board board = start({{"size", "300x200"}});
    std::vector<Rectangle> flips;
    std::string text;
    while (flips.size() < 20'000) {
        board = board.flipped(flips.emplace_back(randomRectangle(board, random)));
        text += (text.empty() ? "" : ",") + flips.back().text();
    }
    const Board copy = start({{"size", "300x200"}, {"flipped", text}});
    EXPECT_TRUE(copy.discs().outline() == board.discs().outline());
    EXPECT_EQ(copy.value(), board.value());

    const std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(Discs(flips, {1, 1}, RunContext(1, stop.get_token())), Cancelled);

    for (std::size_t count = flips.size(); count <= kMostSetUpFlips; ++count) text += ",1 1 1 1";
    EXPECT_THAT(refusal([&] { start({{"size", "300x200"}, {"flipped", text}}); }),
                HasSubstr("limit is 10^6"));
}

std::uint8_t shadeOf(const PlainBoard& plain, const Rectangle& block) {
    std::uint8_t shade = plain.isWhite(block.upperRight()) ? Tiles::kWhite : 0;
    block.forEachDisc([&](Disc disc) {
        if (plain.isWhite(disc) != plain.isWhite(block.upperRight())) shade |= Tiles::kMixed;
    });
    return shade;
}

TEST(FlippingBoard, EveryDiscIsRightThroughALongBranchingGame) {
    constexpr std::uint32_t kSide = 150;
    Random random(459);
    const auto upTo = [&](std::uint32_t most) { return static_cast<std::uint32_t>(1 + random() % most); };
    std::vector<std::pair<Discs, std::vector<bool>>> kept = {
        {Discs({}, {1, 1}, RunContext()), std::vector<bool>(kSide * kSide)}};
    for (int flips = 1; flips <= 8000; ++flips) {
        auto next = kept[kept.size() - upTo(std::min<std::size_t>(2, kept.size()))];
        const Disc corner = {upTo(kSide), upTo(kSide)};
        const Rectangle flip = {corner.x, corner.y, upTo(corner.x), upTo(corner.y)};
        next.first = next.first.flipped(flip);
        for (std::uint32_t disc = 0; disc < kSide * kSide; ++disc) {
            const Disc place = {disc % kSide + 1, disc / kSide + 1};
            if (flip.contains(place)) next.second[disc].flip();
            if (disc % 401 == flips % 401U) {
                ASSERT_EQ(next.first.isWhite(place), next.second[disc]) << flips;
            }
        }
        kept.push_back(std::move(next));
    }
}

TEST(FlippingBoard, TilesMatchTheDiscs) {
    Random random(4);
    Board board = start({{"size", "61x47"}});
    PlainBoard plain = plainStart(board);
    for (int flips = 0; flips < 400; ++flips) {
        const Rectangle region = randomRectangle(board, random);
        const std::uint32_t step = 1 + flips % 5;
        std::vector<std::uint8_t> expected;
        for (std::uint32_t y = region.lowerLeft().y; y <= region.y; y += step)
            for (std::uint32_t x = region.lowerLeft().x; x <= region.x; x += step) {
                const Disc last{std::min(x + step - 1, region.x), std::min(y + step - 1, region.y)};
                expected.push_back(shadeOf(plain, Rectangle::spanning({x, y}, last)));
            }
        ASSERT_EQ(tile(board.discs().outline(), region, step).shades, expected);
        ASSERT_EQ(board.discs().isWhite(region.upperRight()), plain.isWhite(region.upperRight()));
        board = board.flipped(region);
        plain.flip(region);
    }
}

TEST(FlippingSurvey, CountsThePublishedFirstMoves) {
    for (const auto& [size, moves] : std::map<std::string, std::uint64_t>{
             {"1", 1}, {"2", 0}, {"5", 8}, {"5x3", 4}, {"3x5", 24}, {"100", 31395}}) {
        const Board board = start({{"size", size}});
        EXPECT_EQ(surveyWinningMoves(board, board.whole(), kContext).total, moves) << size;
    }
}

TEST(FlippingSurvey, CountsEachCornerOfARegionAsTryingEveryMoveDoes) {
    Random random(5);
    for (const auto& rules : kRulePairs) {
        Board board = start("150x12", rules);
        PlainBoard plain = plainStart(board);
        for (int flips = 0; flips < 5; ++flips) {
            const Rectangle region = randomRectangle(board, random);
            const Survey survey = surveyWinningMoves(board, region, kContext);
            std::map<Disc, std::uint32_t> expected;
            std::uint64_t total = 0;
            for (const Rectangle& move : plain.legalMoves())
                if (region.contains(move.upperRight()) && board.value(move) == board.value())
                    ++expected[move.upperRight()], ++total;
            EXPECT_EQ(survey.total, total);
            for (const auto& [corner, count] : expected) ASSERT_EQ(survey.at(corner), count);
            board = board.flipped(region);
            plain.flip(region);
        }
    }
}

/// Whether the perfect computer, moving first, makes the last move.
bool computerWins(PositionPtr position, bool perfectOpponent, Random& random) {
    bool computerToMove = true;
    for (; !position->finished(); computerToMove = !computerToMove) {
        const bool perfect = (computerToMove || perfectOpponent) && position->winning();
        position = position->after(
            perfect ? position->winningMove(kContext) : position->randomMove(random, kContext), kContext);
    }
    return !computerToMove;
}

TEST(FlippingStrategy, WinsEveryWonPositionAndLosesTheRestToPerfectPlay) {
    Random random(6);
    for (const auto& rules : kRulePairs) {
        for (const std::string size : {"5", "8x13", "20x7", "17"}) {
            Board board = start(size, rules);
            for (int game = 0; game < 12; ++game) {
                const auto position = std::make_shared<Board>(board);
                EXPECT_EQ(computerWins(position, true, random), board.winning());
                EXPECT_TRUE(!board.winning() || computerWins(position, false, random));
                board = board.flipped(randomRectangle(board, random));
            }
        }
    }
}

TEST(FlippingStrategy, PlaysTheLargestBoard) {
    Random random(7);
    const Board first = start({{"size", "1e6"}});
    PositionPtr position = std::make_shared<Board>(first);
    for (int round = 0; round < 100; ++round) {
        ASSERT_TRUE(position->winning());
        position = position->after(position->winningMove(kContext), kContext);
        ASSERT_FALSE(position->winning());
        position = position->after(position->randomMove(random, kContext), kContext);
    }

    const Board lone = first.flipped(first.whole()).flipped({765432, 234567, 1, 1});
    EXPECT_EQ(lone.winningMove(kContext), "765432 234567 1 1");
    EXPECT_EQ(pickRandomMove(lone, random, kContext).upperRight(), (Disc{765432, 234567}));
    const Board three = lone.flipped({17, 999999, 1, 1}).flipped({999999, 400, 1, 1});
    EXPECT_FALSE(three.after(three.winningMove(kContext), kContext)->winning());
}

TEST(FlippingBoard, ALargeBoardTakesItsLimitOfMoves) {
    PositionPtr position = startPosition({{"size", "1001x10"}}, kContext);
    const auto move = [](std::uint32_t index) {
        return Rectangle{1 + index % 1001, 1 + index / 1001, 1, 1}.text();
    };
    for (std::uint32_t index = 0; index < kMostMovesOnLargeBoard; ++index)
        position = position->after(move(index), kContext);
    EXPECT_THAT(refusal([&] { position->after(move(kMostMovesOnLargeBoard), kContext); }),
                HasSubstr("limited to 10^4 moves"));
}

}  // namespace
}  // namespace fliphop::flipping
