#include "app/window/workspace.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

#include <algorithm>

#include "app/widgets/controls.h"
#include "solver/catalog.h"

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
    std::ranges::sort(parts, {}, &QWidget::y);
    for (QWidget* part : parts) addTabStops(*part, stops);
}

}  // namespace

Workspace::Workspace(QWidget* parent)
    : QWidget(parent),
      m_games(makeTabs("games", tr("Game"))),
      m_kinds(makeTabs("pages", tr("Page"))),
      m_stack(new QStackedWidget) {
    for (const Game& entry : catalog())
        m_games->setTabToolTip(m_games->addTab(toQString(entry.title)), toQString(entry.summary));
    m_kinds->addTab(tr("Play"));
    m_kinds->addTab(tr("Charts"));
    QPushButton* exporter = makeButton(tr("Export…"), "export", tr("Save or copy this picture (Ctrl+E)"));
    connect(exporter, &QPushButton::clicked, this, &Workspace::exportRequested);
    QPushButton* help = makeButton(tr("Rules"), "help", tr("This game's rules and theory (F1)"));
    connect(help, &QPushButton::clicked, this, &Workspace::helpRequested);

    auto* header = new QWidget;
    header->setObjectName("header");
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins(12, 2, 12, 1);
    row->addWidget(m_games);
    row->addSpacing(24);
    row->addWidget(m_kinds, 0, Qt::AlignVCenter);
    row->addStretch();
    row->addWidget(exporter);
    row->addWidget(help);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(header);
    layout->addWidget(m_stack);

    for (QTabBar* tabs : {m_games, m_kinds})
        connect(tabs, &QTabBar::currentChanged, this, [this, tabs] {
            const bool byKeyboard = tabs->hasFocus();
            showPage(game(), kind());
            if (byKeyboard) tabs->setFocus();
        });
}

Page& Workspace::showPage(const Game& game, PageKind kind) {
    const int index = static_cast<int>(&game - catalog().data());
    {
        const QSignalBlocker quietGames(m_games);
        const QSignalBlocker quietKinds(m_kinds);
        m_games->setCurrentIndex(index);
        m_kinds->setCurrentIndex(static_cast<int>(kind));
    }
    Page*& page = m_pages[{index, kind}];
    if (page == nullptr) {
        page = makePage(game, kind).release();
        m_stack->addWidget(page);
        connect(page, &Page::openRequested, this, &Workspace::open);
        connect(page, &Page::remarked, this, &Workspace::remarked);
        if (auto* play = qobject_cast<PlayPage*>(page))
            connect(play, &PlayPage::historyChanged, this, &Workspace::changed);
    }
    m_stack->setCurrentWidget(page);
    page->setFocus();
    emit changed();
    return *page;
}

void Workspace::open(const Request& request) {
    showPage(findGame(request.game), pageKindOf(request)).open(request);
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
    return catalog()[m_games->currentIndex()];
}

PageKind Workspace::kind() const {
    return static_cast<PageKind>(m_kinds->currentIndex());
}

Page& Workspace::page() const {
    return *static_cast<Page*>(m_stack->currentWidget());
}

PlayPage* Workspace::playPage() const {
    return qobject_cast<PlayPage*>(m_stack->currentWidget());
}

std::vector<PlayPage*> Workspace::playPages() const {
    const QList<PlayPage*> pages = m_stack->findChildren<PlayPage*>(Qt::FindDirectChildrenOnly);
    return {pages.begin(), pages.end()};
}

}  // namespace fliphop
