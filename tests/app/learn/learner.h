#pragma once

#include <QLabel>
#include <QMenu>
#include <QTest>
#include <QTextBrowser>
#include <QTextDocumentFragment>

#include "app/base/text.h"
#include "app/flipping/board_view.h"
#include "app/hopping/line_canvas.h"
#include "app/hopping/line_layout.h"
#include "app/learn/quiz_page.h"
#include "app/match/match_page.h"
#include "solver/core/text.h"
#include "solver/teach/lesson.h"
#include "tests/app/window/window_fixture.h"

namespace fliphop {

/// Uses the window's questions and explanations with the mouse and the keys.
class Learner : public Window {
protected:
    /// Chooses the entry of a menu that starts with this text.
    void choose(QMenu& menu, const QString& text) {
        menu.popup({});
        for (QAction* action : menu.actions())
            if (action->text().remove('&').startsWith(text)) {
                menu.setActiveAction(action);
                QTest::keyClick(&menu, Qt::Key_Return);
                return refocus();
            }
        FAIL() << text.toStdString();
    }
    void learn(const QString& text) { choose(child<QMenu>(window, "learn"), text); }

    QuizPage& quiz() const { return dynamic_cast<QuizPage&>(workspace.page()); }
    Match& match() const { return dynamic_cast<MatchPage&>(quiz().board()).match(); }
    std::string textOf(const char* name) const {
        return child<QTextBrowser>(window, name).toPlainText().toStdString();
    }
    std::string lesson() const {
        QString html;
        for (const char* name : {"lesson", "prompt", "feedback"}) html += child<QLabel>(quiz(), name).text();
        return QTextDocumentFragment::fromHtml(html).toPlainText().toStdString();
    }
    Exercise exercise() const { return lessonOf(study.chapter(), RunContext()).exercise.value(); }

    void clickDisc(flipping::Disc disc) const {
        auto& view = child<flipping::BoardView>(workspace.page());
        click(view, screenRect(view.viewport(), disc).center());
    }

    /// Fails if the stone is not in view.
    void clickStone(const Integer& counter) const {
        auto& canvas = child<hopping::LineCanvas>(workspace.page());
        waitUntil([&] { return canvas.scene()->flight == 1; });
        const hopping::Row row = hopping::LineLayout(*canvas.scene(), canvas.viewport()).detailed();
        const std::int64_t offset = toSigned(counter - canvas.scene()->stones.originCounter());
        ASSERT_TRUE(row.shows(offset)) << counter;
        click(canvas, {row.x(offset), row.y});
    }

    void play(const std::string& move) const {
        if (study.chapter().game == "flipping") {
            clickDisc(flipping::Rectangle::parse(move).upperRight());
            return clickDisc(flipping::Rectangle::parse(move).lowerLeft());
        }
        const hopping::Scene& scene = *child<hopping::LineCanvas>(workspace.page()).scene();
        clickStone(scene.stones.originCounter() + scene.counter() + std::stoi(move));
    }

    /// Plays the game on show out against the computer.
    void playOut(const std::function<std::string(const Position&)>& choose) const {
        match().setPace({});
        for (waitUntil([&] { return !match().computerToMove(); });
             !match().position()->finished() && !HasFailure();) {
            play(choose(*match().position()));
            waitUntil([&] { return !match().computerToMove(); });
        }
        settle();
        settle();
    }

    void answerRightly() const {
        using Kind = Exercise::Form;
        const Exercise put = exercise();
        if (put.form == Kind::Number) enter(child(quiz(), "answer"), toQString(put.answer));
        if (put.form == Kind::Winner) click(child(quiz(), toQString(put.answer)));
        if (put.form == Kind::Move) play(put.answer);
        if (put.form == Kind::Game)
            playOut([](const Position& position) { return position.winningMove(RunContext()); });
        if (put.form == Kind::Places)
            for (const std::string_view star : answerParts(put.answer))
                clickStone(Integer(std::string(trimmed(star))));
        settle();
    }

    /// Clicks the link with this text in the explanation.
    void follow(const QString& text) const {
        auto& reader = child<QTextBrowser>(workspace.page(), "explanation");
        QTextCursor link = reader.document()->find(text);
        while (!link.isNull() && !link.charFormat().isAnchor()) link = reader.document()->find(text, link);
        ASSERT_FALSE(link.isNull()) << text.toStdString() << " in " << textOf("explanation");
        link.setPosition(link.selectionStart());
        reader.setTextCursor(link);
        click(*reader.viewport(), reader.cursorRect(link).center() + QPoint(3, 0));
    }
};

}  // namespace fliphop
