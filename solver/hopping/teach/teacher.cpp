#include "solver/hopping/teach/teacher.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "solver/core/errors.h"
#include "solver/core/integer_parser.h"
#include "solver/hopping/teach/merging.h"
#include "solver/hopping/teach/stars.h"
#include "solver/teach/match_teacher.h"

namespace fliphop::hopping {
namespace {

/// A question starts from the flag if that is in the picture, and a walk also from further away.
constexpr std::int64_t kStonesInAQuestion = 20;
constexpr std::int64_t kStonesInAGame = 30;
constexpr std::int64_t kStonesInAWalk = 256;
constexpr std::size_t kMostCounterDigits = 400;

class LineTeacher : public MatchTeacher {
public:
    LineTeacher(const PositionPtr& start, const PositionPtr& now)
        : MatchTeacher(now),
          m_now(static_cast<const HopPosition&>(*now)),
          m_walk(static_cast<const HopPosition&>(*start), m_now),
          m_stones(m_walk.stones()),
          m_n(m_walk.longestHop()) {}

    Explanation explain(const Topic& topic, const RunContext& context) const override {
        topic.allowNumbers(topic.kind == "walk" ? 2 : topic.kind == "merge" || topic.kind == "end" ? 0 : 1);
        if (topic.kind == "merge") return explainMerging(m_n, context);
        if (topic.kind == "end") return explainEnd();
        if (topic.kind == "stone") return explainStone(stoneOf(topic));
        if (topic.kind == "landing")
            return m_walk.explainLanding(m_stones.offset(m_stones.indexAtOrBelow(m_walk.place(topic, 0))),
                                         context);
        if (topic.kind == "walk")
            return m_walk.explainWalk(
                m_walk.firstStar(topic, kStonesInAWalk, context),
                topic.numbers.size() == 2 ? topic.number(1, 1, StarWalk::kMostHops) : 1);
        if (topic.kind != "winner") refuseTopic(topic);
        const std::vector<std::int64_t> stars = starsOf(topic, context);
        Explanation explanation = m_walk.explainWalk(stars.front(), stars.size());
        explanation.title = m_now.winning() ? Message("The hop %1 wins", hopText(m_now.distanceToLoser()))
                                            : Message("The player to move loses");
        explanation.marks.push_back(lookAt(stars.front()));
        return explanation;
    }

    Verdict judge(const Topic& question, std::string_view answer, const RunContext& context) const override {
        const auto guess = [](std::string_view text) { return parseWritten(text, kMostCounterDigits); };
        if (question.kind == "walk") {
            const std::vector<std::int64_t> stars =
                m_walk.starsFrom(m_walk.firstStar(question, kStonesInAWalk, context));
            const std::size_t placed =
                question.numbers.size() == 2 ? question.number(1, 1, StarWalk::kMostHops) : 1;
            if (placed >= stars.size()) throw InputError(Message("every star of this walk has been placed"));
            return m_walk.judge(stars[placed - 1], guess(answer));
        }
        if (question.kind != "stars") return MatchTeacher::judge(question, answer, context);

        const std::vector<std::int64_t> stars = starsOf(question, context);
        std::size_t placed = 1;
        Verdict verdict = {Verdict::Outcome::Unfinished};
        for (const std::string_view part : answerParts(answer)) {
            if (placed == stars.size()) throw InputError(Message("every star of this walk has been placed"));
            verdict = m_walk.judge(stars[placed - 1], guess(part));
            if (verdict.outcome == Verdict::Outcome::Wrong) break;
            ++placed;
        }
        if (verdict.outcome == Verdict::Outcome::Right && placed < stars.size()) {
            verdict.outcome = Verdict::Outcome::Unfinished;
            verdict.remark = Message("%1 Now place the next star.", verdict.remark);
        }
        verdict.marks = joined(m_walk.marks(stars, placed), verdict.marks);
        return verdict;
    }

private:
    std::vector<std::int64_t> starsOf(const Topic& topic, const RunContext& context) const {
        topic.allowNumbers(1);
        return m_walk.starsFrom(m_walk.firstStar(topic, kStonesInAQuestion, context));
    }

    Mark lookAt(std::int64_t offset) const {
        return {"look", {std::min(offset, m_walk.frog()), std::max(offset, m_walk.frog())}};
    }

    /// A topic counts stones from the one that the game started on.
    std::int64_t stoneOf(const Topic& topic) const {
        topic.allowNumbers(1);
        return topic.number(0, -toSigned(std::min<Integer>(m_stones.origin(), Stones::kSight)),
                            Stones::kSight);
    }
    Message numberOf(std::int64_t index, int base = 10) const {
        return shortened(Integer(m_stones.origin() + index).get_str(base), 24);
    }

