#include "app/window/workspace.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

#include <algorithm>

#include "app/chapters/chapter_panel.h"
#include "app/learn/progress.h"
#include "app/learn/slides.h"
#include "app/widgets/controls.h"
#include "app/widgets/text_size.h"
#include "app/window/games.h"
#include "solver/catalog.h"
#include "solver/study/new_chapter.h"

namespace fliphop {
namespace {

QTabBar* makeTabs(const char* objectName, const QString& accessibleName) {
    auto* tabs = new QTabBar;
    tabs->setObjectName(objectName);
    tabs->setAccessibleName(accessibleName);
    tabs->setDrawBase(false);
    tabs->setExpanding(false);
    tabs->setUsesScrollButtons(false);
    // Its size is cached, so the style sheet must apply before any tab is added.
    tabs->ensurePolished();
    return tabs;
}

void addTabStops(QWidget& widget, QWidgetList& stops);

void addTabStops(const QLayout& layout, QWidgetList& stops) {
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        if (item->widget() != nullptr) addTabStops(*item->widget(), stops);
        if (item->layout() != nullptr) addTabStops(*item->layout(), stops);
    }
}

/// The controls that Tab can reach, in the order of their layouts.
void addTabStops(QWidget& widget, QWidgetList& stops) {
    if (!widget.isVisible() || !widget.isEnabled()) return;
    if ((widget.focusPolicy() & Qt::TabFocus) != 0) return stops.append(&widget);
    if (widget.layout() != nullptr) return addTabStops(*widget.layout(), stops);
    // A splitter has no layout.
    QWidgetList parts = widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    std::ranges::sort(parts, {}, [](const QWidget* part) { return part->x() + part->y(); });
    for (QWidget* part : parts) addTabStops(*part, stops);
}

}  // namespace

Workspace::Workspace(Study& study)
    : m_study(study),
      m_actions(new StudyActions(study, this)),
      m_games(makeTabs("games", tr("Game"))),
      m_kinds(makeTabs("pages", tr("Page"))),
      m_splitter(new QSplitter),
      m_stack(new QStackedWidget),
      m_panelToggle(new QAction(tr("&Chapters and Notes"), this)) {
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setHandleWidth(3);
    m_splitter->addWidget(m_stack);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_header = makeHeader());
    m_body = new QHBoxLayout;
    m_body->addWidget(m_splitter, 7);
    layout->addLayout(m_body, 1);

    m_panelToggle->setCheckable(true);
    m_panelToggle->setShortcut(QKeySequence("F9"));
    connect(m_panelToggle, &QAction::triggered, this, [this](bool on) { m_panelPutAway = !on; });
    connect(m_panelToggle, &QAction::toggled, this, [this](bool on) {
        if (on) return panel().setVisible(!m_presenting);
        if (m_panel->isAncestorOf(focusWidget())) page().setFocus();
        m_panel->hide();
    });
    connect(m_actions, &StudyActions::added, this, [this] { panel(); });
    connect(m_actions, &StudyActions::positionWanted, this, &Workspace::addPosition);
    connect(m_actions->rename, &QAction::triggered, this, [this] { panel().editTitle(); });
    connect(m_actions->note, &QAction::triggered, this, [this] { panel().editNote(); });
    connect(m_actions->question, &QMenu::aboutToShow, this,
            [this] { m_actions->fillQuestionMenu(page().askable()); });
    connect(m_actions, &StudyActions::questionWanted, this, &Workspace::makeQuestion);
    connect(&m_maker, &JobRunner::failed, this,
            [this](const QString& cause) { emit remarked(asSentence(cause)); });
    connect(&study, &Study::changed, this, &Workspace::follow);
}

