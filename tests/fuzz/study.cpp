#include <utility>

#include "solver/core/integer_parser.h"
#include "solver/flipping/play/board.h"
#include "solver/hopping/hop_position.h"
#include "solver/koopa/setup.h"
#include "solver/study/new_chapter.h"
#include "solver/study/replay.h"
#include "solver/study/study_text.h"
#include "solver/teach/lesson.h"
#include "tests/fuzz/fuzz.h"

namespace fliphop {
namespace {

// Large games are as valid, but too slow to replay by the million.
void replay(const Chapter& game) {
    const RunContext context(1);
    StartPosition start;
    if (game.game == "flipping") {
        flipping::BoardSize::parse(game.setup.text("size"), 200);
        start = flipping::startPosition;
    } else if (game.game == "hopping") {
        game.setup.number("n", 1, 200);
        start = hopping::startPosition;
    } else {
        if (game.setup.has("cells")) game.setup.number("cells", 1, 10'000);
        if (game.setup.has("level")) parseInteger(game.setup.text("level"), 1000);
        const koopa::Run run = koopa::editedRun(koopa::firstLevel(game.setup, context), game);
        return require(std::cmp_less_equal(game.frame, run.lastFrame()));
    }
    const PositionPtr now = Replay().of(game, start, context).after(game.current);
    require(start(now->setup(), context)->winning() == now->winning());
    if (now->winning()) require(!now->after(now->winningMove(context), context)->winning());
}

void teach(const Chapter& game) {
    const RunContext context(1);
    const Lesson lesson = lessonOf(game, context);
    if (lesson.exercise && lesson.exercise->form != Exercise::Form::Game)
        require(teacherOf(game, context)->judge(game.question, lesson.exercise->answer, context).outcome ==
                Verdict::Outcome::Right);
}

}  // namespace

void fuzz(std::string_view text) {
    const SavedStudy study = parseStudy(text);
    try {
        require(parseStudy(toFileText(study)) == study);
        for (const Chapter& chapter : study.chapters) {
            require(toLine(parseStudy(toLine(chapter)).chapters.front()) == toLine(chapter));
            require(listMoves(chapter).size() == chapter.moves.size() + 1 && !titleOf(chapter).empty());
        }
    } catch (const InputError&) {
        require(false);
    }
    for (const Chapter& chapter : study.chapters)
        if (!chapter.isChart()) {
            replay(chapter);
            teach(chapter);
        }
}

}  // namespace fliphop
