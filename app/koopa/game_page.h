#pragma once

#include "app/koopa/pictures.h"
#include "app/widgets/page.h"

namespace fliphop {
class FactsPanel;
}

namespace fliphop::koopa {

class Diagram;
class Editor;
class LegList;
class LevelForm;
class Playback;
class Stage;
class Transport;

/// Koopa's Play page: a level to watch, scrub through and edit.
class GamePage : public PlayPage {
    Q_OBJECT

public:
    GamePage();

    /// `trace` starts the run playing; `distance` turns Analysis on, which shows the answer.
    void open(const Request& request) override;
    std::optional<Picture> picture() const override { return pictureOf(snapshot()); }
    std::optional<Animation> animation() const override { return animationOf(snapshot()); }
    void zoomBy(double factor) override;
    void fit() override;

    void load(const SavedGame& game) override;
    std::optional<SavedGame> saved() const override;
    std::optional<SavedGame> position() const override;
    std::vector<SavedGame> work() const override;
    void newGame() override;
    bool canUndo() const override;
    bool canRedo() const override;
    void undo() override;
    void redo() override;

    Playback& playback() const { return *m_playback; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QPushButton* addToggle(const QString& name, const QString& text, const QString& icon, const QString& tip,
                           Qt::Key key);
    void addToggles();
    void startSetup(const Arguments& setup);
    void startRequest(const Arguments& arguments, const std::function<void()>& done = {});
    void showLevel(std::int64_t frame);
    void showNewLevel(std::int64_t frame);
    void showFacts();
    void follow();
    void refuse(const QString& message, const QString& parameter);
    Snapshot snapshot() const;

    Editor* m_editor;
    Playback* m_playback;
    LevelForm* m_form;
    Stage* m_stage;
    Diagram* m_diagram;
    Transport* m_transport;
    FactsPanel* m_facts;
    LegList* m_legs;
    QPushButton* m_follow = nullptr;
    QPushButton* m_analysis = nullptr;
    Time m_followed = 0;  ///< When the cameras last looked for the shell.
};

}  // namespace fliphop::koopa
