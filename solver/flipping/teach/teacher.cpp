#include "solver/flipping/teach/teacher.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <limits>
#include <numeric>

#include "solver/flipping/play/strategy.h"
#include "solver/flipping/play/survey.h"
#include "solver/flipping/teach/topics.h"
#include "solver/teach/match_teacher.h"

namespace fliphop::flipping {
namespace {

bool isStripValue(const Topic& topic) {
    return topic.kind == "column" || topic.kind == "row";
}
bool isRun(const Topic& topic) {
    return topic.kind == "columns" || topic.kind == "rows";
}
bool isRectangle(const Topic& topic) {
    return topic.kind == "disc" || topic.kind == "flip";
}

class BoardTeacher : public MatchTeacher {
public:
    BoardTeacher(const std::shared_ptr<const Board>& board, bool values)
        : MatchTeacher(board), m_board(*board), m_values(values) {}

    Explanation explain(const Topic& topic, const RunContext& context) const override {
        if (isStripValue(topic)) return explainStripValue(lineOf(topic), runOf(topic).first);
        if (isRun(topic)) return explainRun(lineOf(topic), runOf(topic).first, runOf(topic).second);
        if (topic.kind == "xor") return explainXor(nimbersOf(topic));
        if (topic.kind == "product") return explainProduct(nimbersOf(topic)[0], nimbersOf(topic)[1]);
        if (topic.kind == "disc") return explainDisc(m_board, rectangleOf(topic, m_board).upperRight());
        if (topic.kind == "flip") return explainFlip(m_board, rectangleOf(topic, m_board));
        if (topic.kind == "moves") {
            topic.allowNumbers(2);
            if (topic.numbers.empty()) return explainMoves(m_board, 0, kGalleryPage, context);
            return explainMoves(m_board, topic.number(0, 0, std::numeric_limits<std::int64_t>::max()),
                                topic.number(1, 1, kMostGalleryMoves), context);
        }
        if (topic.kind != "value" && topic.kind != "winner") refuseTopic(topic);
        topic.allowNumbers(0);
        return topic.kind == "value" ? explainValue(m_board, context) : explainWinner(m_board, context);
    }

private:
    Line lineOf(const Topic& topic) const { return {m_board, topic.kind.starts_with("column")}; }

    /// The last disc and the length.
    std::pair<std::uint32_t, std::uint32_t> runOf(const Topic& topic) const {
        topic.allowNumbers(isRun(topic) ? 2 : 1);
        const std::int64_t disc = topic.number(0, 1, lineOf(topic).strip.size());
        return {disc, isRun(topic) ? topic.number(1, 1, disc) : 1};
    }

    /// The two numbers whose nim product a topic is.
    std::pair<Nimber, Nimber> factorsOf(const Topic& topic) const {
        if (!isRectangle(topic)) return {nimbersOf(topic)[0], nimbersOf(topic)[1]};
        const Rectangle discs = rectangleOf(topic, m_board);
        const Strips& strips = m_board.rules().strips;
        return {strips.across.run(discs.x, discs.width), strips.up.run(discs.y, discs.height)};
    }

    Nimber valueOf(const Topic& topic) const {
        if (isStripValue(topic) || isRun(topic))
            return lineOf(topic).strip.run(runOf(topic).first, runOf(topic).second);
        if (isRectangle(topic) || topic.kind == "product")
            return nimProduct(factorsOf(topic).first, factorsOf(topic).second);
        if (topic.kind == "xor") {
            const std::vector<Nimber> values = nimbersOf(topic);
            return std::accumulate(values.begin(), values.end(), Nimber{0}, std::bit_xor<>());
        }
        if (topic.kind != "value") refuseTopic(topic);
        topic.allowNumbers(0);
        return m_board.value();
    }

    Message wordMove(const Position& /*from*/, std::string_view move) const override {
        const Rectangle discs = Rectangle::parse(move);
        if (m_board.whole().height > 1) return Message("flipping %1", discs.words());
        return discs.width == 1 ? Message("flipping disc %1", discs.x)
                                : Message("flipping discs %1 to %2", discs.lowerLeft().x, discs.x);
    }
    Mark markOf(const std::string& move) const override { return topicOf("hint", Rectangle::parse(move)); }

