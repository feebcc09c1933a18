#include <gmock/gmock.h>

#include <QLabel>
#include <QStatusBar>

#include "app/koopa/game_page.h"
#include "app/koopa/playback.h"
#include "app/learn/progress.h"
#include "tests/app/learn/learner.h"

namespace fliphop {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST_F(Learner, PlaysEveryCourseThroughAndIsRemembered) {
    for (const Game& game : catalog()) {
        workspace.visit(game, false);
        learn(translated(game.title) + " Course");
        const std::size_t chapters = study.size();
        EXPECT_TRUE(chapters >= 8 && chapters <= 15);
        for (std::size_t index = 0; index < chapters; ++index) {
            SCOPED_TRACE(study.chapter().title);
            ASSERT_EQ(study.shown(), index);
            EXPECT_EQ(courseOf(game).shown, index) << "the course resumes here";
            answerRightly();
            ASSERT_THAT(lesson(), HasSubstr("✓ Right."));
            EXPECT_TRUE(child<QLabel>(quiz(), "place").text().contains("solved"));
            if (child(quiz(), "reason").isVisible()) {
                click(child(quiz(), "reason"));
                EXPECT_TRUE(child(quiz(), "why").isVisible());
            }
            child(quiz(), "next").setFocus();
            press("Return");
        }
        EXPECT_FALSE(study.modified());
        EXPECT_FALSE(workspace.panelToggle()->isChecked());
        EXPECT_EQ(study.chapter().practice, 1) << "the end of a course leads to practice";
    }
}

TEST_F(Learner, LeavingACourseGoesBackToPlainPlay) {
    for (const bool byTab : {false, true}) {
        learn("Koopa Course");
        byTab ? press("Ctrl+3") : click(child(quiz(), "leave"));
        EXPECT_TRUE(study.size() == 1 && study.showsDraft() && study.chapter().question.empty());
        EXPECT_FALSE(workspace.panelToggle()->isChecked());
    }
}

TEST_F(Learner, AStarMayBeTypedStraightAwayAndTheGivenOneIsNoMistake) {
    paste("fliphop 3; game hopping; n 2; question stars; end");
    clickStone(9);
    EXPECT_THAT(lesson(), testing::AllOf(HasSubstr("has its star already"), Not(HasSubstr("Not quite"))));
    for (const char* key : {"5", "Return", "2", "Return"}) press(key);
    EXPECT_TRUE(isSolved(study.chapter()));
}

TEST_F(Learner, AWrongMoveIsRefutedOnTheBoardAndTheAuthorsNoteIsShown) {
    openFile(fixture("questions-v3"));
    const SavedStudy before = contents();
    EXPECT_THAT(lesson(), HasSubstr("The first player has slipped."));
    play("1 1 1 1");
    settle();
    EXPECT_THAT(lesson(), HasSubstr("✗ Not quite. After that, the other player wins by flipping"));
    waitUntil([&] { return match().chapter().lineTo(match().chapter().current).size() == 3; });
    EXPECT_FALSE(match().position()->winning());

    click(child(quiz(), "retry"));
    play("4 5 4 1");
    settle();
    EXPECT_THAT(lesson(), testing::AllOf(HasSubstr("✓ Right."), HasSubstr("everybody forgets")));
    EXPECT_EQ(contents(), before);
    EXPECT_FALSE(study.modified());
}

TEST_F(Learner, NothingGivesTheAnswerAwayUntilOneIsGiven) {
    paste("fliphop 3; game koopa; level 39; view analysis; question distance; end");
    koopa::Playback& playback = dynamic_cast<koopa::GamePage&>(quiz().board()).playback();
    quiz().board().setFocus();
    for (const char* key : {"Space", "End", "A", "Y"}) press(key);
    EXPECT_EQ(playback.frame(), 0);
    for (const char* name : {"diagram", "legs", "timeline", "analysis"})
        EXPECT_FALSE(child(quiz(), name).isVisible()) << name;
    enter(child(quiz(), "answer"), "seven");
    EXPECT_THAT(lesson(), Not(HasSubstr("Not quite")));
    enter(child(quiz(), "answer"), "6");
    EXPECT_THAT(lesson(), HasSubstr("on its way to brick number 4"));
    EXPECT_TRUE(playback.playing());

    paste("fliphop 3; game flipping; size 5; view analysis; question value; end");
    auto& view = child<flipping::BoardView>(quiz());
    play("4 1 1 1");
    QTest::mouseClick(&view, Qt::RightButton, {}, view.rect().center());
    for (const char* key : {"A", "Y"}) press(key);
    EXPECT_EQ(match().chapter().current, 0);
    EXPECT_FALSE(view.scene().showsValues() || view.scene().survey);
}

TEST_F(Learner, AGameIsLostAtItsFirstSlipAndDoesNotCountWithHints) {
    paste("fliphop 3; game hopping; n 3; question win; end");
    play("+2");
    playOut([](const Position& position) {
        Random random(1);
        return position.randomMove(random, RunContext());
    });
    EXPECT_THAT(
        lesson(),
        HasSubstr(
            "lost the win by hopping from 0 to 2, where you would have kept it by hopping from 0 to 1"));
    click(child(quiz(), "retry"));
    click(child(quiz(), "answerHint"));
    EXPECT_THAT(lesson(), HasSubstr("Hint 1 of 3"));
    answerRightly();
    EXPECT_THAT(lesson(), HasSubstr("with hints"));
    EXPECT_FALSE(isSolved(study.chapter()));

    paste("fliphop 3; game flipping; size 2; question win; end");
    EXPECT_THAT(lesson(), HasSubstr("It moves first"));
    answerRightly();
    EXPECT_TRUE(isSolved(study.chapter()));
}

TEST_F(Learner, PracticeIsEndlessAndALevelTakesFiveInARowUnaided) {
    for (const Game& game : catalog()) {
        workspace.visit(game, false);
        for (int level = 1; level <= 3; ++level) {
            learn("Practise at Level " + QString::number(level));
            click(child(quiz(), "answerHint"));
            for (int done = 0; done <= kPassingStreak; ++done) {
                SCOPED_TRACE(toLine(study.chapter()));
                EXPECT_FALSE(progressAt(game.name, level).passed);
                answerRightly();
                ASSERT_THAT(lesson(), HasSubstr("✓ Right."));
                click(child(quiz(), "next"));
            }
            const LevelProgress progress = progressAt(game.name, level);
            EXPECT_TRUE(progress.passed && progress.tried == 6 && progress.right == 5);
            EXPECT_THAT(child<QLabel>(quiz(), "place").text().toStdString(), HasSubstr("passed"));
        }
    }
    EXPECT_FALSE(study.modified());
}

TEST_F(Learner, AnyChapterCanBeMadeAQuestionAndBack) {
    QMenu& menu = *workspace.studyActions().question;
    for (const Game& game : catalog())
        for (const auto& kind : game.play.questions) {
            study.add({}, {{firstChapter(game, false)}});
            choose(menu, translated(kind.first));
            EXPECT_EQ(study.chapter().question, kind.second);
            EXPECT_THAT(lesson(), HasSubstr(exercise().prompt.english()));
            press("Ctrl+Z");
            EXPECT_EQ(dynamic_cast<QuizPage*>(&workspace.page()), nullptr);
        }
    paste("fliphop 3; game flipping; size 5; why column 4; end");
    choose(menu, "Work Out the Number");
    EXPECT_EQ(study.chapter().question.text(), "column 4");
    EXPECT_TRUE(study.chapter().why.empty());

    paste("fliphop 1; game flipping; size 1; move 1 after 0: 1 1 1 1; end");
    choose(menu, "Find a Winning Move");
    EXPECT_TRUE(study.chapter().question.empty());
    EXPECT_THAT(window.statusBar()->currentMessage().toStdString(), HasSubstr("game is over"));

    open({"hopping", "table", {{"from", "1"}, {"to", "20"}}});
    workspace.page().setFocus();
    for (const char* key : {"Home", "Right"}) press(key);
    choose(menu, "Read the Chosen Point");
    enter(child(quiz(), "answer"), "2");
    EXPECT_THAT(lesson(), HasSubstr("Right. Where n = 2"));
    onNextDialog([](QWidget& dialog) { dialog.close(); });
    press("Ctrl+K");
    refocus();
    EXPECT_TRUE(study.showsDraft()) << "a table is checked on a page of its own";
    press("Ctrl+Z");
    choose(menu, "No Question");
    EXPECT_TRUE(study.chapter().question.empty());
}

TEST_F(Learner, AWorksheetIsAddedToTheStudy) {
    onNextDialog([](QWidget& dialog) {
        enter(child(dialog, "level"), "4");
        EXPECT_THAT(child<QLabel>(dialog, "error").text().toStdString(), HasSubstr("3"));
        enter(child(dialog, "level"), "2");
    });
    learn("Make a Worksheet");
    waitUntil([&] { return study.size() == 6; });
    EXPECT_EQ(contents(), studyOf({"koopa", "practice", {{"level", "2"}}}, RunContext()));
}

}  // namespace
}  // namespace fliphop
