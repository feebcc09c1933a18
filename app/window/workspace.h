#pragma once

#include <QWidget>

#include <map>
#include <utility>

#include "app/window/pages.h"

class QStackedWidget;
class QTabBar;

namespace fliphop {

/// A tab for each game, each with Play and Charts. A page is made when it is first shown.
class Workspace : public QWidget {
    Q_OBJECT

public:
    explicit Workspace(QWidget* parent = nullptr);

    Page& showPage(const Game& game, PageKind kind);
    void open(const Request& request);

    const Game& game() const;
    PageKind kind() const;
    /// Precondition: a page has been shown.
    Page& page() const;
    /// Null while a Charts page is shown.
    PlayPage* playPage() const;
    std::vector<PlayPage*> playPages() const;

signals:
    /// Another page is shown, or what the page can undo has changed.
    void changed();
    void remarked(const QString& text);
    void exportRequested();
    void helpRequested();

protected:
    bool focusNextPrevChild(bool next) override;

private:
    QTabBar* m_games;
    QTabBar* m_kinds;
    QStackedWidget* m_stack;
    std::map<std::pair<int, PageKind>, Page*> m_pages;
};

}  // namespace fliphop
