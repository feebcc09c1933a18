#include "app/flipping/game_page.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPushButton>
#include <QScopedValueRollback>

#include <utility>

#include "app/flipping/commentary.h"
#include "app/flipping/drawing.h"
#include "app/widgets/controls.h"
#include "app/widgets/facts_panel.h"
#include "solver/catalog.h"
#include "solver/flipping/teach/teacher.h"

namespace fliphop::flipping {
namespace {

/// The size and the two rules, as the query for a board's moves takes them.
std::vector<Parameter> boardParameters() {
    std::vector<Parameter> parameters = findGame("flipping").query("moves").parameters;
    std::erase_if(parameters, [](const Parameter& parameter) {
        return parameter.name == "limit" || parameter.name == "gallery";
    });
    return parameters;
}

std::vector<Preset> presets() {
    return {{GamePage::tr("5×5: the published example"), {{"size", "5"}}},
            {GamePage::tr("2×2: the smallest contest"), {{"size", "2"}}},
            {GamePage::tr("100×100: the larger example"), {{"size", "100"}}},
            {GamePage::tr("10⁶×10⁶: the puzzle itself"), {{"size", "1000000"}}},
            {GamePage::tr("5×3: an oblong board"), {{"size", "5x3"}}},
            {GamePage::tr("3×5: the same, stood on end"), {{"size", "3x5"}}},
            {GamePage::tr("16×1: one strip, the game behind the theory"), {{"size", "16x1"}}},
            {GamePage::tr("16×16, any rectangle: the Ruler game squared"),
             {{"size", "16"}, {"widths", "all"}, {"heights", "all"}}},
            {GamePage::tr("12×12, prime sides: white discs get stranded"),
             {{"size", "12"}, {"widths", "primes"}, {"heights", "primes"}}},
            {GamePage::tr("8×8 with a black ring"), {{"size", "8"}, {"flipped", "7 7 6 6, 6 6 4 4"}}}};
}

}  // namespace

GamePage::GamePage(Study& study) : GamePage(study, new BoardView) {}

GamePage::GamePage(Study& study, BoardView* view)
    : MatchPage(study, findGame("flipping"), startPosition, boardParameters(), presets(), view),
      m_view(view),
      m_surveyor(new JobRunner(this)) {
    addLayerChoices();
    addSetUpControls();
    connect(&match(), &Match::positionChanged, this, &GamePage::showPosition);

    connect(this, &MatchPage::analysingChanged, this, &GamePage::showLayers);
    connect(m_view, &BoardView::chosen, this, &GamePage::take);
    connect(m_view, &BoardView::objected, this, &GamePage::complain);
    connect(m_view, &BoardView::aimChanged, this, &GamePage::showPrompt);
    connect(m_view, &Canvas::viewChanged, this, &GamePage::survey);
    connect(m_surveyor, &JobRunner::failed, this, &GamePage::complain);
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
        add(makeCheckBox(tr("Winning moves"), tr("Star each corner of a winning move"), Qt::Key_W), "winning",
            true);
    m_values =
        add(makeCheckBox(tr("Nim values"), tr("Show the strips, and each disc's nim product"), Qt::Key_V),
            "values", true);
    m_heatMap =
        add(makeCheckBox(tr("Heat map"), tr("Shade each disc by its number of winning moves"), Qt::Key_M),
            "heat", false);
    addToSide(choices);
    choices->hide();
    connect(this, &MatchPage::analysingChanged, choices, &QWidget::setVisible);
}

void GamePage::addSetUpControls() {
    QPushButton* toggle = m_setUp =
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
            if (upToDate()) setUp(m_view->scene().board->filled(white));
        });
    }
    connect(toggle, &QPushButton::toggled, this, [this](bool on) {
        if (on) explain({});
        m_view->setFocus();
        match().setPaused(on);
        if (match().position()) showPosition(false);
        setHintMarks({});
    });
    connect(
        &match(), &Match::turnChanged, toggle,
        [this, toggle] {
            if (computerPlaying()) toggle->setChecked(false);
        },
        Qt::QueuedConnection);
}

