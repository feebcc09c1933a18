#pragma once

#include <QWidget>

#include <map>
#include <utility>

#include "app/chapters/study_actions.h"
#include "app/page/page.h"

class QHBoxLayout;
class QMenu;
class QPushButton;
class QSplitter;
class QStackedWidget;
class QTabBar;

namespace fliphop {

class ChapterPanel;
class Slides;

/// The page of the study's chapter, under a tab for each game with Play and Charts, and beside the panel of
/// chapters. A page or the panel is made when it is first needed.
class Workspace : public QWidget {
    Q_OBJECT

public:
    explicit Workspace(Study& study);

    /// Turns to a game's Play or Charts page, with whatever it showed last.
    Page& visit(const Game& game, bool charts);
    /// The same, and past a question if that is what it showed.
    Page& visitPlain(const Game& game, bool charts);
    void open(const Request& request);

    const Game& game() const;
    Page& page() { return pageFor(m_study.chapter()); }
    Page& pageFor(const Chapter& chapter);
    const StudyActions& studyActions() const { return *m_actions; }

    /// The panel comes by itself once there is more than one chapter, a title or a note, unless the user has
    /// put it away.
    QAction* panelToggle() const { return m_panelToggle; }
    /// For other work: the panel leaves, unless that needs it.
    void resetPanel();

    /// Leaves only the picture and the notes.
    void setPresenting(bool on);
    void setLearnMenu(QMenu* menu);

signals:
    void remarked(const QString& text);
    void exportRequested();
    void helpRequested();
    void presentationEnded();

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    QWidget* makeHeader();
    void follow();
    ChapterPanel& panel();
    void addPosition();
    void makeQuestion(const Topic& question);

    Study& m_study;
    StudyActions* m_actions;
    QTabBar* m_games;
    QTabBar* m_kinds;
    QSplitter* m_splitter;
    QStackedWidget* m_stack;
    /// By game, and by whether they show charts and whether they ask questions.
    std::map<std::tuple<std::string, bool, bool>, Page*> m_pages;
    ChapterPanel* m_panel = nullptr;
    QAction* m_panelToggle;
    bool m_panelPutAway = false;
    QWidget* m_header = nullptr;
    QPushButton* m_learn = nullptr;
    QHBoxLayout* m_body = nullptr;
    Slides* m_slides = nullptr;  ///< Made when it is first needed.
    bool m_presenting = false;
    JobRunner m_maker;
};

}  // namespace fliphop
