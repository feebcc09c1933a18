#pragma once

#include "app/match/match.h"
#include "app/widgets/page.h"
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
/// Undo, Redo, Hint (H), Analysis (A) and the move list. A game's page adds a Canvas, listens to match(),
/// sets its facts, and implements open() and picture(). Until another game is asked for, it starts one from
/// the form.
class MatchPage : public PlayPage {
    Q_OBJECT

public:
    Match& match() const { return *m_match; }

    void load(const SavedGame& game) override { m_match->load(game); }
    std::optional<SavedGame> saved() const override;
    std::optional<SavedGame> position() const override;
    std::vector<SavedGame> work() const override { return m_match->work(); }
    void newGame() override;
    bool canUndo() const override { return m_match->canUndo(); }
    bool canRedo() const override { return m_match->canRedo(); }
    void undo() override { m_match->undo(); }
    void redo() override { m_match->redo(); }
    void zoomBy(double factor) override;
    void fit() override;

    /// Whether the user has asked to see who wins and why.
    bool analysing() const;
    void setAnalysing(bool on);

signals:
    void analysingChanged(bool on);

protected:
    /// The form has a field for each of `parameters`, named as in the game's set-up. The page owns `canvas`.
    MatchPage(const std::string& game, const StartPosition& start, const std::vector<Parameter>& parameters,
              const std::vector<Preset>& presets, Canvas* canvas);

    Form& form() const { return *m_form; }
    FactsPanel& facts() const { return *m_facts; }

    /// Adds a control after Analysis, in the row below the picture.
    void addControl(QWidget* control);
    /// Adds a widget between the facts and the move list.
    void addToSide(QWidget* widget);

    /// Shows a line beside the turn until the position changes: what to do next, or an explanation.
    void say(const QString& message);
    /// The same for something that cannot be done.
    void complain(const QString& message);
    /// Shows an error by the form, and emits refused.
    void refuse(const QString& message, const QString& parameter);

private:
    QLayout* makeControls();
    QLayout* makeSide();
    void showGame();
    void showTurn();
    void showHint(const std::optional<std::string>& move);

    std::string m_game;
    Match* m_match;
    Canvas* m_canvas;
    Form* m_form;
    FactsPanel* m_facts;
    MoveList* m_moves;
    QLabel* m_turn;
    QLabel* m_message;
    QToolButton* m_undo;
    QToolButton* m_redo;
    QPushButton* m_pause;
    QPushButton* m_analysis;
    QHBoxLayout* m_extraControls;
    QVBoxLayout* m_extraSide;
    bool m_restarted = false;
};

}  // namespace fliphop
