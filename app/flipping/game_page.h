#pragma once

#include "app/flipping/board_view.h"
#include "app/match/match_page.h"

class QCheckBox;

namespace fliphop::flipping {

/// The Play page: a match on a BoardView, its analysis, and the mode that sets up a position.
class GamePage : public MatchPage {
    Q_OBJECT

public:
    explicit GamePage(Study& study);

    Chapter chapterAsSeen() const override;
    TeacherPtr teacher() const override;

private:
    GamePage(Study& study, BoardView* view);

    void display(const Chapter* before) override;
    void recordView(Chapter& chapter) const override;
    void showMarks(const Marks& marks) override;
    Topic mainTopic() const override { return {"value"}; }

    Layers ticked() const;

    void addLayerChoices();
    void addSetUpControls();

    void showPosition(bool moved);
    void showLayers();
    bool computerPlaying() const;
    void showPrompt();
    void showFacts();
    void survey();
    void take(const Rectangle& rectangle);
    /// Returns false if no set-up can hold the board.
    bool setUp(const Board& board);

    BoardView* m_view;
    QPushButton* m_setUp = nullptr;
    Study::Id m_chapterId = 0;
    bool m_editing = false;
    QCheckBox* m_winningMoves = nullptr;
    QCheckBox* m_values = nullptr;
    QCheckBox* m_heatMap = nullptr;

    JobRunner* m_surveyor;
    /// The region of this position that was last asked for, which for a sample is empty.
    std::optional<Rectangle> m_surveyed;
};

}  // namespace fliphop::flipping
