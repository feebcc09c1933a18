#pragma once

#include <QWidget>

#include <vector>

#include "solver/core/game.h"

class QComboBox;

namespace fliphop {

class Form;

/// The choice among a game's charts, and the form of the chosen one. Each form keeps what was typed into it.
class ChartChooser : public QWidget {
    Q_OBJECT

public:
    /// The game's `table` comes first. The game must outlive the chooser.
    explicit ChartChooser(const Game& game, QWidget* parent = nullptr);

    Request request() const;
    /// Emits nothing. Precondition: the query has a chart.
    void setRequest(const Request& request);

    Form& form() const;

    /// What a user's table is checked against: the chart on show if it can be, or else the game's table, with
    /// the options of the form on show.
    Request checked() const;

signals:
    /// Another chart was chosen.
    void switched();
    /// The form on show was submitted.
    void submitted();

private:
    void showForm();

    const Game& m_game;
    std::vector<const Query*> m_queries;
    std::vector<Form*> m_forms;
    QComboBox* m_choice;
};

}  // namespace fliphop