    Explanation explainStone(std::int64_t index) const {
        constexpr std::int64_t kListed = 4;
        const std::int64_t offset = m_stones.offset(index);
        Explanation explanation = {
            .title = Message("Stone %1 is at %2", numberOf(index), m_walk.counter(offset)),
            .marks = {{"ring", {offset}}},
            .askable = true};
        explanation.say(
            Message("The gap before stone k is the number of ones in the binary form of k. So its counter "
                    "s(k) counts all the ones in 0 to k."));
        std::vector<EntryRow> rows = {{Entry::heading(Message::plain("k")), Entry::heading(Message("Binary")),
                                       Entry::heading(Message("Ones")),
                                       Entry::heading(Message::plain("s(k)"))}};
        for (std::int64_t each = index - toSigned(std::min<Integer>(m_stones.origin() + index, kListed));
             each <= index; ++each)
            rows.push_back({{numberOf(each)},
                            {numberOf(each, 2)},
                            Entry::of(m_stones.gapBefore(each)),
                            each == index ? Entry{m_walk.counter(offset), {}, Entry::Tone::Strong}
                                          : Entry{m_walk.counter(m_stones.offset(each)), {"stone", {each}}}});
        explanation.table(std::move(rows));
        if (m_stones.gapBefore(index) != 0)
            explanation.marks.push_back({"span", {m_stones.offset(index - 1), offset}});
        return explanation;
    }

    Explanation explainEnd() const {
        Explanation explanation = {Message("The game ends on stone 2^%1 − 2", m_n + 1)};
        explanation.say(
            Message("A gap is too wide once it is more than %1. The first number with %2 ones in binary is "
                    "2^%2 − 1, so the frog stops on the stone before it.",
                    m_n, m_n + 1));
        explanation.say(
            Message("Half of the %1 binary digits of the numbers below 2^%1 are ones. Without the last "
                    "number's, that makes %1 × (2^%2 − 1).",
                    m_n + 1, m_n));
        if (const std::optional<std::int64_t>& flag = m_walk.flag())
            explanation.marks = {{"span", {*flag, *flag + m_n + 1}},
                                 {"look", {*flag - 4 * m_n, *flag + m_n + 1}}};
        else
            explanation.say(Message("That is too far to pan to. For n up to %1, Endgame starts a game there.",
                                    kLongestHopAnywhere));
        explanation.link(Message("Why can the first hop be known without going there?"), {"merge"});
        return explanation;
    }

    Message wordMove(const Position& from, std::string_view move) const override {
        const Integer counter = static_cast<const HopPosition&>(from).counter();
        return Message("hopping from %1 to %2", shortened(counter.get_str(), 24),
                       shortened(Integer(counter + parseHop(move, m_n)).get_str(), 24));
    }
    Mark markOf(const std::string& move) const override {
        return {"hint", {m_walk.frog() + parseHop(move, m_n)}};
    }

    Message otherMoves(const std::string& /*move*/, const RunContext& /*context*/) const override {
        return Message("No other hop wins.");
    }

    Message reason(const Position& position) const override {
        const auto& then = static_cast<const HopPosition&>(position);
        if (then.finished()) return Message("That is the flag, so no hop is left.");
        return then.winning()
                   ? Message()
                   : Message("So landing on %1 wins: it is a star.", shortened(then.counter().get_str(), 24));
    }

    Hint givenStar(std::int64_t star) const {
        return {star == m_walk.flag() ? Message("A hop is 1 to %1 long, and the game ends at the flag.", m_n)
                                      : Message("A hop is 1 to %1 long. Landing on the star at %2 wins.", m_n,
                                                m_walk.counter(star)),
                {{"counters"}, {"star", {star}}, lookAt(star)}};
    }

    Hint given(const Topic& question, const RunContext& context) const override {
        if (question.kind != "win") return givenStar(starsOf(question, context).front());
        Hint rules = {Message("A hop is 1 to %1 long, and the game ends at the flag.", m_n), {{"counters"}}};
        const std::optional<std::int64_t>& flag = m_walk.flag();
        if (flag && m_stones.indexAtOrBelow(*flag) - m_stones.indexAtOrBelow(m_walk.frog()) <= kStonesInAGame)
            rules.marks.push_back(lookAt(*flag));
        return rules;
    }

    Hint idea() const {
        return {
            Message("Walk back from the flag, or from a star. The star before it is the nearest stone that "
                    "is more than %1 behind.",
                    m_n)};
    }

