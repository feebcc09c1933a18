#pragma once

#include "app/koopa/moment.h"
#include "app/page/page.h"

namespace fliphop {
class FactsPanel;
class MoveList;
}  // namespace fliphop

namespace fliphop::koopa {

class Diagram;

class LegList;
class LevelForm;
class Playback;
class Stage;
class Transport;

/// Koopa's Play page: a level to watch, scrub through and edit.
class GamePage : public Page {
    Q_OBJECT

public:
    explicit GamePage(Study& study);

    Loader loader() override;
    /// `trace` starts the run playing.
    void open(const Request& request) override;
    void newGame() override;
    void finishTyping() override;
    Chapter chapterAsSeen() const override;
    Chapter position() const override;
    void zoomBy(double factor) override;
    void fit() override;
    TeacherPtr teacher() const override;
    void showOutcome() override;
    void setPresenting(bool on) override;

    Playback& playback() const { return *m_playback; }

protected:
    bool isLoaded(const Chapter& chapter) const override { return chapter.setup == m_loadedSetup; }
    void display(const Chapter* before) override;
    void showError(const QString& message, const QString& parameter) override;
    void recordView(Chapter& chapter) const override;
    void showMarks(const Marks& marks) override;
    void useChanged() override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QPushButton* addToggle(const QString& name, const QString& text, const QString& icon, const QString& tip,
                           Qt::Key key);
    void addToggles();
    void startTyped(const Arguments& request, bool work);
    void takeUpView();
    void showFacts();
    void follow();
    void showDiagram();

    Arguments m_loadedSetup;
    std::shared_ptr<const Level> m_loaded;  ///< Before any edit.
    std::vector<std::string> m_edits;       ///< Those that the run on show has had.
    Playback* m_playback;
    LevelForm* m_form;
    Stage* m_stage;
    Diagram* m_diagram;
    Transport* m_transport;
    FactsPanel* m_facts;
    LegList* m_legs;
    MoveList* m_moves;
    QLabel* m_question;  ///< For Present, which hides the one among the facts.
    QPushButton* m_edit = nullptr;
    QPushButton* m_follow = nullptr;
    QPushButton* m_analysis = nullptr;
    bool m_showsReaches = false;
    Time m_followed = 0;  ///< When the cameras last looked for the shell.
};

}  // namespace fliphop::koopa
