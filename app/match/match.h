#pragma once

#include <QObject>
#include <QTimer>

#include <array>
#include <chrono>
#include <optional>

#include "app/match/game_shelf.h"
#include "app/widgets/job_runner.h"
#include "solver/core/game_tree.h"
#include "solver/core/opponent.h"

namespace fliphop {

/// A two-player game in progress: whose turn it is, the computer's moves, hints, undo and redo. It knows no
/// game and draws nothing. Every change runs as a job, so the position changes a moment after it is asked to.
class Match : public QObject {
    Q_OBJECT

public:
    Match(std::string game, StartPosition start, QObject* parent = nullptr);

    /// Null until the first game has started.
    const GameTree* tree() const { return m_tree ? &*m_tree : nullptr; }
    PositionPtr position() const { return m_tree ? m_tree->current().position : nullptr; }
    /// 0 for the first player, 1 for the second.
    int sideToMove() const { return m_tree ? static_cast<int>(m_tree->current().ply % 2) : 0; }
    /// Whether play() would be taken now: a human's turn, or anyone's while the computer is paused.
    bool awaitsHuman() const;

    /// These two can be undone, and keep the current game when refused. `byHand` marks a set-up that the user
    /// edited, which the window then counts as unsaved work.
    void newGame(const Arguments& setup, bool byHand = false);
    void load(const SavedGame& game);
    std::vector<SavedGame> work() const;

    /// A human's move. An illegal one is refused with the reason.
    void play(const std::string& move);
    /// Answers with hinted.
    void hint();

    /// Against the computer these go a whole turn; past either end, to the game before or after.
    void undo();
    void redo();
    bool canUndo() const;
    bool canRedo() const;
    void goTo(std::size_t node);

    Player player(int side) const { return m_players[side]; }
    void setPlayer(int side, Player player);
    bool computerToMove() const;
    /// The computer waits after Cancel, after a load, and while the user looks at earlier moves.
    bool paused() const { return m_paused; }
    void setPaused(bool paused);
    /// How long the computer leaves the last move on show before it thinks.
    void setPace(std::chrono::milliseconds pace) { m_pace.setInterval(pace); }

signals:
    /// Another game is shown; positionChanged follows.
    void gameChanged();
    /// A game given to load() has become the current one.
    void loaded();
    /// `before` is set when this was one move forward, the current node's, which is worth animating.
    /// Any hint is out of date.
    void positionChanged(const PositionPtr& before);
    /// Whose turn it is, or whether the computer is paused or thinking, may have changed.
    void turnChanged();
    /// A winning move, or nothing when the position is lost or finished.
    void hinted(const std::optional<std::string>& move);
    void gameRefused(const QString& message, const QString& parameter);
    void moveRefused(const QString& message);

private:
    enum class Activity { Idle, Loading, Moving, Thinking, Hinting };

    void open(const SavedGame& game, bool paused, const std::function<void(const GameTree&)>& shelve);
    void turnShelf(int step);
    void makeMove(Activity activity,
                  const std::function<std::string(const Position&, const RunContext&)>& choose);
    void begin(Activity activity);
    void settle();
    void fail(const QString& message, const QString& parameter);
    bool isComputerTurn(std::size_t node) const;
    bool facesHuman() const;

    std::string m_game;
    StartPosition m_start;
    std::optional<GameTree> m_tree;
    GameShelf m_shelf;
    std::array<Player, 2> m_players = {Player::Human, Player::Human};
    Activity m_activity = Activity::Idle;
    bool m_paused = false;
    Random m_random;
    QTimer m_pace;
    JobRunner* m_runner;
};

}  // namespace fliphop
