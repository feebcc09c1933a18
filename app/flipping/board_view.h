#pragma once

#include <QVariantAnimation>

#include "app/flipping/scene.h"
#include "app/widgets/canvas.h"

namespace fliphop::flipping {

/// Shows a board, and turns clicks, drags and keys into rectangles. It changes no position itself.
class BoardView : public Canvas {
    Q_OBJECT

public:
    enum class Mode {
        Play,   ///< A rectangle is a move, chosen by its upper right and then its lower left disc.
        SetUp,  ///< Any disc or rectangle is flipped at once.
        Ask,    ///< Any disc or rectangle is explained.
        Look,   ///< Only the strips answer to a click.
    };

    explicit BoardView(QWidget* parent = nullptr);

    /// Its board is null until the first showBoard().
    const Scene& scene() const { return m_scene; }

    /// Drops the selection, the marks and the survey.
    void showBoard(std::shared_ptr<const Board> board, const std::optional<Rectangle>& lastMove);
    /// Turns over the discs of a rectangle that the shown board has just had flipped.
    void animate(const Rectangle& flipped);
    /// Brings a new hint into view, and puts the cursor on its corner.
    void setMarks(const Marks& marks);
    /// Whether discs may be explained; the strips always may.
    void setTelling(bool on) { m_telling = on; }
    void setLayers(Layers layers);
    void setSurvey(std::shared_ptr<const Survey> survey, bool inView = true);

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);

signals:
    /// A legal move, or in set-up any rectangle.
    void chosen(const fliphop::flipping::Rectangle& rectangle);
    /// An illegal try, and why it is.
    void objected(const QString& reason);
    /// The cursor, the corner or the preview changed.
    void aimChanged();

protected:
    void paintScene(QPainter& painter, const Theme& theme) override;
    void paintOverview(QPainter& painter, const Viewport& overview, const Theme& theme) override;
    bool beginDrag(QPointF pixel) override;
    void endDrag(QPointF pixel, bool moved) override;
    void clickAt(QPointF pixel) override;
    void askAt(QPointF pixel) override;
    void pointAt(std::optional<QPointF> pixel) override;
    bool showsWorld() const override { return !m_scene.showsGallery(); }
    QPointF zoomAnchor() const override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();
    bool onBoard(QPointF pixel) const;
    Disc discAt(QPointF pixel) const;
    Topic numberAt(QPointF pixel) const;
    void ask(const Rectangle& discs);
    std::optional<Rectangle> rectangleTo(QPointF pixel) const;
    void aim(std::optional<Disc> cursor, std::optional<Disc> corner, const std::optional<Rectangle>& preview);
    void pick(Disc disc);
    void choose(Rectangle rectangle);
    void step(int right, int up, bool far);
    void showMove(const Rectangle& move);
    void reveal(Disc disc);

    Scene m_scene;
    Mode m_mode = Mode::Play;
    bool m_telling = true;
    std::optional<Disc> m_dragStart;
    QVariantAnimation m_turn;
};

}  // namespace fliphop::flipping
