#include "app/koopa/game_page.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>

#include "app/koopa/diagram.h"
#include "app/koopa/drawing.h"
#include "app/koopa/leg_list.h"
#include "app/koopa/level_form.h"
#include "app/koopa/reach_painter.h"
#include "app/koopa/stage.h"
#include "app/koopa/timeline.h"
#include "app/koopa/transport.h"
#include "app/page/move_list.h"
#include "app/widgets/controls.h"
#include "app/widgets/facts_panel.h"
#include "solver/catalog.h"
#include "solver/koopa/setup.h"
#include "solver/koopa/teacher.h"
#include "solver/study/new_chapter.h"

namespace fliphop::koopa {
namespace {

std::vector<std::string> editsOf(const Chapter& chapter) {
    std::vector<std::string> edits;
    for (const std::size_t edit : chapter.lineTo(chapter.current)) edits.push_back(chapter.move(edit).text);
    return edits;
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

GamePage::GamePage(Study& study)
    : Page(study, firstChapter(findGame("koopa"), false)),
      m_loadedSetup(chapter().setup),
      m_loaded(std::make_shared<Level>(firstLevel(m_loadedSetup, RunContext(1)))),
      m_playback(new Playback(std::make_shared<Run>(*m_loaded), this)),
      m_form(new LevelForm(makePresetsButton(presets()))),
      m_stage(new Stage(*m_playback)),
      m_diagram(new Diagram(*m_playback)),
      m_transport(new Transport(*m_playback)),
      m_facts(new FactsPanel),
      m_legs(new LegList(*m_playback)),
      m_moves(new MoveList(findGame("koopa"), false)),
      m_question(makeLabel(tr("How far does the shell slide until the last brick breaks?"))) {
    auto* views = new QSplitter(Qt::Vertical);
    views->setChildrenCollapsible(false);
    views->setHandleWidth(8);

    views->addWidget(m_stage);
    views->addWidget(m_diagram);
    views->setSizes({4800, 5200});
    views->installEventFilter(this);
    auto* below = new QVBoxLayout;
    below->addWidget(m_transport);
    addToggles();
    m_transport->spare().addSpacing(6);
    m_transport->spare().addWidget(makeZoomButtons());
    auto* side = new QVBoxLayout;
    side->setSpacing(10);
    QLabel* question = makeLabel(m_question->text());
    question->setObjectName("question");
    for (QLabel* label : {question, m_question}) {
        label->setProperty("large", true);
        label->setWordWrap(true);
    }
    auto* status = new QVBoxLayout;
    status->addWidget(m_question);
    m_question->hide();
    side->addWidget(question);
    side->addWidget(m_facts);
    side->addWidget(m_legs, 2);
    side->addWidget(m_moves, 1);
    m_moves->hide();
    arrange(m_form, views, status, below, side);
    setFocusProxy(m_stage);

    connect(m_form, &LevelForm::levelTyped, this,
            [this](const Arguments& arguments) { startTyped(arguments, true); });
    connect(m_form, &LevelForm::levelLeft, this, &GamePage::finishTyping, Qt::QueuedConnection);
    connect(m_form, &LevelForm::randomAsked, this, &Page::startGame);
    connect(m_stage, &Stage::cellToggled, this, [this, &study](std::int64_t cell) {
        if (upToDate()) study.play(Message("Edit Cell %1", cell + 1), editOf(cell));
    });
    connect(m_moves, &MoveList::chosen, this, [this, &study](std::size_t edit) {
        if (upToDate()) study.goTo(edit);
    });
    connect(m_facts, &FactsPanel::asked, this, &Page::explain);
    connect(m_legs, &LegList::asked, this, &Page::explain);
    connect(m_stage, &Canvas::asked, this, &Page::explain);
    connect(m_moves, &MoveList::menuRequested, this, &Page::moveMenuRequested);
    for (Canvas* canvas : std::initializer_list<Canvas*>{m_stage, m_diagram})
        connect(canvas, &Canvas::viewMovedByUser, this, &GamePage::keepView);
    connect(m_stage, &Stage::largestCellChanged, m_diagram, &Diagram::setLargestCell);
    connect(m_transport, &Transport::finishedTyping, m_stage, qOverload<>(&QWidget::setFocus));
    connect(m_playback, &Playback::moved, this, [this] {
        showFacts();
        // Once the shell is at rest the user may look elsewhere, though pieces are still falling.
        if (m_playback->moment().time != m_followed || m_playback->playing()) follow();
        keepView();
    });
    showFacts();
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
    QPushButton* edit = m_edit =
        addToggle("edit", tr("Edit"), "edit", tr("Edit the cells with the keyboard"), Qt::Key_E);
    connect(edit, &QPushButton::toggled, this, [this](bool on) {
        if (on) m_playback->pause();
        if (on) explain({});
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
        m_transport->setWhole(on);
        showFacts();
        keepView();
    });
    m_transport->spare().addWidget(makeWhyButton([] { return Topic{"distance"}; }));
}

Page::Loader GamePage::loader() {
    return [this](const Chapter& chapter, const RunContext& context) -> Install {
        const auto level = std::make_shared<const Level>(firstLevel(chapter.setup, context));
        if (!chapter.moves.empty() || chapter.frame != 0) editedRun(*level, chapter);
        return [this, level, setup = chapter.setup] {
            m_loadedSetup = setup;
            m_loaded = level;
        };
    };
}

void GamePage::startTyped(const Arguments& request, bool work) {
    tryOut([request](const RunContext& context) { return Chapter{"koopa", setupOf(request, context)}; },
           [this, work](const Chapter& made) { adopt(Message("New Level"), made, work); });
}

void GamePage::open(const Request& request) {
    tryOut([request](const RunContext& context) { return chapterOf(request, context); },
           [this](const Chapter& made) {
               adopt(Message("Show Position"), made, false);
               if (!made.view.contains(kAnalysis) && made.frame == 0)
                   QMetaObject::invokeMethod(m_playback, &Playback::play, Qt::QueuedConnection);
           });
}

void GamePage::newGame() {
    startTyped(m_form->typedLevel(), m_form->edited());
}

// At once, as the window may be closing.
void GamePage::finishTyping() {
    if (!upToDate() || !m_form->edited() || !samePage(study().chapter(), chapter())) return;
    try {
        const Chapter made = {"koopa", setupOf(m_form->typedLevel(), RunContext())};
        loader()(made, RunContext())();
        adopt(Message("New Level"), made, true);
    } catch (const InputError& error) {
        showError(translated(error.message()), toQString(error.parameter()));
    }
}

// An edit is instant at any size.
void GamePage::display(const Chapter* before) {
    std::vector<std::string> edits = editsOf(chapter());
    if (before == nullptr || edits != m_edits || chapter().frame != before->frame) {
        const RunPtr run = std::make_shared<Run>(editedRun(*m_loaded, chapter()));
        m_edits = std::move(edits);
        m_followed = chapter().frame;
        m_playback->setRun(run, chapter().frame);
        m_form->showLevel(chapter(), run);
        showFacts();
    }
    m_moves->setVisible(!chapter().moves.empty());
    m_moves->showMoves(chapter());
    if (before == nullptr) takeUpView();
}

void GamePage::takeUpView() {
    const View& view = chapter().view;
    m_analysis->setChecked(view.contains(kAnalysis));
    m_follow->setChecked(true);
    m_stage->frameLevel();
    if (view.contains("ring")) m_stage->setCamera(ringCamera(m_stage->viewport(), view));
    m_diagram->changeView([&](Viewport& port) { port = diagramViewport(port, view); });
    if (m_form->isAncestorOf(window()->focusWidget())) m_stage->setFocus();
}

void GamePage::recordView(Chapter& chapter) const {
    chapter.frame = m_playback->frame();
    chapter.view.clear();
    if (m_analysis->isChecked()) chapter.view[kAnalysis];
    recordCameras(chapter.view, m_stage->camera(), m_diagram->viewport());
}

Chapter GamePage::chapterAsSeen() const {
    Chapter seen = chapter();
    recordView(seen);
    return seen;
}

void GamePage::showFacts() {
    const Run& run = m_playback->run();
    const Frame frame = run.frame(m_playback->frame());
    const bool over = frame.bounces == run.bounces();
    std::vector<Fact> facts = {
        {over ? Message("Final distance") : Message("Distance so far"),
         std::to_string(frame.distance),
         {},
         frame.index() == run.frameOf(frame.bounces) && frame.bounces > 0 ? Topic{"distance", {frame.bounces}}
                                                                          : Topic()},
        {Message("Bricks left, of %1", run.bounces()), std::to_string(run.bounces() - frame.bounces)}};
    if (m_analysis->isChecked())
        facts.insert(
            facts.begin(),
            {Message("Distance of the whole run"), std::to_string(run.distance()), {}, {"distance"}});
    m_facts->setFacts(std::move(facts));
}

TeacherPtr GamePage::teacher() const {
    return teacherOf(m_playback->moment().run);
}

void GamePage::setPresenting(bool on) {
    Page::setPresenting(on);
    m_question->setVisible(on && use() == Use::Free);
}

void GamePage::showOutcome() {
    m_playback->seek(0);
    m_playback->play();
}

void GamePage::useChanged() {
    if (mayTell()) return;
    m_playback->seek(0);
    m_analysis->setChecked(false);
}

// The ring comes first, and its arrows need the diagram's room.
void GamePage::showDiagram() {
    constexpr int kLeastHeight = 250;
    m_diagram->setVisible(mayTell() && !m_showsReaches &&
                          m_diagram->parentWidget()->height() >= kLeastHeight);
    m_stage->setAlone(m_diagram->isHidden());
}

bool GamePage::eventFilter(QObject* /*views*/, QEvent* event) {
    if (event->type() == QEvent::Resize) showDiagram();
    return false;
}

void GamePage::showMarks(const Marks& marks) {
    const bool asking = mayTell() && !explained().empty();
    if (asking) m_edit->setChecked(false);
    m_edit->setVisible(use() == Use::Free);
    m_showsReaches = roomForReaches(marks) > 0;
    showDiagram();
    m_stage->setClick(asking               ? Stage::Click::Asks
                      : use() == Use::Free ? Stage::Click::Edits
                                           : Stage::Click::Nothing);
    m_stage->setMarks(marks);
}

void GamePage::follow() {
    m_followed = m_playback->moment().time;
    if (!m_follow->isChecked()) return;
    m_stage->follow();
    m_diagram->follow();
}

void GamePage::showError(const QString& message, const QString& parameter) {
    m_form->showError(message, parameter);
}

void GamePage::zoomBy(double factor) {
    m_stage->zoomBy(factor);
    m_diagram->zoomBy(factor);
}

void GamePage::fit() {
    m_stage->fit();
    m_diagram->fit();
}

Chapter GamePage::position() const {
    // A short edited level reads best as its row; a long one is far shorter as its recipe and edits.
    constexpr std::int64_t kMostCopiedCells = 1000;
    const Level& level = m_playback->run().level();
    Chapter alone = {chapter().game, chapter().setup};
    if (!m_edits.empty() && level.cells() <= kMostCopiedCells)
        alone.setup = {{"row", level.row()}};
    else
        for (const std::string& edit : m_edits) alone.addMove(edit);
    alone.frame = m_playback->frame();
    return alone;
}

void GamePage::keyPressEvent(QKeyEvent* event) {
    if (!mayTell() || !m_transport->takeKey(*event)) Page::keyPressEvent(event);
}

void GamePage::hideEvent(QHideEvent* /*event*/) {
    if (m_playback->ticking()) m_playback->seek(m_playback->frame());
}

}  // namespace fliphop::koopa
