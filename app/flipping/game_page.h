#pragma once

#include "app/flipping/board_view.h"
#include "app/match/match_page.h"

class QCheckBox;

namespace fliphop::flipping {

/// The Play page: a match on a BoardView, its analysis, and the mode that sets up a position.
class GamePage : public MatchPage {
    Q_OBJECT

public:
    GamePage();

    /// Takes "moves", and shows that board with its winning moves.
    void open(const Request& request) override;
    std::optional<Picture> picture() const override;

private:
    explicit GamePage(BoardView* view);

    void addLayerChoices();
    void addSetUpControls();
    void showWinningMoves();
    void showPosition(bool moved);
    void showLayers();
    bool computerPlaying() const;
    void showPrompt();
    void showFacts();
    void survey();
    void take(const Rectangle& rectangle);
    void setUp(const Board& board);

    BoardView* m_view;
    QCheckBox* m_winningMoves = nullptr;
    QCheckBox* m_values = nullptr;
    QCheckBox* m_heatMap = nullptr;

    JobRunner* m_surveyor;
    std::optional<Rectangle> m_surveyed;  ///< The region of this position that was last asked for.

    JobRunner* m_scout;                    ///< Finds the place for open() to zoom to.
    std::optional<Arguments> m_requested;  ///< The set-up that open() is waiting for.
};

}  // namespace fliphop::flipping