QWidget* Workspace::makeHeader() {
    for (const Game& entry : catalog())
        m_games->setTabToolTip(m_games->addTab(translated(entry.title)), translated(entry.summary));
    m_kinds->addTab(tr("Play"));
    m_kinds->addTab(tr("Charts"));
    QPushButton* exporter = makeButton(tr("Export…"), "export", tr("Save or copy this picture (Ctrl+E)"));
    connect(exporter, &QPushButton::clicked, this, &Workspace::exportRequested);
    QPushButton* help = makeButton(tr("Rules"), "help", tr("This game's rules and theory (F1)"));
    connect(help, &QPushButton::clicked, this, &Workspace::helpRequested);

    m_learn = makeButton(tr("Learn"), "learn", tr("This game's course, and endless exercises"));
    m_learn->setObjectName("learnButton");
    auto* header = new QWidget;
    header->setObjectName("header");
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins(12, 2, 12, 1);
    row->addWidget(m_games);
    row->addSpacing(16);
    row->addWidget(m_kinds, 0, Qt::AlignVCenter);
    row->addStretch();
    row->addWidget(m_learn);
    row->addWidget(exporter);
    row->addWidget(help);

    for (QTabBar* tabs : {m_games, m_kinds})
        connect(tabs, &QTabBar::currentChanged, this, [this, tabs] {
            const bool byKeyboard = tabs->hasFocus();
            visit(catalog()[m_games->currentIndex()], m_kinds->currentIndex() == 1);
            if (byKeyboard) tabs->setFocus();
        });
    return header;
}

void Workspace::setLearnMenu(QMenu* menu) {
    connect(m_learn, &QPushButton::clicked, menu,
            [this, menu] { menu->popup(m_learn->mapToGlobal(m_learn->rect().bottomLeft())); });
}

void Workspace::setPresenting(bool on) {
    m_presenting = on;
    if (m_slides == nullptr) {
        m_slides = new Slides(m_study, this);
        m_body->insertWidget(0, m_slides->notes(), 3);
        layout()->addWidget(m_slides->footer());
        connect(m_slides, &Slides::endWanted, this, &Workspace::presentationEnded);
    }
    page().finishTyping();
    m_header->setVisible(!on);
    if (m_panel != nullptr) m_panel->setVisible(!on && m_panelToggle->isChecked());
    m_slides->setActive(on);
    for (const auto& entry : m_pages) entry.second->setPresenting(on);
    page().setFocus();
}

void Workspace::keyPressEvent(QKeyEvent* event) {
    if (m_presenting && event->key() == Qt::Key_Escape)
        emit presentationEnded();
    else
        QWidget::keyPressEvent(event);
}

void Workspace::showEvent(QShowEvent* /*event*/) {
    follow();
}

Page& Workspace::pageFor(const Chapter& chapter) {
    Page*& page = m_pages[{chapter.game, chapter.isChart(), !chapter.question.empty()}];
    if (page != nullptr) return *page;
    page = makePage(m_study, chapter);
    connect(page, &Page::openRequested, this, &Workspace::open);
    connect(page, &Page::remarked, this, &Workspace::remarked);
    connect(page, &Page::moveMenuRequested, this, [this](QPoint place) {
        this->page().hold();
        QMenu::exec(m_actions->ofMove(), place, nullptr, this);
    });
    page->setParent(m_stack);
    page->setPresenting(m_presenting);
    return *page;
}

// No page is made before the window is shown, as the study may yet turn to another.
void Workspace::follow() {
    if (!isVisible()) return;
    const Chapter chapter = m_study.chapter();
    const QSignalBlocker quietGames(m_games);
    const QSignalBlocker quietKinds(m_kinds);
    m_games->setCurrentIndex(static_cast<int>(&game() - catalog().data()));
    m_kinds->setCurrentIndex(chapter.isChart() ? 1 : 0);

    const bool needed = m_study.size() > 1 || !chapter.title.empty() || !chapter.note.empty() ||
                        !chapter.noteOf(chapter.current).empty();
    // A question shows its own note, and the way to the next chapter.
    if (needed && !m_panelPutAway && chapter.question.empty()) panel();

    Page& wanted = page();
    if (m_stack->currentWidget() == &wanted) return;
    const bool inPanel = m_panel != nullptr && m_panel->isAncestorOf(focusWidget());
    wanted.setGeometry(m_stack->rect());
    if (m_stack->indexOf(&wanted) < 0) m_stack->addWidget(&wanted);
    m_stack->setCurrentWidget(&wanted);
    if (!inPanel) wanted.setFocus();
}

