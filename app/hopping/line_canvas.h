#pragma once

#include <QVariantAnimation>

#include <optional>

#include "app/hopping/scene.h"
#include "app/widgets/canvas.h"

namespace fliphop::hopping {

/// The number line on screen. It follows the counter, and turns clicks and keys into hops.
class LineCanvas : public Canvas {
    Q_OBJECT

public:
    LineCanvas();

    /// Empty until the first game has started.
    const std::optional<Scene>& scene() const { return m_scene; }

    void showGame(Scene scene);
    /// Moves the counter to the chapter's current move, through the air when it has `hopped` there.
    void showPath(const Chapter& chapter, bool hopped);
    /// Null ends the analysis. `winner` is where the winning hop lands.
    void showLosers(std::shared_ptr<const Losers> losers, std::optional<std::int64_t> winner);
    /// Goes to what the marks want seen. It selects a new hint, so that Enter plays it.
    void setMarks(const Marks& marks);
    /// Whether the cursor may go to any stone, and not only to those within reach.
    void setRoaming(bool on) { m_roaming = on; }

    /// What is in view once the counter has landed; empty while that is what a new game would show.
    std::optional<QRectF> chosenStretch() const;
    void showStretch(const QRectF& stretch);

signals:
    /// The user picked the place at this offset, which may be no legal hop.
    void placeChosen(std::int64_t offset);
    /// The user wants to know why, of a stone or of the numbers under it.
    void stoneAsked(const Topic& topic);
    /// The pointer or the cursor came to the stone at this offset.
    void stoneSelected(std::int64_t offset);

protected:
    void paintScene(QPainter& painter, const Theme& theme) override;
    void paintOverview(QPainter& painter, const Viewport& overview, const Theme& theme) override;
    void clickAt(QPointF pixel) override;
    void askAt(QPointF pixel) override;
    void pointAt(std::optional<QPointF> pixel) override;
    bool showsWorld() const override { return !m_scene || findMark(m_scene->marks, "merged") == nullptr; }
    void fitView(Viewport& view) const override;
    QRectF overviewWorld() const override;
    QPointF zoomAnchor() const override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fly(double share);
    void select(std::optional<std::int64_t> offset);
    void moveCursor(std::int64_t index);
    void takeOverView();
    double usualCentre() const;
    /// The words at the top right that point to the last stone.
    bool onSignpost(QPointF pixel) const;
    std::optional<std::int64_t> placeAt(QPointF pixel) const;
    void place(Viewport& view, double centre) const;

    std::optional<Scene> m_scene;
    QVariantAnimation m_flight;
    /// How much of the line is in view; empty while the user wants all that has been played, however it
    /// grows.
    std::optional<double> m_span;
    double m_centreFrom = 0;  ///< The view's centre as a hop begins,
    double m_centreTo = 0;    ///< and as it ends.
    bool m_roaming = false;
};

}  // namespace fliphop::hopping
