#pragma once

#include <QListView>

#include <functional>

#include "solver/core/game.h"
#include "solver/study/chapter.h"

namespace fliphop {

/// The moves of a chapter, with variations indented and notes marked.
class MoveList : public QListView {
    Q_OBJECT

public:
    /// With `sides`, each move has its player's mark.
    MoveList(const Game& game, bool sides);

    void showMoves(const Chapter& chapter);
    /// Marks the moves, by number, that threw a win away. An empty function marks none.
    void markBlunders(std::function<bool(std::size_t move)> isBlunder);

    QSize sizeHint() const override { return minimumSize(); }

signals:
    /// 0 is the start.
    void chosen(std::size_t move);
    /// For the current move. The place is on the screen.
    void menuRequested(QPoint place);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    class Model;

    Model* m_model;
    bool m_showing = false;
};

}  // namespace fliphop
