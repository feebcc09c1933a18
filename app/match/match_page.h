#pragma once

#include "app/match/match.h"
#include "app/page/page.h"
#include "solver/core/query.h"

class QHBoxLayout;
class QLabel;
class QToolButton;
class QVBoxLayout;

namespace fliphop {

class Canvas;
class FactsPanel;
class Form;
class MoveList;

/// The Play page of a two-player game, all but its picture: the form and presets, the players, the turn,
/// Back, Forward, Hint (H), Analysis (A) and the move list. A game's page adds a Canvas, listens to match(),
/// and sets its facts.
class MatchPage : public Page {
    Q_OBJECT

public:
    Match& match() const { return *m_match; }

    Loader loader() override;
    void newGame() override;

    Chapter position() const override;
    void hold() override { m_match->setPaused(m_match->computerToMove()); }
    void zoomBy(double factor) override;
    void fit() override;

    /// Whether the user has asked to see who wins and why.
    bool analysing() const;
    void setAnalysing(bool on);

signals:
    void analysingChanged(bool on);

protected:
    /// The form has a field for each of `parameters`, named as in the game's set-up. The page owns `canvas`.
    MatchPage(Study& study, const Chapter& first, StartPosition start,
              const std::vector<Parameter>& parameters, const std::vector<Preset>& presets, Canvas* canvas);

    bool isLoaded(const Chapter& chapter) const override { return m_match->loaded().covers(chapter); }
    void display(const Chapter* before) override;
    void gameStarted() override { m_match->setPaused(false); }
    void leave() override { m_match->leave(); }
    void showError(const QString& message, const QString& parameter) override;
    void recordView(Chapter& chapter) const override;

    FactsPanel& facts() const { return *m_facts; }

    /// Adds a control after Analysis, in the row below the picture.
    void addControl(QWidget* control);
    /// Adds a widget between the facts and the move list.
    void addToSide(QWidget* widget);

    /// Shows a line beside the turn until the position changes: what to do next, or an explanation.
    void say(const QString& message);
    /// The same for something that cannot be done.
    void complain(const QString& message);

private:
    QLayout* makeControls();
    QLayout* makeSide();

    void showTurn();
    void showHint(const std::optional<std::string>& move);

    StartPosition m_start;
    Match* m_match;
    Canvas* m_canvas;
    Form* m_form;
    FactsPanel* m_facts;
    MoveList* m_moves;
    QLabel* m_turn;
    QLabel* m_message;
    QToolButton* m_back;
    QToolButton* m_forward;
    QPushButton* m_pause;
    QPushButton* m_analysis;
    QHBoxLayout* m_extraControls;
    QVBoxLayout* m_extraSide;
};

}  // namespace fliphop
