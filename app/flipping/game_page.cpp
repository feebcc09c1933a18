#include "app/flipping/game_page.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPushButton>

#include <utility>

#include "app/flipping/commentary.h"
#include "app/flipping/painter.h"
#include "app/widgets/controls.h"
#include "app/widgets/facts_panel.h"
#include "solver/flipping/play/strategy.h"
#include "solver/flipping/queries.h"

namespace fliphop::flipping {
namespace {

/// The size and the two rules, as the query for a board's moves takes them.
std::vector<Parameter> boardParameters() {
    std::vector<Parameter> parameters = game().query("moves").parameters;
    std::erase_if(parameters, [](const Parameter& parameter) { return parameter.name == "limit"; });
    return parameters;
}

std::vector<Preset> presets() {
    const auto tr = [](const char* text) { return GamePage::tr(text); };
    return {{tr("5×5: the published example"), {{"size", "5"}}},
            {tr("2×2: the smallest contest"), {{"size", "2"}}},
            {tr("100×100: the larger example"), {{"size", "100"}}},
            {tr("10⁶×10⁶: the puzzle itself"), {{"size", "1000000"}}},
            {tr("5×3: an oblong board"), {{"size", "5x3"}}},
            {tr("3×5: the same, stood on end"), {{"size", "3x5"}}},
            {tr("16×1: one strip, the game behind the theory"), {{"size", "16x1"}}},
            {tr("16×16, any rectangle: the Ruler game squared"),
             {{"size", "16"}, {"widths", "all"}, {"heights", "all"}}},
            {tr("12×12, prime sides: white discs get stranded"),
             {{"size", "12"}, {"widths", "primes"}, {"heights", "primes"}}},
            {tr("8×8 with a black ring"), {{"size", "8"}, {"flipped", "7 7 6 6, 6 6 4 4"}}}};
}

/// What open() zooms to on a large board, whose winning moves show only from close up.
constexpr double kCloseUpDiscs = 10;

}  // namespace

GamePage::GamePage() : GamePage(new BoardView) {}

GamePage::GamePage(BoardView* view)
    : MatchPage("flipping", startPosition, boardParameters(), presets(), view),
      m_view(view),
      m_surveyor(new JobRunner(this)),
      m_scout(new JobRunner(this)) {
    addLayerChoices();
    addSetUpControls();
    connect(&match(), &Match::positionChanged, this,
            [this](const PositionPtr& before) { showPosition(before != nullptr); });
    connect(&match(), &Match::gameRefused, this, [this] { m_requested.reset(); });
    connect(&match(), &Match::hinted, this, [this](const std::optional<std::string>& move) {
        if (!move) return;
        m_view->showHint(Rectangle::parse(*move));
        say(tr("Hint: %1 wins. It is framed on the board, and Enter twice plays it.").arg(toQString(*move)));
    });
    connect(this, &MatchPage::analysingChanged, this, &GamePage::showLayers);
    connect(m_view, &BoardView::chosen, this, &GamePage::take);
    connect(m_view, &BoardView::objected, this, &GamePage::complain);
    connect(m_view, &BoardView::aimChanged, this, &GamePage::showPrompt);
    connect(m_view, &Canvas::viewChanged, this, &GamePage::survey);
    for (JobRunner* runner : {m_surveyor, m_scout})
        connect(runner, &JobRunner::failed, this, &GamePage::complain);
    connect(m_surveyor, &JobRunner::cancelled, this, [this] { setAnalysing(false); });
}

void GamePage::addLayerChoices() {
    auto* choices = new QWidget;
    auto* column = new QVBoxLayout(choices);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(2);
    const auto add = [&](QCheckBox* box, const QString& name, bool on) {
        box->setObjectName(name);
        box->setChecked(on);
        connect(box, &QCheckBox::toggled, this, &GamePage::showLayers);
        column->addWidget(box);
        return box;
    };
    m_winningMoves =
        add(makeCheckBox(tr("Mark the winning moves"), tr("Star each corner of a winning move"), Qt::Key_W),
            "winning", true);
    m_values = add(makeCheckBox(tr("Explain with nim values"),
                                tr("Show the strips, and each disc's nim product"), Qt::Key_V),
                   "values", true);
    m_heatMap = add(makeCheckBox(tr("Heat map of winning corners"),
                                 tr("Shade each disc by its number of winning moves"), Qt::Key_M),
                    "heat", false);
    addToSide(choices);
    choices->hide();
    connect(this, &MatchPage::analysingChanged, choices, &QWidget::setVisible);
}

void GamePage::addSetUpControls() {
    QPushButton* toggle =
        makeButton(tr("Set up"), "edit", tr("Flip discs freely to set up any position"), Qt::Key_E);
    toggle->setObjectName("setUp");
    toggle->setCheckable(true);
    addControl(toggle);
    for (const bool white : {true, false}) {
        QPushButton* fill =
            makeButton(white ? tr("All white") : tr("All black"), {}, tr("Give every disc this colour"));
        fill->setObjectName(white ? "allWhite" : "allBlack");
        addControl(fill);
        fill->hide();
        connect(toggle, &QPushButton::toggled, fill, &QWidget::setVisible);
        connect(fill, &QPushButton::clicked, this, [this, white] {
            if (m_view->scene().board) setUp(m_view->scene().board->filled(white));
        });
    }
    connect(toggle, &QPushButton::toggled, this, [this](bool on) {
        m_view->setMode(on ? BoardView::Mode::SetUp : BoardView::Mode::Play);
        m_view->setFocus();
        match().setPaused(on);
        if (match().position()) showPosition(false);
    });
    connect(
        &match(), &Match::turnChanged, toggle,
        [this, toggle] {
            if (computerPlaying()) toggle->setChecked(false);
        },
        Qt::QueuedConnection);
}

void GamePage::open(const Request& request) {
    Arguments setup = request.arguments;
    try {
        // The board marks every winning move, but a malformed limit is still a mistake.
        const Query moves = game().query("moves");
        if (setup.has("limit")) moves.prepare(moves.withDefaults(setup));
    } catch (const InputError& error) {
        return refuse(toQString(error.what()), toQString(error.parameter()));
    }
    setup.erase("limit");
    m_requested = setup;
    match().newGame(setup);
}

std::optional<Picture> GamePage::picture() const {
    if (!m_view->scene().board) return std::nullopt;
    return boardPicture(m_view->scene(), m_view->viewport());
}

void GamePage::showPosition(bool moved) {
    const std::string& move = match().tree()->current().move;
    const auto lastMove = move.empty() ? std::nullopt : std::optional(Rectangle::parse(move));
    const auto board = std::static_pointer_cast<const Board>(match().position());
    m_surveyed.reset();
    m_scout->stop();
    m_view->showBoard(board, lastMove);
    if (moved) m_view->animate(*lastMove);
    if (m_requested && std::exchange(m_requested, std::nullopt) == saved()->setup) showWinningMoves();
    showPrompt();
    showFacts();
}

void GamePage::showWinningMoves() {
    m_winningMoves->setChecked(true);
    setAnalysing(true);
    const std::shared_ptr<const Board> board = m_view->scene().board;
    if (!board->large() || !board->winning()) return;
    m_scout->start(
        tr("Finding a winning move"),
        [board](const RunContext& context) { return findWinningMove(*board, context); },
        [this](const Rectangle& move) {
            QRectF closeUp(0, 0, kCloseUpDiscs, kCloseUpDiscs);
            closeUp.moveCenter(worldRect(move).topRight());
            m_view->changeView([&](Viewport& view) { view.show(closeUp); });
        });
}

void GamePage::showLayers() {
    const auto on = [this](const QCheckBox* box) { return analysing() && box->isChecked(); };
    m_view->setLayers({.winningMoves = on(m_winningMoves), .heatMap = on(m_heatMap), .values = on(m_values)});
    if (!m_view->scene().board) return;
    showPrompt();
    showFacts();
}

bool GamePage::computerPlaying() const {
    return match().computerToMove() && !match().paused();
}

void GamePage::showPrompt() {
    if (!m_view->scene().board) return;
    say(computerPlaying() ? QString() : prompt(m_view->scene(), m_view->mode() == BoardView::Mode::SetUp));
}

void GamePage::showFacts() {
    facts().setFacts(boardFacts(m_view->scene(), analysing(), m_surveyor->busy()));
}

/// Counts the winning moves, unless that is done or under way for what is in view.
void GamePage::survey() {
    const std::shared_ptr<const Board> board = m_view->scene().board;
    if (!board) return;
    const auto region = analysing() ? surveyRegion(*board, m_view->viewport()) : std::nullopt;
    if (region && region == m_surveyed) return;
    m_surveyed = region;
    if (region) {
        m_surveyor->start(
            tr("Counting the winning moves"),
            [board, region](const RunContext& context) {
                return surveyWinningMoves(*board, *region, context);
            },
            [this](Survey found) {
                m_view->setSurvey(std::make_shared<Survey>(std::move(found)));
                showFacts();
            });
    } else {
        m_surveyor->stop();
        m_view->setSurvey(nullptr);
    }
    showFacts();
}

void GamePage::take(const Rectangle& rectangle) {
    if (m_view->mode() == BoardView::Mode::Play) return match().play(rectangle.text());
    setUp(m_view->scene().board->flipped(rectangle));
    m_view->animate(rectangle);
}

// Each edit starts a game of its own, so that Undo takes it back. The view shows it at once, so that the next
// edit builds on it however long the match takes.
void GamePage::setUp(const Board& board) {
    m_surveyed.reset();
    m_view->showBoard(std::make_shared<Board>(board), std::nullopt);
    match().newGame(board.setup(), true);
}

}  // namespace fliphop::flipping
