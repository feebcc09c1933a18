#include "solver/teach/lesson.h"

#include "solver/catalog.h"

namespace fliphop {
namespace {

/// A chart has one question, "point I", for the value of the point that has I others before it.
class ChartTeacher : public Teacher {
public:
    explicit ChartTeacher(Chart chart) : m_chart(std::move(chart)) {
        constexpr int kReadableSteps = 25;
        Wide least = m_chart.points.values.offset(0);
        Wide most = least;
        for (std::size_t point = 0; point < m_chart.points.values.size(); ++point) {
            least = std::min(least, m_chart.points.values.offset(point));
            most = std::max(most, m_chart.points.values.offset(point));
        }
        m_leeway = toInteger((most - least) / kReadableSteps);
    }

    Explanation explain(const Topic& topic, const RunContext& /*context*/) const override {
        refuseTopic(topic);
    }

    Exercise ask(const Topic& question, const RunContext& /*context*/) const override {
        const std::size_t point = pointOf(question);
        const Message x = shortened(m_chart.points.x(point).get_str());
        const std::string y = m_chart.points.values.at(point).get_str();
        return {.prompt = Message("What is the value of %1 where %2 = %3?", m_chart.yName, m_chart.xName, x),
                .given = m_leeway == 0
                             ? Message()
                             : Message("Read it off the chart, to within %1.", shortened(m_leeway.get_str())),
                .answer = y,
                .solution = Message("Where %1 = %2, the value is %3.", m_chart.xName, x, shortened(y))};
    }

    std::vector<Hint> hints(const Topic& question, const RunContext& context) const override {
        return {{Message("Find the place along the bottom axis, go up to the point, and read across.")},
                {ask(question, context).solution}};
    }

private:
    Verdict refute(const Topic& question, const Integer& wrong, const RunContext& context) const override {
        if (abs(wrong - m_chart.points.values.at(pointOf(question))) <= m_leeway)
            return {Verdict::Outcome::Right, ask(question, context).solution};
        return {.remark = wrong < m_chart.points.values.at(pointOf(question))
                              ? Message("The point lies higher than that.")
                              : Message("The point lies lower than that.")};
    }

    std::size_t pointOf(const Topic& question) const {
        if (question.kind != "point") refuseTopic(question);
        question.allowNumbers(1);
        const std::size_t last = m_chart.points.values.size() - 1;
        return question.numbers.empty() ? last : question.number(0, 0, last);
    }

    Chart m_chart;
    Integer m_leeway;  ///< How far out an eye may be.
};

}  // namespace

bool canBeAsked(const Chapter& chapter) {
    return !chapter.isChart() ||
           (findQuery(chapter.request()).shape != Query::Shape::Grid && !chapter.setup.has("y") &&
            !chapter.setup.has("histogram") && !chapter.setup.has("only") && !chapter.setup.has("with"));
}

TeacherPtr teacherOf(const Chapter& chapter, const RunContext& context) {
    if (!canBeAsked(chapter))
        throw InputError(Message("only a chart of one whole sequence can be set as a question"));
    if (chapter.isChart()) return std::make_shared<ChartTeacher>(prepare(chapter.request()).chart(context));
    return findGame(chapter.game).play.teacher(chapter, context);
}

Marks Lesson::marks() const {
    return joined(exercise ? exercise->marks : Marks(), explanation ? explanation->marks : Marks());
}

Lesson lessonOf(const Chapter& chapter, const RunContext& context) {
    Lesson lesson;
    if (chapter.question.empty() && chapter.why.empty()) return lesson;
    const TeacherPtr teacher = teacherOf(chapter, context);
    const RunContext quiet = context.quiet(context.threads());
    if (!chapter.question.empty()) lesson.exercise = teacher->ask(chapter.question, quiet);
    if (!chapter.why.empty()) lesson.explanation = teacher->explain(chapter.why, quiet);
    return lesson;
}

Chapter withoutAnswers(Chapter chapter) {
    for (const char* key : {kAnalysis, "hint"}) chapter.view.erase(key);
    chapter.frame = 0;
    // Beside a question, an explanation is a worked example.
    if (chapter.question.empty() || chapter.why == chapter.question) chapter.why = {};
    return chapter;
}

Chapter positionAlone(const Chapter& chapter) {
    Chapter alone = withoutAnswers(chapter);
    std::vector<Move> line;
    for (const std::size_t move : chapter.lineTo(chapter.current))
        line.push_back({line.size(), chapter.move(move).text});
    alone.current = line.size();
    alone.moves = SharedList(std::move(line));
    return alone;
}

}  // namespace fliphop
