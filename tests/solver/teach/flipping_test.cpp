#include <gmock/gmock.h>

#include <map>
#include <numeric>

#include "solver/catalog.h"
#include "solver/flipping/teach/teacher.h"
#include "solver/flipping/teach/topics.h"
#include "solver/teach/lesson.h"
#include "solver/teach/practice.h"
#include "tests/reference/flipping_play.h"
#include "tests/solver/teach/crawl.h"

namespace fliphop::flipping {
namespace {

using Outcome = Verdict::Outcome;
using testing::HasSubstr;

const RunContext kContext(1);

std::uint32_t mex(const std::set<std::uint32_t>& numbers) {
    std::uint32_t least = 0;
    while (numbers.contains(least)) ++least;
    return least;
}

/// Conway's definition: the least number that is no a'b + ab' + a'b'.
std::uint32_t plainProduct(std::uint32_t a, std::uint32_t b) {
    static std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> known;
    if (const auto found = known.find({a, b}); found != known.end()) return found->second;
    std::set<std::uint32_t> options;
    for (std::uint32_t lowA = 0; lowA < a; ++lowA)
        for (std::uint32_t lowB = 0; lowB < b; ++lowB)
            options.insert(plainProduct(lowA, b) ^ plainProduct(a, lowB) ^ plainProduct(lowA, lowB));
    return known[{a, b}] = mex(options);
}

/// Each lone disc's value from trying all its moves in two dimensions, with no strip and no product.
class Searched {
public:
    Searched(BoardSize size, const Rule& widths, const Rule& heights)
        : m_widths(widths.lengthsUpTo(size.columns)), m_heights(heights.lengthsUpTo(size.rows)) {
        Rectangle{size.columns, size.rows, size.columns, size.rows}.forEachDisc([&](Disc disc) {
            std::set<std::uint32_t> left;
            m_values[disc] = 0;
            for (const Rectangle& move : movesAt(disc)) left.insert(worth(move));
            m_values[disc] = mex(left);
        });
    }
    explicit Searched(const Board& board)
        : Searched(board.rules().size, board.rules().widths, board.rules().heights) {}

    std::vector<Rectangle> movesAt(Disc disc) const {
        std::vector<Rectangle> moves;
        for (const std::uint32_t width : m_widths)
            for (const std::uint32_t height : m_heights)
                if (width <= disc.x && height <= disc.y) moves.push_back({disc.x, disc.y, width, height});
        return moves;
    }

    std::uint32_t worth(const Rectangle& discs) const {
        std::uint32_t sum = 0;
        discs.forEachDisc([&](Disc disc) { sum ^= m_values.at(disc); });
        return sum;
    }

    std::uint32_t value(const Board& board) const {
        std::uint32_t sum = 0;
        for (const auto& entry : m_values) sum ^= board.discs().isWhite(entry.first) ? entry.second : 0;
        return sum;
    }

