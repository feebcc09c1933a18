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
class WinBanner;

/// The Play page of a two-player game, all but its picture: the form and presets, the players, the turn,
/// Back, Forward, Hint (H), Analysis (A), Why? (Y) and the move list. A game's page adds a Canvas, listens to
/// match(), and sets its facts.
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
    MatchPage(Study& study, const Game& game, StartPosition start, const std::vector<Parameter>& parameters,
              const std::vector<Preset>& presets, Canvas* canvas);

    bool isLoaded(const Chapter& chapter) const override { return m_match->loaded().covers(chapter); }
    void display(const Chapter* before) override;
    void gameStarted() override { m_match->setPaused(false); }
    void leave() override { m_match->leave(); }
    void showError(const QString& message, const QString& parameter) override;
    void recordView(Chapter& chapter) const override;
    void useChanged() override;
    void playMove(const std::string& move) override;

    /// What Why? explains.
    virtual Topic mainTopic() const = 0;

    FactsPanel& facts() const { return *m_facts; }
    Form& form() const { return *m_form; }

    /// Adds a control after Analysis, in the row below the picture.
    void addControl(QWidget* control);
    /// Adds a widget between the facts and the move list.
    void addToSide(QWidget* widget);

    /// Shows a line beside the turn until the position changes: what to do next, or an explanation.
    /// While a hint is on show, an empty one shows that again.
    void say(const QString& message);
    bool hinting() const { return !m_remark.isEmpty(); }
    /// The same for something that cannot be done.
    void complain(const QString& message);

private:
    QLayout* makeStatus();
    QLayout* makeControls();
    QLayout* makeSide();

    void showTurn();
    void showPosition(bool forward);
    void hint();
    void review();

    const Game& m_game;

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
    WinBanner* m_banner = nullptr;  ///< Made with the first win.
    JobRunner m_hinter;
    std::size_t m_hintsGiven = 0;  ///< In this position.
    QString m_remark;              ///< What say({}) goes back to: the last hint, or the review's finding.
};

}  // namespace fliphop