void GamePage::display(const Chapter* before) {
    // Undo of an edit stays in set-up, but a click in another chapter must not edit it.
    if (std::exchange(m_chapterId, study().id()) != study().id() && !m_editing) m_setUp->setChecked(false);
    MatchPage::display(before);
    if (before != nullptr) return;
    const View& view = chapter().view;
    const Layers ticked = tickedLayers(view);
    m_winningMoves->setChecked(ticked.winningMoves);
    m_values->setChecked(ticked.values);
    m_heatMap->setChecked(ticked.heatMap);
    m_view->changeView([&](Viewport& port) { applyZoom(port, view); });
}

Layers GamePage::ticked() const {
    return {.winningMoves = m_winningMoves->isChecked(),
            .heatMap = m_heatMap->isChecked(),
            .values = m_values->isChecked()};
}

void GamePage::recordView(Chapter& chapter) const {
    MatchPage::recordView(chapter);
    recordLayers(chapter.view, ticked());
    recordZoom(chapter.view, m_view->viewport());
}

Chapter GamePage::chapterAsSeen() const {
    Chapter seen = chapter();
    recordAim(seen.view, m_view->scene());
    return seen;
}

TeacherPtr GamePage::teacher() const {
    return teacherOf(std::static_pointer_cast<const Board>(match().position()), m_values->isChecked());
}

void GamePage::showMarks(const Marks& marks) {
    using Mode = BoardView::Mode;
    const bool asking = mayTell() && !explained().empty();
    if (asking) m_setUp->setChecked(false);
    m_setUp->setVisible(use() == Use::Free);
    m_view->setTelling(mayTell());
    m_view->setMode(m_setUp->isChecked()    ? Mode::SetUp
                    : asking                ? Mode::Ask
                    : use() == Use::Looking ? Mode::Look
                                            : Mode::Play);
    m_view->setMarks(marks);
    showPrompt();
}

void GamePage::showPosition(bool moved) {
    const std::optional<Rectangle> lastMove = lastMoveOf(match().chapter());
    m_surveyed.reset();
    m_view->showBoard(std::static_pointer_cast<const Board>(match().position()), lastMove);
    if (moved) m_view->animate(*lastMove);
    showPrompt();
    showFacts();
}

void GamePage::showLayers() {
    m_view->setLayers(analysing() ? ticked() : Layers());
    keepView();
    if (!m_view->scene().board) return;
    showPrompt();
    showFacts();
}

bool GamePage::computerPlaying() const {
    return match().computerToMove() && !match().paused();
}

void GamePage::showPrompt() {
    if (!m_view->scene().board) return;
    const Scene& scene = m_view->scene();
    const QString text = computerPlaying() ? QString() : prompt(scene, m_view->mode());
    say(hinting() && !scene.corner && m_view->mode() == BoardView::Mode::Play ? QString() : text);
    m_view->announce(text);
}

void GamePage::showFacts() {
    facts().setFacts(boardFacts(m_view->scene(), analysing(), m_surveyor->busy()));
}

/// Counts the winning moves, unless that is done or under way for what is in view.
void GamePage::survey() {
    const std::shared_ptr<const Board> board = m_view->scene().board;
    if (!board) return;
    const auto region = surveyRegion(*board, m_view->viewport());
    const auto wanted = analysing() ? std::optional(region.value_or(Rectangle())) : std::nullopt;
    if (wanted && wanted == m_surveyed) return;
    m_surveyed = wanted;
    if (wanted) {
        m_surveyor->start(
            tr("Counting the winning moves"),
            [board, region](const RunContext& context) { return surveyOf(*board, region, context); },
            [this, inView = region.has_value()](Survey found) {
                m_view->setSurvey(std::make_shared<Survey>(std::move(found)), inView);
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
    if (upToDate() && setUp(m_view->scene().board->flipped(rectangle))) m_view->animate(rectangle);
}

// The board is at hand, so nothing is solved again, and the study has the edit before the screen does.
bool GamePage::setUp(const Board& board) {
    try {
        const QScopedValueRollback editing(m_editing, true);
        const Arguments setup = board.setup();
        match().load(Replay(setup, std::make_shared<Board>(board.restarted())));
        // The moves of a game belong to the position that it started from.
        if (chapter().moves.empty())
            study().edit(Message("Set Up"), [&](Chapter& changed) { changed.setup = setup; });
        else
            study().add(Message("Set Up"),
                        {{{.game = chapter().game, .setup = setup, .view = chapter().view}}});
        return true;
    } catch (const InputError& error) {
        complain(translated(error.message()));
        return false;
    }
}

}  // namespace fliphop::flipping
