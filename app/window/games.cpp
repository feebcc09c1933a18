#include "app/window/games.h"

#include <map>

#include "app/base/text.h"
#include "app/charts/chart_picture.h"
#include "app/charts/charts_page.h"
#include "app/export/explained_picture.h"
#include "app/flipping/drawing.h"
#include "app/flipping/game_page.h"
#include "app/hopping/drawing.h"
#include "app/hopping/game_page.h"
#include "app/koopa/drawing.h"
#include "app/koopa/game_page.h"
#include "app/learn/quiz_page.h"
#include "solver/catalog.h"
#include "solver/study/new_chapter.h"

namespace fliphop {
namespace {

struct PlayFront {
    Page* (*makePage)(Study&);
    Drawing (*draw)(const Chapter&, const Marks&, const RunContext&);
};

template <class GamePage>
Page* make(Study& study) {
    return new GamePage(study);
}

const PlayFront& frontOf(const Chapter& chapter) {
    static const std::map<std::string, PlayFront> games = {
        {"koopa", {make<koopa::GamePage>, koopa::draw}},
        {"flipping", {make<flipping::GamePage>, flipping::draw}},
        {"hopping", {make<hopping::GamePage>, hopping::draw}},
    };
    return games.at(chapter.game);
}

Drawing drawMarked(const Chapter& chapter, const Marks& marks, const RunContext& context) {
    if (!chapter.isChart()) return frontOf(chapter).draw(chapter, marks, context);
    return {pictureOf(loadChart(chapter.request(), {}, context), readChartChoices(chapter.setup))};
}

Chapter asAsked(const Chapter& chapter) {
    return chapter.question.empty() ? chapter : positionAlone(chapter);
}

Handout::Part partOf(const Chapter& written, bool answers, const RunContext& context) {
    const Chapter chapter = asAsked(written);
    const Lesson lesson = lessonOf(chapter, context);
    Handout::Part part = {written, drawMarked(chapter, lesson.marks(), context).picture, lesson.exercise,
                          lesson.explanation};
    if (!lesson.exercise) return part;
    // A chart's caption may hold the answer.
    if (chapter.isChart()) part.picture.parameters.clear();
    if (!answers) return part;
    const Exercise& exercise = *lesson.exercise;
    if (exercise.form != Exercise::Form::Number && !exercise.solutionMarks.empty())
        part.solved = drawMarked(chapter, joined(exercise.marks, exercise.solutionMarks), context).picture;
    if (!exercise.why.empty()) part.reason = teacherOf(chapter, context)->explain(exercise.why, context);
    return part;
}

}  // namespace

Page* makePage(Study& study, const Chapter& chapter) {
    const QuizPage::MakePage plain = [front = frontOf(chapter), game = chapter.game,
                                      chart = chapter.isChart()](Study& shown) {
        return chart ? new ChartsPage(shown, findGame(game)) : front.makePage(shown);
    };
    if (chapter.question.empty()) return plain(study);
    return new QuizPage(study, firstChapter(findGame(chapter.game), chapter.isChart()), plain);
}

Drawing drawChapter(const Chapter& chapter, const RunContext& context) {
    const Chapter shown = asAsked(chapter);
    const Lesson lesson = lessonOf(shown, context.quiet(context.threads()));
    Drawing drawing = drawMarked(shown, lesson.marks(), context);
    if (lesson.exercise)
        drawing.picture.parameters =
            translated(Message("%1 %2", lesson.exercise->given, lesson.exercise->prompt)).simplified();
    if (lesson.explanation) drawing.picture = withExplanation(drawing.picture, *lesson.explanation);
    return drawing;
}

Handout drawHandout(const SavedStudy& study, const QString& title, bool answers, const RunContext& context) {
    Handout handout = {title, {}, answers};
    for (const Chapter& chapter : study.chapters) {
        context.advance(static_cast<double>(handout.parts.size()) / study.chapters.size());
        try {
            handout.parts.push_back(partOf(chapter, answers, context.quiet(context.threads())));
        } catch (const InputError& error) {
            throw InputError(Message("chapter %1: %2", handout.parts.size() + 1, error.message()));
        }
    }
    return handout;
}

QString handoutTitle(const SavedStudy& study) {
    const Chapter& first = study.chapters.front();
    const Message& game = findGame(first.game).title;
    const auto alike = [&](const Chapter& chapter) {
        return chapter.game == first.game && chapter.practice == first.practice;
    };
    if (!std::ranges::all_of(study.chapters, alike)) return QObject::tr("FlipHop study");
    return translated(first.practice != 0 ? Message("%1: exercises at level %2", game, first.practice)
                                          : game);
}

}  // namespace fliphop
