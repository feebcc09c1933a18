#pragma once

#include <memory>
#include <vector>

#include "app/match/match_page.h"

namespace fliphop::hopping {

class HopPosition;
class LineCanvas;
struct Losers;

/// The hopping game's Play page.
class GamePage : public MatchPage {
    Q_OBJECT

public:
    explicit GamePage(Study& study);

    Chapter chapterAsSeen() const override;
    TeacherPtr teacher() const override;

private:
    GamePage(Study& study, LineCanvas* canvas);

    void display(const Chapter* before) override;
    void recordView(Chapter& chapter) const override;

    void showMarks(const Marks& marks) override;
    Topic mainTopic() const override;

    void addOwnControls();

    const HopPosition& now() const;
    void goToEndgame();
    void choose(std::int64_t offset);
    void guessStar(std::int64_t offset);
    void showGame();
    void showPosition(bool hopped);
    void showAnalysis();
    void analyse();
    void showFacts();
    void comment();
    void describeStone(std::int64_t offset);

    LineCanvas* m_canvas;
    JobRunner* m_analyst;

    JobRunner m_judge;
    std::shared_ptr<const Losers> m_losers;
    QRectF m_analysed;  ///< The stretch that was last asked for.
};

}  // namespace fliphop::hopping