    Message otherMoves(const std::string& move, const RunContext& context) const override {
        if (m_board.large())
            return Message("Any other move that flips discs worth %1 wins too.", m_board.value());
        const Survey survey = surveyWinningMoves(m_board, m_board.whole(), context);
        if (survey.total == 1) return Message("No other move wins.");
        if (survey.total > kMostExplainedRows)
            return Message::counted("%1 other move wins too.",
                                    "%1 other moves win too: all that flip discs worth %2.", survey.total - 1,
                                    m_board.value());
        Message list;
        for (const Rectangle& other : survey.moves)
            if (other.text() != move)
                list = list.empty() ? other.words() : Message("%1; %2", list, other.words());
        return Message("These win too: %1.", list);
    }

    Message reason(const Position& position) const override {
        const auto& board = static_cast<const Board&>(position);
        if (board.finished()) return Message("No move is left after that.");
        if (!m_values) return {};
        if (board.winning())
            return Message("The position is worth %1, so some move leaves 0.", board.value());
        return &board == &m_board ? Message(
                                        "This position is worth 0. Every move leaves something else, and the "
                                        "reply brings it back to 0.")
                                  : Message("That leaves a position worth 0.");
    }

    Hint given(const Topic& question, const RunContext& /*context*/) const override {
        question.allowNumbers(0);
        if (!m_values || question.kind == "win") return {allowedSides(m_board)};
        return {Message("%1 %2", allowedSides(m_board), neededProducts(m_board)), {{"strips"}}};
    }

    std::vector<Hint> leadTo(const std::string& move, const RunContext& /*context*/) const override {
        if (!m_values) return leadPlainlyTo(move);
        const Marks values = {{"strips"}, {"values"}};
        const Hint idea = {Message("A move wins if it leaves a position worth 0. Start by XORing the values "
                                   "of the white discs."),
                           values};
        if (move.empty())
            return {idea,
                    {Message("The white discs XOR to 0 already, and every move changes that."), values}};
        const Disc corner = Rectangle::parse(move).upperRight();
        return {idea,
                {Message("The position is worth %1. Some move from the framed disc, (%2, %3), flips discs "
                         "worth %1 too.",
                         m_board.value(), corner.x, corner.y),
                 joined(values, {{"corner", {corner.x, corner.y}}})}};
    }

    static std::vector<Hint> leadPlainlyTo(const std::string& move) {
        const Hint idea = {
            Message("Take each move in turn, and look for the other player's best reply to it.")};
        if (move.empty()) return {idea};
        const Disc corner = Rectangle::parse(move).upperRight();
        return {
            idea,
            {Message("Try the moves that start from the framed disc."), {{"corner", {corner.x, corner.y}}}}};
    }

    Topic whyOf(const Topic& /*question*/) const override { return m_values ? Topic{"winner"} : Topic(); }

    Exercise askOwn(const Topic& question, const RunContext& context) const override {
        Exercise exercise = {.prompt = {},
                             .marks = {{"strips"}},
                             .answer = std::to_string(valueOf(question)),
                             .why = question};
        const Explanation explanation = explain(question, context);
        exercise.solution = Message("%1.", explanation.title);
        exercise.solutionMarks = explanation.marks;
        if (isStripValue(question)) {
            const std::int64_t disc = question.numbers[0];
            const bool across = lineOf(question).across;
            exercise.prompt =
                across ? Message("What is column %1 worth?", disc) : Message("What is row %1 worth?", disc);
            exercise.given = allowedSides(m_board);
            exercise.marks.push_back({across ? "hide-columns" : "hide-rows", {disc}});
        } else if (isRun(question)) {
            const auto [disc, length] = runOf(question);
            exercise.prompt =
                lineOf(question).across
                    ? Message("What are columns %1 to %2 worth together?", disc - length + 1, disc)
                    : Message("What are rows %1 to %2 worth together?", disc - length + 1, disc);
            exercise.marks.push_back(question);
        } else if (isRectangle(question)) {
            exercise.prompt = question.kind == "disc"
                                  ? Message("What is the framed disc worth?")
                                  : Message("What are all the framed discs worth together?");
            exercise.marks.push_back(topicOf("frame", rectangleOf(question, m_board)));
        } else if (question.kind == "value") {
            exercise.prompt = Message("What is this position worth?");
            exercise.given = neededProducts(m_board);
        } else {
            exercise.prompt =
                Message("What is %1?",
                        fmt::to_string(fmt::join(question.numbers, question.kind == "xor" ? " ⊕ " : " ⊗ ")));
        }
        return exercise;
    }

