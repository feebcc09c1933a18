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
    explicit GamePage(Study& study);

    Chapter chapterAsSeen() const override;

private:
    GamePage(Study& study, LineCanvas* canvas);

    void display(const Chapter* before) override;
    void recordView(Chapter& chapter) const override;

    void addOwnControls();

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

    std::shared_ptr<const std::vector<std::int64_t>> m_losers;
    std::int64_t m_analysedTo = 0;  ///< The offset up to which m_losers is whole.
};

}  // namespace fliphop::hopping
