#pragma once

#include <QObject>

#include "app/koopa/moment.h"
#include "app/match/game_shelf.h"
#include "app/widgets/job_runner.h"

namespace fliphop::koopa {

/// The level on the Play page, with the edits and the earlier levels that Undo brings back. A level is built
/// off the GUI thread; an edit is instant at any size.
class Editor : public QObject {
    Q_OBJECT

public:
    /// Builds its first level at once, so that one must be small.
    Editor(const SavedGame& first, QObject* parent);

    const SavedGame& game() const { return m_game; }
    const RunPtr& run() const { return m_run; }
    std::vector<SavedGame> work() const { return m_shelf.work(m_game); }

    /// Shows the game that `make` returns on another thread, and then calls `done`; or emits refused.
    void start(std::function<SavedGame(const RunContext&)> make, std::function<void()> done = {});
    void toggle(std::int64_t cell);

    bool canUndo() const { return m_game.current > 0 || m_shelf.neighbour(-1) != nullptr; }
    bool canRedo() const { return m_game.current < m_game.moves.size() || m_shelf.neighbour(1) != nullptr; }
    void undo();
    void redo();

signals:
    /// Another game is shown, from this frame.
    void replaced(std::int64_t frame);
    void edited();
    void refused(const QString& message, const QString& parameter);

private:
    /// `shelve` runs once the game has proved good, just before it is shown.
    void build(std::function<SavedGame(const RunContext&)> make, std::function<void(const SavedGame&)> shelve,
               std::function<void()> done);
    void visit(int step);
    void apply(std::size_t edit);

    SavedGame m_game;  ///< Without a frame.
    RunPtr m_run;
    GameShelf m_shelf;
    JobRunner* m_runner;
};

}  // namespace fliphop::koopa