ChapterPanel& Workspace::panel() {
    if (m_panel == nullptr) {
        const int wide = std::min(scaled(250), width() / 4);
        m_panel = new ChapterPanel(m_study, *m_actions);
        connect(m_panel, &ChapterPanel::finishedTyping, this, [this] { page().setFocus(); });
        connect(m_panel, &ChapterPanel::noteStarted, this, [this] { page().hold(); });
        m_splitter->insertWidget(0, m_panel);
        m_panel->setVisible(!m_presenting);
        m_splitter->setStretchFactor(1, 1);
        m_splitter->setSizes({wide, width() - wide});
    }
    m_panelToggle->setChecked(true);
    return *m_panel;
}

void Workspace::resetPanel() {
    m_panelPutAway = false;
    m_panelToggle->setChecked(false);
    follow();
}

void Workspace::addPosition() {
    if (!page().upToDate()) return;
    try {
        m_study.add(Message("Add Chapter"), {{page().position()}});
    } catch (const InputError& error) {
        emit remarked(asSentence(translated(error.message())));
    }
}

// A position that cannot be asked about, such as a finished game, stays as it is.
void Workspace::makeQuestion(const Topic& question) {
    m_maker.start(
        tr("Making the question"),
        [question, chapter = m_study.chapter()](const RunContext& context) {
            if (!question.empty()) teacherOf(chapter, context)->ask(question, context.quiet());
            return chapter;
        },
        [this, question, id = m_study.id()](const Chapter& checked) {
            if (m_study.id() != id || m_study.chapter().current != checked.current) return;
            m_study.edit(question.empty() ? Message("Remove Question") : Message("Make Question"),
                         [&](Chapter& changed) {
                             changed.question = question;
                             changed.practice = 0;
                             // It might give the answer away.
                             changed.why = {};
                         });
        });
}

Page& Workspace::visit(const Game& game, bool charts) {
    if (isVisible()) page().finishTyping();
    const Chapter first = firstChapter(game, charts);
    if (samePage(first, m_study.chapter()) || !leaveCourse(m_study, first)) m_study.visit(first);
    page().setFocus();
    return page();
}

Page& Workspace::visitPlain(const Game& game, bool charts) {
    visit(game, charts);
    if (!m_study.chapter().question.empty()) leaveQuestion(m_study);
    return page();
}

void Workspace::open(const Request& request) {
    if (findQuery(request).kind == Query::Kind::Study)
        return m_maker.start(
            tr("Making the exercises"),
            [request](const RunContext& context) { return studyOf(request, context); },
            [this](const SavedStudy& made) { m_study.add(Message("Add Exercises"), made); });
    visitPlain(findGame(request.game), findQuery(request).kind != Query::Kind::Position).open(request);
}

// Qt's own order is that in which controls were made, and it leaps from a page to its picture, over the form.
bool Workspace::focusNextPrevChild(bool next) {
    QWidgetList stops;
    addTabStops(*window(), stops);
    const qsizetype now = stops.indexOf(window()->focusWidget());
    if (now < 0) return QWidget::focusNextPrevChild(next);
    stops[(now + (next ? 1 : stops.size() - 1)) % stops.size()]->setFocus(next ? Qt::TabFocusReason
                                                                               : Qt::BacktabFocusReason);
    return true;
}

const Game& Workspace::game() const {
    return findGame(m_study.chapter().game);
}

}  // namespace fliphop
