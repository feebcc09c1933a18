#include "app/koopa/game_page.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QSplitter>

#include "app/koopa/diagram.h"
#include "app/koopa/editor.h"
#include "app/koopa/leg_list.h"
#include "app/koopa/level_form.h"
#include "app/koopa/stage.h"
#include "app/koopa/timeline.h"
#include "app/koopa/transport.h"
#include "app/widgets/controls.h"
#include "app/widgets/facts_panel.h"
#include "solver/koopa/setup.h"

namespace fliphop::koopa {
namespace {

SavedGame gameOf(Arguments setup) {
    return {"koopa", std::move(setup)};
}

std::vector<Preset> presets() {
    const auto random = [](const char* cells, const char* density) {
        return Arguments{{"cells", cells}, {"density", density}, {"seed", "1"}};
    };
    return {{QObject::tr("Level 39, the published run"), {{"level", "39"}}},
            {QObject::tr("Level 6, across the seam at once"), {{"level", "6"}}},
            {QObject::tr("Row 00101: leading zeros count"), {{"row", "00101"}}},
            {QObject::tr("A solid wall: each leg one longer"), {{"level", "4095"}}},
            {QObject::tr("Every other cell"), {{"level", "0x155555"}}},
            {QObject::tr("All the bricks at one end"), {{"row", "11111111000000000000"}}},
            {QObject::tr("Level 10^30"), {{"level", "10^30"}}},
            {QObject::tr("A wall of 1000 bricks"), random("1000", "100")},
            {QObject::tr("A few bricks in 5000 cells"), random("5000", "1")},
            {QObject::tr("Ten million random cells"), random("10^7", "50")}};
}

}  // namespace

GamePage::GamePage()
    : m_editor(new Editor(gameOf(presets().front().setup), this)),
      m_playback(new Playback(m_editor->run(), this)),
      m_form(
          new LevelForm(makePresetsButton(presets(), [this](const Arguments& setup) { startSetup(setup); }))),
      m_stage(new Stage(*m_playback)),
      m_diagram(new Diagram(*m_playback)),
      m_transport(new Transport(*m_playback)),
      m_facts(new FactsPanel),
      m_legs(new LegList(*m_playback)) {
    auto* views = new QSplitter(Qt::Vertical);
    views->setChildrenCollapsible(false);
    views->setHandleWidth(8);
    views->setStyleSheet("QSplitter::handle { background: transparent; }");
    views->addWidget(m_stage);
    views->addWidget(m_diagram);
    views->setSizes({4500, 5500});
    auto* below = new QVBoxLayout;
    below->addWidget(m_transport);
    addToggles();
    m_transport->spare().addSpacing(6);
    m_transport->spare().addWidget(makeZoomButtons());
    auto* side = new QVBoxLayout;
    side->setSpacing(10);
    side->addWidget(m_facts);
    side->addWidget(m_legs, 1);
    arrange(m_form, views, below, side);
    setFocusProxy(m_stage);

    connect(m_form, &LevelForm::levelTyped, this,
            [this](const Arguments& arguments) { startRequest(arguments); });
    connect(m_form, &LevelForm::randomAsked, this, &GamePage::startSetup);
    connect(m_editor, &Editor::replaced, this, &GamePage::showNewLevel);
    connect(m_editor, &Editor::edited, this, [this] { showLevel(0); });
    connect(m_editor, &Editor::refused, this, &GamePage::refuse);
    connect(m_stage, &Stage::cellToggled, m_editor, &Editor::toggle);
    connect(m_stage, &Stage::largestCellChanged, m_diagram, &Diagram::setLargestCell);
    connect(m_transport, &Transport::finishedTyping, m_stage, qOverload<>(&QWidget::setFocus));
    connect(m_playback, &Playback::moved, this, [this] {
        showFacts();
        // Once the shell is at rest the user may look elsewhere, though pieces are still falling.
        if (m_playback->moment().time != m_followed || m_playback->playing()) follow();
    });
    showLevel(0);
}

QPushButton* GamePage::addToggle(const QString& name, const QString& text, const QString& icon,
                                 const QString& tip, Qt::Key key) {
    QPushButton* toggle = makeButton(text, icon, tip, key);
    toggle->setObjectName(name);
    toggle->setCheckable(true);
    m_transport->spare().addWidget(toggle);
    return toggle;
}

void GamePage::addToggles() {
    QPushButton* edit =
        addToggle("edit", tr("Edit"), "edit", tr("Edit the cells with the keyboard"), Qt::Key_E);
    connect(edit, &QPushButton::toggled, this, [this](bool on) {
        if (on) m_playback->pause();
        m_stage->setEditing(on);
    });
    connect(m_stage, &Stage::editingEnded, edit, &QPushButton::toggle);
    connect(m_playback, &Playback::moved, edit, [this, edit] {
        if (m_playback->playing()) edit->setChecked(false);
    });

    m_follow = addToggle("follow", tr("Follow"), "follow", tr("Keep the shell in view"), Qt::Key_F);
    m_follow->setChecked(true);
    connect(m_follow, &QPushButton::toggled, this, &GamePage::follow);
    connect(m_stage, &Stage::lookedAway, this, [this] { m_follow->setChecked(false); });
    connect(m_diagram, &Diagram::lookedAway, this, [this] { m_follow->setChecked(false); });

    m_analysis =
        addToggle("analysis", tr("Analysis"), "eye", tr("Show the whole run and its distance"), Qt::Key_A);
    connect(m_analysis, &QPushButton::toggled, this, [this](bool on) {
        m_diagram->setWhole(on);
        m_legs->setWhole(on);
        m_transport->timeline().setWhole(on);
        showFacts();
    });
}

void GamePage::startSetup(const Arguments& setup) {
    m_editor->start([setup](const RunContext&) { return gameOf(setup); });
}

void GamePage::startRequest(const Arguments& arguments, const std::function<void()>& done) {
    m_editor->start([arguments](const RunContext& context) { return gameOf(setupOf(arguments, context)); },
                    done);
}

void GamePage::open(const Request& request) {
    startRequest(request.arguments, [this, trace = request.query == "trace"] {
        if (!trace)
            m_analysis->setChecked(true);
        else if (isVisible())
            m_playback->play();
    });
}

void GamePage::load(const SavedGame& game) {
    m_editor->start([game](const RunContext&) { return game; }, [this] { emit loaded(); });
}

void GamePage::newGame() {
    startRequest(m_form->typedLevel());
}

void GamePage::showLevel(std::int64_t frame) {
    m_playback->setRun(m_editor->run(), frame);
    m_followed = frame;
    m_form->showLevel(m_editor->game(), m_editor->run());
    showFacts();
    emit historyChanged();
}

void GamePage::showNewLevel(std::int64_t frame) {
    showLevel(frame);
    m_stage->frameLevel();
    m_diagram->fit();
    m_follow->setChecked(true);
    if (m_form->isAncestorOf(focusWidget())) m_stage->setFocus();
}

void GamePage::showFacts() {
    const Run& run = m_playback->run();
    const Frame frame = run.frame(m_playback->frame());
    const bool over = frame.bounces == run.bounces();
    std::vector<Fact> facts = {
        {(over ? tr("Final distance") : tr("Distance so far")).toStdString(), std::to_string(frame.distance)},
        {tr("Bricks left, of %1").arg(run.bounces()).toStdString(),
         std::to_string(run.bounces() - frame.bounces)}};
    if (m_analysis->isChecked())
        facts.insert(facts.begin(),
                     {tr("Distance of the whole run").toStdString(), std::to_string(run.distance())});
    m_facts->setFacts(std::move(facts));
}

void GamePage::follow() {
    m_followed = m_playback->moment().time;
    if (!m_follow->isChecked()) return;
    m_stage->follow();
    m_diagram->follow();
}

void GamePage::refuse(const QString& message, const QString& parameter) {
    m_form->showError(message, parameter);
    emit refused(message, parameter);
}

Snapshot GamePage::snapshot() const {
    return {m_form->levelName(), m_editor->run(), m_playback->frame(), m_stage->camera(),
            m_diagram->viewport()};
}

void GamePage::zoomBy(double factor) {
    m_stage->zoomBy(factor);
    m_diagram->zoomBy(factor);
}

void GamePage::fit() {
    m_stage->fit();
    m_diagram->fit();
}

std::optional<SavedGame> GamePage::saved() const {
    SavedGame game = m_editor->game();
    game.frame = m_playback->frame();
    return game;
}

std::optional<SavedGame> GamePage::position() const {
    SavedGame game = *saved();
    game.moves.resize(game.current);
    // A short edited level reads best as its row; a long one is far shorter as its recipe and edits.
    constexpr std::int64_t kMostCopiedCells = 1000;
    const Level& level = m_editor->run()->level();
    if (game.current == 0 || level.cells() > kMostCopiedCells) return game;
    return SavedGame{game.game, {{"row", level.row()}}, {}, 0, game.frame};
}

std::vector<SavedGame> GamePage::work() const {
    return m_editor->work();
}

bool GamePage::canUndo() const {
    return m_editor->canUndo();
}

bool GamePage::canRedo() const {
    return m_editor->canRedo();
}

void GamePage::undo() {
    m_editor->undo();
}

void GamePage::redo() {
    m_editor->redo();
}

void GamePage::keyPressEvent(QKeyEvent* event) {
    if (!m_transport->takeKey(*event)) PlayPage::keyPressEvent(event);
}

void GamePage::hideEvent(QHideEvent* /*event*/) {
    if (m_playback->ticking()) m_playback->seek(m_playback->frame());
}

}  // namespace fliphop::koopa