    Marks runsFrom(const Topic& question) const {
        const Line line = lineOf(question);
        Marks marks;
        for (const std::uint32_t length : listedRuns(line.strip, runOf(question).first))
            marks.push_back(line.leaving(runOf(question).first, length));
        return marks;
    }

    std::vector<Hint> ownHints(const Topic& question, const RunContext& /*context*/) const override {
        if (isStripValue(question))
            return {{Message("Let that disc be the only white one. Try each run that ends there, and write "
                             "down what the white discs that it leaves are worth, or 0 if it leaves none. "
                             "Then take the least number that is missing.")},
                    {Message("Each bar is a run, with what it leaves. Count up from 0 to the first number "
                             "that no bar has."),
                     runsFrom(question)}};
        if (question.kind == "value")
            return {
                {Message("XOR the values of the white discs. Two equal values cancel.")},
                {Message("Each disc now shows its value: the nim product (⊗) of its column's and its row's."),
                 {{"values"}}}};
        if (isRun(question) || question.kind == "xor")
            return {{Message("Write each number as a sum of different powers of two: 1, 2, 4, 8 and so on.")},
                    {Message("Cross out equal powers in pairs, and add what is left.")}};
        const auto [a, b] = factorsOf(question);
        const Hint rules = {
            Message("Find %1 ⊗ %2. Multiplying by 1 changes nothing, 2 ⊗ 2 = 3, 2 ⊗ 4 = 8 and 4 ⊗ 4 = 6. "
                    "Split other numbers into powers of two, and XOR the products.",
                    a, b)};
        if (!isRectangle(question)) return {rules};
        return {
            {Message(
                "XOR the values of its columns, and those of its rows. Take the nim product of the two.")},
            rules};
    }

    Verdict refute(const Topic& question, const Integer& wrong, const RunContext& context) const override {
        const Nimber right = valueOf(question);
        if (wrong > std::numeric_limits<Nimber>::max())
            return {.remark = Message("No value here is nearly that large.")};
        const auto given = static_cast<Nimber>(toUnsigned(wrong));
        if (isStripValue(question)) return refuteMex(question, given);
        if (isRectangle(question) || question.kind == "product") {
            const auto [a, b] = factorsOf(question);
            if (a == 0) return {.remark = Message("One of the two factors is 0.")};
            return {.remark = Message("%1 is %2 ⊗ %3. No number comes twice in a row of the table, so it "
                                      "cannot be %2 ⊗ %4 too.",
                                      given, a, nimQuotient(given, a), b)};
        }
        if (question.kind == "value" && given < right) {
            const Rectangle move = findMoveTo(given, m_board, context);
            return {.remark = Message("You can leave a position worth %2, by %1. Every move changes the "
                                      "value, so it is not %2 now.",
                                      wordMove(m_board, move.text()), given),
                    .refutation = {move.text()},
                    .marks = {{"values"}}};
        }
        const Nimber place = std::bit_floor(given ^ right);
        Marks marks;
        if (question.kind == "value") marks.push_back({"values"});
        return {.remark = (right & place) != 0
                              ? Message("Split the values into powers of two, and cross out equal pairs. The "
                                        "power %1 is left over, but it is not part of your %2.",
                                        place, given)
                              : Message("Split the values into powers of two, and cross out equal pairs. The "
                                        "power %1 is not left over, but it is part of your %2.",
                                        place, given),
                .marks = marks};
    }

    Verdict refuteMex(const Topic& question, Nimber given) const {
        const Line line = lineOf(question);
        const std::uint32_t disc = runOf(question).first;
        for (const std::uint32_t length : lengthsEndingAt(line.strip, disc))
            if (line.strip.run(disc - 1, length - 1) == given)
                return {.remark = Message("The run of length %1 leaves discs worth %2, so %2 is not missing.",
                                          length, given),
                        .marks = {line.leaving(disc, length)}};
        return {.remark = Message(
                    "The bars show what each run leaves. A number less than %1 is missing from them.", given),
                .marks = runsFrom(question)};
    }

    const Board& m_board;  ///< MatchTeacher keeps it alive.
    bool m_values;
};

}  // namespace

TeacherPtr teacherOf(const std::shared_ptr<const Board>& board, bool values) {
    return std::make_shared<BoardTeacher>(board, values);
}

}  // namespace fliphop::flipping
