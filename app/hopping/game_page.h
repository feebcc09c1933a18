#pragma once

#include <memory>
#include <vector>

#include "app/match/match_page.h"

namespace fliphop::hopping {

class HopPosition;
class LineCanvas;

/// The hopping game's Play page.
class GamePage : public MatchPage {
    Q_OBJECT

public:
    GamePage();

    /// `best` with "n" starts that game and shows its analysis; with only "k" it goes to that stone of this
    /// one.
    void open(const Request& request) override;
    std::optional<Picture> picture() const override;

private:
    explicit GamePage(LineCanvas* canvas);

    void addOwnControls();
    const HopPosition& positionAt(std::size_t node) const;
    const HopPosition& now() const;
    void goToEndgame();
    void hopBy(std::int64_t hop);
    void showGame();
    void showPosition(bool hopped);
    void showAnalysis();
    void showFacts();
    void explain();
    void describeStone(std::int64_t offset);

    LineCanvas* m_canvas;
    JobRunner* m_analyst;
    std::vector<std::int64_t> m_offsets;  ///< Of the counter, at each node of the game.
    std::shared_ptr<const std::vector<std::int64_t>> m_losers;
    std::int64_t m_analysedTo = 0;  ///< The offset up to which m_losers is whole.
};

}  // namespace fliphop::hopping
