#pragma once

#include <QObject>
#include <QTimer>

#include <array>
#include <chrono>
#include <optional>

#include "app/base/job_runner.h"
#include "app/study/study.h"
#include "solver/core/game.h"
#include "solver/core/opponent.h"
#include "solver/study/replay.h"

namespace fliphop {

/// A two-player game in progress: whose turn it is, and the computer's moves. It knows no game and
/// draws nothing. A move is worked out as a job and then sent to the study, so it shows a moment after it is
/// made.
class Match : public QObject {
    Q_OBJECT

public:
    Match(Study& study, const Game& game, QObject* parent = nullptr);

    /// The positions that have been worked out last, for this chapter or the next.
    const Replay& loaded() const { return m_loaded; }
    void load(Replay replay) { m_loaded = std::move(replay); }

    /// Takes up the study's chapter, which loaded() covers. `another` tells that it is not the game on show.
    void show(const Chapter& chapter, bool another);
    /// Does nothing more until the next show().
    void leave();

    const Chapter& chapter() const { return m_chapter; }
    /// Of chapter(). Precondition: there is a position.
    const Replay& replay() const { return *m_replay; }
    /// Null until the first game is shown.
    PositionPtr position() const { return m_replay ? m_replay->after(m_chapter.current) : nullptr; }
    /// 0 for the first player, 1 for the second.
    int sideToMove() const { return m_replay ? m_replay->sideAfter(m_chapter.current) : 0; }
    /// Whether play() would be taken now: a human's turn, or anyone's while the computer is paused.
    bool awaitsHuman() const;

    /// A human's move, in its game's one spelling. An illegal one is refused with the reason.
    void play(const std::string& move);

    /// These only look at other moves. Against the computer the first two go a whole turn.
    void goBack();
    void goForward();
    void goTo(std::size_t move);
    bool canGoForward() const { return nextAfter(m_chapter.current) != 0; }

    Player player(int side) const { return m_players[side]; }
    void setPlayer(int side, Player player);
    bool computerToMove() const;
    /// The computer waits after Cancel and Undo, in a chapter that has just been shown, and while the user
    /// looks at earlier moves.
    bool paused() const { return m_paused; }
    void setPaused(bool paused);
    /// How long the computer leaves the last move on show before it thinks.
    void setPace(std::chrono::milliseconds pace) { m_pace.setInterval(pace); }

signals:
    /// Another game is shown; positionChanged follows.
    void gameChanged();
    /// `forward` tells that this was one move forward, which is worth animating.
    void positionChanged(bool forward);
    /// Whose turn it is, or whether the computer is paused or thinking, may have changed.
    void turnChanged();

    void moveRefused(const QString& message);

private:
    enum class Activity { Away, Idle, Moving, Thinking };

    void makeMove(Activity activity,
                  const std::function<std::string(const Position&, const RunContext&)>& choose);
    void takeMove(const std::string& move, const PositionPtr& position);
    void begin(Activity activity);
    void settle();
    void interrupt();
    std::size_t nextAfter(std::size_t move) const;
    std::size_t towardsTrail(std::size_t move) const;
    bool isComputerTurn(std::size_t move) const;
    bool facesHuman() const;

    Study& m_study;
    const Game& m_game;
    Replay m_loaded;
    Chapter m_chapter;
    std::optional<Replay> m_replay;
    std::size_t m_trail = 0;  ///< The move that the user has gone back from, which Forward leads to again.
    Study::Group m_turn = 0;  ///< Of a human's move that the computer has yet to answer.
    std::array<Player, 2> m_players = {Player::Human, Player::Human};
    Activity m_activity = Activity::Away;
    bool m_paused = false;
    Random m_random;
    QTimer m_pace;
    JobRunner* m_runner;
};

}  // namespace fliphop
