#include "solver/koopa/teacher.h"

#include <algorithm>

#include "solver/core/errors.h"
#include "solver/teach/practice.h"

namespace fliphop::koopa {
namespace {

class RunTeacher : public Teacher {
public:
    explicit RunTeacher(std::shared_ptr<const Run> run) : m_run(std::move(run)) {}

    Explanation explain(const Topic& topic, const RunContext& /*context*/) const override {
        const std::int64_t bounce = bounceOf(topic);
        if (topic.kind == "reach") return explainReach(bounce);
        return topic.kind == "leg" ? explainLeg(bounce) : explainDistance(bounce);
    }

    Exercise ask(const Topic& question, const RunContext& context) const override {
        const std::int64_t bounce = bounceOf(question);
        const Explanation explanation = explain(question, context);
        Exercise exercise = {.prompt = Message("How far does the shell slide until the last brick breaks?"),
                             .answer = std::to_string(valueOf(question)),
                             .solution = Message("%1.", explanation.title),
                             .solutionMarks = explanation.marks,
                             .why = question};
        if (question.kind == "reach") {
            exercise.prompt =
                Message("Number the bricks in the order in which they break. What is the reach of number %1?",
                        bounce);
        } else if (question.kind == "leg") {
            exercise.prompt = bounce == 1
                                  ? Message("How far does the shell slide before its first bounce?")
                                  : Message("How far does the shell slide between bounce %1 and bounce %2?",
                                            bounce - 1, bounce);
        } else {
            if (bounce != m_run->bounces())
                exercise.prompt = Message("How far has the shell slid when brick number %1 breaks?", bounce);
            if (bounce == 2)
                exercise.solution =
                    Message("It slides %1 to the first brick and %2 to the second, so the distance is %3.",
                            m_run->leg(1).length(), m_run->leg(2).length(), m_run->distanceAt(2));
            if (bounce > 2)
                exercise.solution =
                    Message("The reaches before the last add up to %1, so the distance is 2 × %1 + %2 = %3.",
                            reachesBefore(bounce), reach(bounce), m_run->distanceAt(bounce));
        }
        return exercise;
    }

    std::vector<Hint> hints(const Topic& question, const RunContext& context) const override {
        const std::int64_t bounce = bounceOf(question);
        const Exercise exercise = ask(question, context);
        const Message place =
            question.kind == "reach"
                ? Message("Count the cells between that brick and its end of the row, broken bricks too.")
            : question.kind == "leg"
                ? Message(
                      "Count the steps back to the starting cell, and then the steps on to the next brick.")
                : Message(
                      "Find each brick's reach: the cells between it and its end of the row. Count each "
                      "twice, but the last only once.");
        return {{Message("The bricks break from the two ends in turn: the leftmost, the rightmost, the next "
                         "from the left, and so on.")},
                {place, numbered(bounce)},
                {exercise.solution, exercise.solutionMarks}};
    }

private:
    std::int64_t bounceOf(const Topic& topic) const {
        if (topic.kind != "distance" && topic.kind != "leg" && topic.kind != "reach") refuseTopic(topic);
        topic.allowNumbers(1);
        if (topic.kind != "distance") return topic.number(0, 1, m_run->bounces());
        return topic.numbers.empty() ? m_run->bounces() : topic.number(0, 0, m_run->bounces());
    }

    std::int64_t reach(std::int64_t bounce) const {
        return bounce == 0 ? 0 : std::abs(m_run->leg(bounce).to);
    }
    std::int64_t reachesBefore(std::int64_t bounce) const {
        return (m_run->distanceAt(bounce) - reach(bounce)) / 2;
    }
    Entry reachEntry(std::int64_t bounce) const { return Entry::of(reach(bounce), {"reach", {bounce}}); }

    std::int64_t valueOf(const Topic& topic) const {
        const std::int64_t bounce = bounceOf(topic);
        if (topic.kind == "reach") return reach(bounce);
        return topic.kind == "leg" ? m_run->leg(bounce).length() : m_run->distanceAt(bounce);
    }

    Mark brick(std::int64_t bounce) const { return {"brick", {m_run->leg(bounce).brick, bounce}}; }

    /// The shell comes to the right end across the seam, from the place after the last.
    Mark arrow(std::int64_t bounce) const {
        const std::int64_t start = bounce % 2 == 1 ? 0 : m_run->places();
        return {"reach", {start, start + m_run->leg(bounce).to}};
    }

    Marks numbered(std::int64_t last) const {
        constexpr std::int64_t kMostNumbered = 64;
        Marks marks;
        for (std::int64_t bounce = 1; bounce <= std::min(last, kMostNumbered); ++bounce)
            marks.push_back(brick(bounce));
        return marks;
    }

    Explanation explainReach(std::int64_t bounce) const {
        const std::int64_t cell = m_run->leg(bounce).brick + 1;
        Explanation explanation = {
            .title = Message("Brick number %1 has the reach %2", bounce, reach(bounce)),
            .marks = {brick(bounce), arrow(bounce)},
            .askable = true};
        explanation.say(Message(
            "The shell cannot pass a brick, so bricks break from the left and the right end in turn."));
        explanation.say(bounce % 2 == 1
                            ? Message("This is brick %1 from the left, in cell %2. The shell comes at it "
                                      "from the left, over the cells before it: %2 − 1 = %3.",
                                      (bounce + 1) / 2, cell, reach(bounce))
                            : Message("This is brick %1 from the right, in cell %2 of %3. The shell comes at "
                                      "it round the ring, over the cells after it: %3 − %2 = %4.",
                                      bounce / 2, cell, m_run->level().cells(), reach(bounce)));
        explanation.link(Message("How long is the leg that ends there?"), {"leg", {bounce}});
        return explanation;
    }