    std::vector<Hint> leadTo(const std::string& /*move*/, const RunContext& context) const override {
        const std::int64_t first = m_walk.frog() + m_now.distanceToLoser();
        if (first == m_walk.flag())
            return {idea(), {Message("The flag is within reach."), {{"star", {first}}}}};
        const std::int64_t known = m_now.distanceToSecondLoser();
        const std::int64_t second = known != 0 ? m_walk.frog() + known : m_walk.starFrom(first + 1, context);
        return {idea(),
                {Message("The stone at %1 is a star. Which is the star before it?", m_walk.counter(second)),
                 {{"star", {second}}, {"show", {second}}}}};
    }

    Exercise askOwn(const Topic& question, const RunContext& context) const override {
        if (question.kind == "stone") {
            const std::int64_t index = stoneOf(question);
            const std::int64_t offset = m_stones.offset(index);
            const Explanation explanation = explainStone(index);
            return {.prompt = Message("At which counter is stone %1?", numberOf(index)),
                    .given = Message("The frog is on stone %1, at the counter %2. The gap before stone k is "
                                     "the number of ones in the binary form of k.",
                                     numberOf(m_stones.indexAtOrBelow(m_walk.frog())),
                                     m_walk.counter(m_walk.frog())),
                    .marks = {{"ring", {offset}},
                              {"hide", {std::min(offset, m_walk.frog() + 1)}},
                              lookAt(offset)},
                    .answer = Integer(m_stones.originCounter() + offset).get_str(),
                    .solution = Message("%1.", explanation.title),
                    .solutionMarks = explanation.marks,
                    .why = question};
        }
        if (question.kind != "stars") refuseTopic(question);
        const std::vector<std::int64_t> stars = starsOf(question, context);
        if (stars.size() == 1)
            throw InputError(Message("the frog is too near the star for any more to be placed"));
        if (stars.back() - m_walk.frog() > m_n)
            throw InputError(Message("a question may ask for up to %1 stars", StarWalk::kMostHops - 1));
        std::vector<std::string> counters;
        for (std::size_t index = 1; index < stars.size(); ++index)
            counters.push_back(Integer(m_stones.originCounter() + stars[index]).get_str());
        const Hint start = givenStar(stars.front());
        const std::string answer = fmt::to_string(fmt::join(counters, ", "));
        return {.form = Exercise::Form::Places,
                .prompt = Message("Walk back to the frog, and place each star in turn."),
                .given = start.text,
                .marks = start.marks,
                .answer = answer,
                .solution = Message("Going back, the stars are at %1.", answer),
                .solutionMarks = m_walk.marks(stars, stars.size()),
                .why = {"winner", question.numbers}};
    }

    std::vector<Hint> ownHints(const Topic& question, const RunContext& context) const override {
        if (question.kind == "stone")
            return {{Message("Start from the frog's counter. For each stone on the way, add the number of "
                             "ones in its k.")},
                    {Message("Stone %1 is %2 in binary.", numberOf(stoneOf(question)),
                             numberOf(stoneOf(question), 2))}};
        const std::int64_t star = starsOf(question, context).front();
        return {idea(),
                {Message("Every stone under the arrow is within a hop of the star. Take the first stone "
                         "before it, and go on likewise."),
                 {{"span", {star - m_n, star}}}}};
    }

    Verdict refute(const Topic& question, const Integer& wrong,
                   const RunContext& /*context*/) const override {
        const Integer offset = wrong - m_stones.originCounter();
        const Message given = shortened(wrong.get_str(), 24);
        if (offset < m_stones.lowestInSight() || offset > m_stones.offset(Stones::kSight))
            return {.remark = Message("%1 is nowhere near.", given)};
        const std::int64_t below = m_stones.indexAtOrBelow(toSigned(offset));
        if (m_stones.offset(below) == offset)
            return {.remark = Message("%1 is the counter of stone %2, not of stone %3.", given,
                                      numberOf(below), numberOf(stoneOf(question))),
                    .marks = {{"ring", {toSigned(offset)}}}};
        return {.remark = Message("There is no stone at %1: that is the water between stones %2 and %3.",
                                  given, numberOf(below), numberOf(below + 1))};
    }

    const HopPosition& m_now;  ///< MatchTeacher keeps it alive.
    StarWalk m_walk;
    const Stones& m_stones;
    std::int32_t m_n;
};

}  // namespace

TeacherPtr teacherOf(const PositionPtr& start, const PositionPtr& now) {
    return std::make_shared<LineTeacher>(start, now);
}

}  // namespace fliphop::hopping