    std::vector<Rectangle> moves(const Board& board) const {
        std::vector<Rectangle> all;
        for (const auto& entry : m_values)
            if (board.discs().isWhite(entry.first))
                std::ranges::copy(movesAt(entry.first), std::back_inserter(all));
        std::ranges::sort(all);
        return all;
    }

private:
    Lengths m_widths;
    Lengths m_heights;
    std::map<Disc, std::uint32_t> m_values;
};

Truth truthOf(const Board& board) {
    const Rules& rules = board.rules();
    return [&board, searched = Searched(board),
            across = Searched({rules.size.columns, 1}, rules.widths, Rule::parse("1")),
            up = Searched({rules.size.rows, 1}, rules.heights, Rule::parse("1"))](
               const Topic& topic) -> std::optional<std::int64_t> {
        const auto at = [&](std::size_t index) -> std::uint32_t {
            return index < topic.numbers.size() ? topic.numbers[index] : 1;
        };
        if (topic.kind == "value") return searched.value(board);
        if (topic.kind == "product") return plainProduct(at(0), at(1));
        if (topic.kind == "xor")
            return std::accumulate(topic.numbers.begin(), topic.numbers.end(), std::int64_t{0},
                                   std::bit_xor<>());
        if (topic.kind == "disc" || topic.kind == "flip") return searched.worth({at(0), at(1), at(2), at(3)});
        if (topic.kind.starts_with("column")) return across.worth({at(0), 1, at(1), 1});
        if (topic.kind.starts_with("row")) return up.worth({at(0), 1, at(1), 1});
        return std::nullopt;
    };
}

std::shared_ptr<const Board> randomBoard(Random& random, std::int64_t mostSide) {
    constexpr std::array kRules = {"squares", "triangular", "all", "1,2", "2,3", "primes"};
    Board board = startBoard({{"size", std::to_string(pick(random, 1, mostSide)) + 'x' +
                                           std::to_string(pick(random, 1, mostSide))},
                              {"widths", kRules[pick(random, 0, 5)]},
                              {"heights", kRules[pick(random, 0, 5)]}},
                             kContext);
    for (std::int64_t moves = pick(random, 0, 12); moves > 0 && !board.finished(); --moves)
        board = board.flipped(Rectangle::parse(board.randomMove(random, kContext)));
    return std::make_shared<Board>(board);
}

TEST(FlippingTeacher, AcceptsEveryWinningMoveAndRefutesEveryOtherAsExhaustiveSearchDoes) {
    Random random(459);
    for (int round = 0; round < 150; ++round) {
        const auto board = randomBoard(random, 4);
        if (board->finished()) continue;
        PlainBoard plain(board->rules().size, board->rules().widths, board->rules().heights);
        board->whole().forEachDisc([&](Disc disc) {
            if (!board->discs().isWhite(disc)) plain.flip(Rectangle::spanning(disc, disc));
        });
        const TeacherPtr teacher = teacherOf(board, round % 2 == 0);
        const std::uint32_t value = plain.value();
        const auto valueAfter = [&plain](const std::vector<std::string>& line) {
            for (const std::string& move : line) {
                EXPECT_THAT(plain.legalMoves(), testing::Contains(Rectangle::parse(move)));
                plain.flip(Rectangle::parse(move));
            }
            const std::uint32_t left = plain.value();
            for (const std::string& move : line) plain.flip(Rectangle::parse(move));
            return left;
        };
        for (const Rectangle& move : plain.legalMoves()) {
            const Verdict verdict = teacher->judge({"move"}, move.text(), kContext);
            ASSERT_EQ(verdict.outcome == Outcome::Right, plain.valueAfter(move) == 0);
            ASSERT_TRUE(verdict.outcome == Outcome::Right ||
                        valueAfter({move.text(), verdict.refutation.at(0)}) == 0);
        }
        ASSERT_EQ(teacher->judge({"move"}, kNoMove, kContext).outcome == Outcome::Right, value == 0);
        ASSERT_EQ(teacher->judge({"winner"}, value != 0 ? kMoverWins : kMoverLoses, kContext).outcome,
                  Outcome::Right);
        const Verdict wrong = teacher->judge({"winner"}, value == 0 ? kMoverWins : kMoverLoses, kContext);
        ASSERT_EQ(wrong.refutation.size(), value == 0 ? 2 : 1);
        ASSERT_EQ(valueAfter(wrong.refutation), 0);
        for (std::uint32_t guess = 0; guess < value + 3; ++guess) {
            const Verdict verdict = teacher->judge({"value"}, std::to_string(guess), kContext);
            ASSERT_EQ(verdict.outcome == Outcome::Right, guess == value);
            ASSERT_TRUE(guess >= value || valueAfter(verdict.refutation) == guess);
        }
    }
}

TEST(FlippingTeacher, EveryNumberOfEveryExplanationIsWhatASearchFinds) {
    Random random(391);
    int checked = 0;
    for (int round = 0; round < 60; ++round) {
        const auto board = randomBoard(random, round < 50 ? 9 : 20);
        SCOPED_TRACE(toLine({"flipping", board->setup()}));
        const Disc last = board->whole().upperRight();
        checked += crawl(
            *teacherOf(board),
            {{"value"}, {"winner"}, {"disc", {last.x, last.y}}, {"column", {last.x}}, {"row", {last.y}}},
            truthOf(*board), 80);
    }
    EXPECT_GT(checked, 10'000);
}

TEST(FlippingTeacher, WorksOutEveryNimProductDownToTheRules) {
    const Board board = startBoard({{"size", "1"}}, kContext);
    const TeacherPtr teacher = teacherOf(std::make_shared<Board>(board));
    std::vector<Topic> products;
    for (std::int64_t a = 0; a <= 33; ++a)
        for (std::int64_t b = 0; b <= 33; ++b) products.push_back({"product", {a, b}});
    EXPECT_GT(crawl(*teacher, products, truthOf(board), products.size()), products.size());
    for (const Nimber large : {256U, 65536U, 0x80000000U, 0xFFFFFFFFU})
        EXPECT_THAT(explainProduct(large, large).title.english(),
                    testing::EndsWith(std::to_string(nimProduct(large, large))));
}

TEST(FlippingTeacher, TheGalleryHasEachWinningMoveOnceAndTheTallyOfALostPositionEachMove) {
    Random random(61108);
    for (int round = 0; round < 80; ++round) {
        const auto board = randomBoard(random, 8);
        const Searched searched(*board);
        std::vector<Rectangle> moves = searched.moves(*board);
        if (!board->winning()) {
            const std::string count = ' ' + std::to_string(moves.size()) + " move";
            EXPECT_TRUE(moves.empty() ||
                        explainWinner(*board, kContext).blocks.at(2).text.english().find(count) !=
                            std::string::npos);
            continue;
        }
        std::erase_if(moves,
                      [&](const Rectangle& move) { return searched.worth(move) != searched.value(*board); });
        Marks expected;
        Marks shown;
        for (const Rectangle& move : moves) expected.push_back(topicOf("gallery", move));
        for (std::size_t skipped = 0; skipped < moves.size(); skipped += 5)
            shown = joined(shown, explainMoves(*board, skipped, 5, kContext).marks);
        ASSERT_TRUE(shown == expected);
    }
}

TEST(FlippingTeacher, ExplainsTheLargestBoard) {
    const auto board = std::make_shared<const Board>(startBoard({{"size", "1e6"}}, RunContext()));
    const TeacherPtr teacher = teacherOf(board);
    const Marks gallery = teacher->explain({"moves"}, kContext).marks;
    ASSERT_EQ(gallery.size(), kGalleryPage);
    const auto after = std::make_shared<const Board>(board->flipped(rectangleOf(gallery.back(), *board)));
    EXPECT_FALSE(after->winning());
    EXPECT_THAT(teacherOf(after)->explain({"value"}, kContext).title.english(), HasSubstr("worth 0"));
    EXPECT_THAT(teacherOf(after)->explain({"winner"}, kContext).title.english(), HasSubstr("loses"));
    const Explanation column = teacher->explain({"column", {1'000'000}}, kContext);
    for (std::size_t left = 0;
         left < std::min<std::size_t>(board->rules().strips.across.value(1'000'000), kMostExplainedRows);
         ++left)
        EXPECT_EQ(column.marks[left + 2].numbers[2], left);
}

TEST(FlippingPractice, AnswersAreWhatASearchFindsAndLevel3LeavesAGuessLittleChance) {
    for (int level = 1; level <= kPracticeLevels; ++level) {
        std::map<std::string, int> answers;
        constexpr int kExercises = 450;
        for (int index = 0; index < kExercises; ++index) {
            const Chapter chapter = makeExercise(findGame("flipping"), level, 7, index, kContext);
            SCOPED_TRACE(toLine(chapter));
            const Board board = startBoard(chapter.setup, kContext);
            const Searched searched(board);
            const Exercise exercise = lessonOf(chapter, kContext).exercise.value();
            const std::uint32_t value = searched.value(board);
            if (exercise.form == Exercise::Form::Move) {
                const std::vector<Rectangle> moves = searched.moves(board);
                ASSERT_THAT(moves, testing::Contains(Rectangle::parse(exercise.answer)));
                ASSERT_EQ(searched.worth(Rectangle::parse(exercise.answer)), value);
                const auto winning = std::ranges::count_if(
                    moves, [&](const Rectangle& move) { return searched.worth(move) == value; });
                ASSERT_LE(winning * (level == 3 ? 25 : 3), moves.size());
            } else if (exercise.form == Exercise::Form::Winner) {
                ASSERT_LT(level, 3);
                ASSERT_EQ(exercise.answer, value != 0 ? kMoverWins : kMoverLoses);
            } else {
                ASSERT_EQ(exercise.answer, std::to_string(truthOf(board)(chapter.question).value()));
            }
            ++answers[exercise.answer];
        }
        // Nor does it pay to give the same answer every time.
        for (const auto& answer : answers)
            EXPECT_LE(answer.second, level == 3 ? kExercises / 25 : kExercises / 3) << answer.first;
    }
}

}  // namespace
}  // namespace fliphop::flipping