    Explanation explainLeg(std::int64_t bounce) const {
        const std::int64_t length = m_run->leg(bounce).length();
        Explanation explanation = {.title = Message("Leg %1 has the length %2", bounce, length),
                                   .marks = {brick(bounce), arrow(bounce)},
                                   .askable = true};
        if (bounce == 1) {
            explanation.say(
                Message("The shell slides from its starting cell up to the leftmost brick. That is the "
                        "brick's reach."));
            explanation.formula({reachEntry(1)});
        } else {
            explanation.say(
                Message("The shell slides from brick %1 back to its starting cell, and on to brick %2 on the "
                        "other side. So the leg is their two reaches added.",
                        bounce - 1, bounce));
            explanation.formula({reachEntry(bounce - 1), Entry::sign("+"), reachEntry(bounce),
                                 Entry::sign("="), Entry::strong(length)});
            explanation.marks = joined({brick(bounce - 1), arrow(bounce - 1)}, explanation.marks);
        }
        explanation.link(Message("How do the legs add up?"), {"distance"});
        return explanation;
    }

    Explanation explainDistance(std::int64_t last) const {
        const std::int64_t distance = m_run->distanceAt(last);
        Explanation explanation = {.title = last == m_run->bounces()
                                                ? Message("The distance is %1", distance)
                                                : Message("At bounce %1 the distance is %2", last, distance),
                                   .marks = numbered(last),
                                   .askable = true};
        if (last == 0) {
            explanation.say(Message("No brick has broken, so no leg has ended."));
            return explanation;
        }
        explanation.say(
            Message("Bricks break from the two ends in turn. A brick's reach is the number of cells between "
                    "it and its end of the row."));
        std::vector<EntryRow> rows = {{Entry::heading(Message("Brick")), Entry::heading(Message("Cell")),
                                       Entry::heading(Message("Reach")), Entry::heading(Message("Leg"))}};
        constexpr auto kMostRows = static_cast<std::int64_t>(kMostExplainedRows);
        for (std::int64_t bounce = 1; bounce <= last; ++bounce) {
            if (bounce == kMostRows - 1 && last > kMostRows) {
                rows.emplace_back(4, Entry::sign("⋮"));
                bounce = last;
            }
            rows.push_back({Entry::of(bounce), Entry::of(m_run->leg(bounce).brick + 1), reachEntry(bounce),
                            Entry::of(m_run->leg(bounce).length(), {"leg", {bounce}})});
            if (last <= kMostRows) explanation.marks.push_back(arrow(bounce));
        }
        explanation.table(std::move(rows));
        explanation.say(
            Message("The shell goes out to each brick and all the way back, so each reach counts twice. From "
                    "the last brick it need not come back. The others' reaches add up to %1.",
                    reachesBefore(last)));
        explanation.formula({Entry::of(2), Entry::sign("×"), Entry::of(reachesBefore(last)), Entry::sign("+"),
                             reachEntry(last), Entry::sign("="), Entry::strong(distance)});
        return explanation;
    }

    Verdict refute(const Topic& question, const Integer& wrong,
                   const RunContext& /*context*/) const override {
        const std::int64_t bounce = bounceOf(question);
        const Message given = shortened(wrong.get_str());
        const Marks marks = numbered(bounce);
        if (question.kind == "reach")
            return {.remark = wrong > reach(bounce) ? Message("Its reach is less than %1. The bricks are now "
                                                              "numbered in the order in which they break.",
                                                              given)
                                                    : Message("Its reach is more than %1. The bricks are now "
                                                              "numbered in the order in which they break.",
                                                              given),
                    .marks = marks};
        if (question.kind == "leg")
            return {.remark = wrong > valueOf(question)
                                  ? Message("Watch the shell: that leg is shorter than %1.", given)
                                  : Message("Watch the shell: that leg is longer than %1.", given),
                    .marks = marks};
        if (wrong > valueOf(question))
            return {.remark = Message("Watch the shell: it gets there in fewer than %1 steps.", given),
                    .marks = marks};

        std::int64_t broken = 0;
        for (std::int64_t standing = bounce; standing - broken > 1;) {
            const std::int64_t middle = (broken + standing) / 2;
            (wrong >= m_run->distanceAt(middle) ? broken : standing) = middle;
        }
        return {.remark =
                    Message("Watch the shell: at the distance %1 it is still on its way to brick number %2.",
                            given, broken + 1),
                .marks = marks};
    }

    std::shared_ptr<const Run> m_run;
};

}  // namespace

TeacherPtr teacherOf(std::shared_ptr<const Run> run) {
    return std::make_shared<RunTeacher>(std::move(run));
}

Chapter exercise(int level, std::uint64_t turn, Random& random, const RunContext& /*context*/) {
    const std::int64_t cells = level == 1   ? pick(random, 5, 7)
                               : level == 2 ? pick(random, 9, 12)
                                            : pick(random, 17, 22);
    const std::int64_t bricks = level == 1   ? pick(random, 2, 3)
                                : level == 2 ? pick(random, 4, 5)
                                             : pick(random, 7, 12);
    std::string row(cells, '0');
    while (std::ranges::count(row, '1') < bricks) row[pick(random, 0, cells - 1)] = '1';
    const bool oneLeg = level < kPracticeLevels && turn % 3 == 1;
    return {.game = {},
            .setup = {{"row", row}},
            .question = oneLeg ? Topic{"leg", {pick(random, 2, bricks)}} : Topic{"distance"}};
}

}  // namespace fliphop::koopa
