#include "app/match/match.h"

#include <utility>

namespace fliphop {

Match::Match(std::string game, StartPosition start, QObject* parent)
    : QObject(parent),
      m_game(std::move(game)),
      m_start(std::move(start)),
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
    connect(m_runner, &JobRunner::failed, this, &Match::fail);
    connect(m_runner, &JobRunner::cancelled, this, [this] {
        m_paused = m_paused || m_activity == Activity::Thinking;
        settle();
    });
}

bool Match::isComputerTurn(std::size_t node) const {
    return m_players[m_tree->node(node).ply % 2] != Player::Human && !m_tree->node(node).position->finished();
}

bool Match::facesHuman() const {
    return m_players[0] == Player::Human || m_players[1] == Player::Human;
}

bool Match::computerToMove() const {
    return m_tree && isComputerTurn(m_tree->currentId());
}

bool Match::awaitsHuman() const {
    return m_tree && !position()->finished() && (m_paused || !computerToMove()) &&
           (m_activity == Activity::Idle || m_activity == Activity::Hinting);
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

void Match::fail(const QString& message, const QString& parameter) {
    const Activity activity = m_activity;
    m_paused = m_paused || activity == Activity::Thinking;
    settle();
    if (activity == Activity::Loading)
        emit gameRefused(message, parameter);
    else
        emit moveRefused(message);
}

void Match::open(const SavedGame& game, bool paused, const std::function<void(const GameTree&)>& shelve) {
    begin(Activity::Loading);
    m_runner->start(
        tr("Setting up the game"),
        [game, start = m_start](const RunContext& context) { return GameTree(game, start, context); },
        [this, paused, shelve](GameTree tree) {
            if (m_tree) m_shelf.update(m_tree->saved());
            m_tree = std::move(tree);
            m_paused = paused && computerToMove();
            shelve(*m_tree);
            settle();
            emit gameChanged();
            emit positionChanged(nullptr);
        });
}

void Match::newGame(const Arguments& setup, bool byHand) {
    open({m_game, setup}, byHand,
         [this, byHand](const GameTree& tree) { m_shelf.add(tree.saved(), byHand); });
}

void Match::load(const SavedGame& game) {
    open(game, true, [this](const GameTree& tree) {
        m_shelf.add(tree.saved(), false);
        emit loaded();
    });
}

void Match::turnShelf(int step) {
    open(*m_shelf.neighbour(step), true, [this, step](const GameTree&) { m_shelf.move(step); });
}

std::vector<SavedGame> Match::work() const {
    return m_tree ? m_shelf.work(m_tree->saved()) : std::vector<SavedGame>();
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
        [this](const std::pair<std::string, PositionPtr>& result) {
            const PositionPtr before = position();
            m_tree->play(result.first, result.second);
            m_shelf.closeFuture();
            m_paused = m_paused && !facesHuman();
            settle();
            emit positionChanged(before);
        });
}

void Match::play(const std::string& move) {
    if (awaitsHuman())
        makeMove(Activity::Moving, [move](const Position&, const RunContext&) { return move; });
    else if (m_tree && position()->finished())
        emit moveRefused(tr("the game is over"));
    else if (computerToMove())
        emit moveRefused(tr("it is the computer's turn"));
}

void Match::hint() {
    if (!m_tree || m_activity != Activity::Idle) return;
    if (!position()->winning()) {
        emit hinted(std::nullopt);
        return;
    }
    begin(Activity::Hinting);
    m_runner->start(
        tr("Finding a winning move"),
        [now = position()](const RunContext& context) { return now->winningMove(context); },
        [this](const std::string& move) {
            settle();
            emit hinted(move);
        });
}

bool Match::canUndo() const {
    return m_tree && (m_tree->currentId() != 0 || m_shelf.neighbour(-1) != nullptr);
}

bool Match::canRedo() const {
    return m_tree && (m_tree->current().lastVisited != 0 || m_shelf.neighbour(1) != nullptr);
}

void Match::undo() {
    if (!canUndo() || m_activity == Activity::Loading) return;
    if (m_tree->currentId() == 0) return turnShelf(-1);
    std::size_t node = m_tree->current().parent;
    if (facesHuman() && node != 0 && isComputerTurn(node)) node = m_tree->node(node).parent;
    goTo(node);
}

void Match::redo() {
    if (!canRedo() || m_activity == Activity::Loading) return;
    std::size_t node = m_tree->current().lastVisited;
    const bool leftFromHere =
        m_shelf.neighbour(1) != nullptr && m_shelf.neighbour(0)->current == m_tree->currentId();
    if (node == 0 || leftFromHere) return turnShelf(1);
    if (facesHuman() && isComputerTurn(node) && m_tree->node(node).lastVisited != 0)
        node = m_tree->node(node).lastVisited;
    goTo(node);
}

void Match::goTo(std::size_t node) {
    if (!m_tree || node == m_tree->currentId()) return;
    const PositionPtr before =
        node != 0 && m_tree->node(node).parent == m_tree->currentId() ? position() : nullptr;
    m_tree->goTo(node);
    m_paused = computerToMove() && (!facesHuman() || !m_tree->current().children.empty());
    settle();
    emit positionChanged(before);
}

void Match::setPlayer(int side, Player player) {
    m_players[side] = player;
    setPaused(false);
}

void Match::setPaused(bool paused) {
    m_paused = paused;
    if (m_activity != Activity::Loading && m_activity != Activity::Moving) settle();
}

}  // namespace fliphop
