#include "app/match/match.h"

#include <utility>

#include "app/base/text.h"

namespace fliphop {

Match::Match(Study& study, const Game& game, QObject* parent)
    : QObject(parent),
      m_study(study),
      m_game(game),
      m_random(std::random_device()()),
      m_runner(new JobRunner(this)) {
    m_pace.setSingleShot(true);
    m_pace.setInterval(450);
    connect(&m_pace, &QTimer::timeout, this, [this] {
        makeMove(Activity::Thinking, [who = player(sideToMove()), seed = m_random()](
                                         const Position& position, const RunContext& context) {
            Random random(seed);
            return chooseMove(position, who, random, context);
        });
    });
    connect(m_runner, &JobRunner::cancelled, this, &Match::interrupt);
    connect(m_runner, &JobRunner::failed, this, &Match::interrupt);
    connect(m_runner, &JobRunner::failed, this, &Match::moveRefused);
}

bool Match::isComputerTurn(std::size_t move) const {
    return m_players[m_replay->sideAfter(move)] != Player::Human && !m_replay->after(move)->finished();
}

bool Match::facesHuman() const {
    return m_players[0] == Player::Human || m_players[1] == Player::Human;
}

bool Match::computerToMove() const {
    return m_replay && isComputerTurn(m_chapter.current);
}

bool Match::awaitsHuman() const {
    return m_activity == Activity::Idle && !position()->finished() && (m_paused || !computerToMove());
}

void Match::begin(Activity activity) {
    m_pace.stop();
    m_activity = activity;
}

/// Drops whatever was under way, and lets the computer move if it is its turn.
void Match::settle() {
    m_runner->stop();
    begin(Activity::Idle);
    if (computerToMove() && !m_paused) m_pace.start();
    emit turnChanged();
}

void Match::interrupt() {
    m_paused = m_paused || m_activity == Activity::Thinking;
    settle();
}

void Match::leave() {
    m_runner->stop();
    begin(Activity::Away);
}

void Match::show(const Chapter& chapter, bool another) {
    const PositionPtr before = position();
    if (another || chapter.moves != m_chapter.moves) m_trail = 0;
    const bool sameMoves = chapter.moves.size() == m_chapter.moves.size();
    m_chapter = chapter;
    m_replay = m_loaded;
    if (towardsTrail(chapter.current) == 0) m_trail = chapter.current;
    if (!another && sameMoves && position() == before) {
        if (m_activity == Activity::Away) settle();
        return;
    }
    m_turn = 0;
    m_paused = computerToMove();
    settle();
    if (another) emit gameChanged();
    emit positionChanged(!another && chapter.current != 0 &&
                         m_replay->after(chapter.move(chapter.current).parent) == before);
}

void Match::makeMove(Activity activity,
                     const std::function<std::string(const Position&, const RunContext&)>& choose) {
    begin(activity);
    m_runner->start(
        activity == Activity::Thinking ? tr("The computer is thinking") : tr("Making the move"),
        [before = position(), choose](const RunContext& context) {
            const std::string move = choose(*before, context);
            return std::pair(move, before->after(move, context));
        },
        [this](const std::pair<std::string, PositionPtr>& result) { takeMove(result.first, result.second); });
}

void Match::takeMove(const std::string& move, const PositionPtr& position) {
    m_loaded = *m_replay;
    if (m_chapter.moveAfter(m_chapter.current, move) == 0) {
        Chapter next = m_chapter;
        next.addMove(move);
        m_loaded = m_loaded.of(next, position);
    }
    // Undo takes the computer's answer back together with the move that it answers.
    const bool human = m_activity == Activity::Moving;
    const Study::Group turn = human ? m_study.newGroup() : m_turn;
    const bool paused = m_paused && !facesHuman();
    m_study.play(Message("Move %1", m_game.play.wordMove(move)), move, turn);
    m_turn = human ? turn : 0;
    setPaused(paused);
}

void Match::play(const std::string& move) {
    if (m_activity == Activity::Away) return;
    if (awaitsHuman())
        makeMove(Activity::Moving, [move](const Position&, const RunContext&) { return move; });
    else if (position()->finished())
        emit moveRefused(tr("the game is over"));
    else if (computerToMove())
        emit moveRefused(tr("it is the computer's turn"));
}

/// The move after this one on the way to the trail's end, or 0.
std::size_t Match::towardsTrail(std::size_t move) const {
    for (std::size_t later = m_trail; later > move; later = m_chapter.move(later).parent)
        if (m_chapter.move(later).parent == move) return later;
    return 0;
}

std::size_t Match::nextAfter(std::size_t move) const {
    const std::size_t visited = towardsTrail(move);
    return visited != 0 ? visited : m_chapter.moveAfter(move);
}

void Match::goBack() {
    if (m_chapter.current == 0) return;
    const std::size_t move = m_chapter.move(m_chapter.current).parent;
    goTo(facesHuman() && move != 0 && isComputerTurn(move) ? m_chapter.move(move).parent : move);
}

void Match::goForward() {
    const std::size_t move = nextAfter(m_chapter.current);
    if (move != 0)
        goTo(facesHuman() && isComputerTurn(move) && nextAfter(move) != 0 ? nextAfter(move) : move);
}

void Match::goTo(std::size_t move) {
    if (m_activity != Activity::Away) m_study.goTo(move);
}

void Match::setPlayer(int side, Player player) {
    m_players[side] = player;
    setPaused(false);
}

void Match::setPaused(bool paused) {
    m_paused = paused;
    if (m_activity != Activity::Away && m_activity != Activity::Moving) settle();
}

}  // namespace fliphop
