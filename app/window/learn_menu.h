#pragma once

#include <QMenu>

#include "solver/core/game.h"

namespace fliphop {

class MainWindow;

/// The course, the practice and the worksheets of the game on show, with the user's progress.
class LearnMenu : public QMenu {
    Q_OBJECT

public:
    explicit LearnMenu(MainWindow& window);

private:
    void fill();
    void askForWorksheet(const Game& game);

    MainWindow& m_window;
};

}  // namespace fliphop
