#pragma once

#include "app/koopa/playback.h"
#include "app/widgets/canvas.h"

namespace fliphop::koopa {

/// The space-time diagram. A click goes to the frame under it, and so does a drag while there is nowhere to
/// pan.
class Diagram : public Canvas {
    Q_OBJECT

public:
    explicit Diagram(Playback& playback);

    /// Whether the frames still to come are drawn too.
    void setWhole(bool whole);
    /// So that a short row's columns are as wide as its cells on the stage.
    void setLargestCell(double pixels);
    /// Pans to keep the shell in view.
    void follow();

signals:
    /// The user has panned during play, which following would undo.
    void lookedAway();

protected:
    void paintScene(QPainter& painter, const Theme& theme) override;
    void paintOverview(QPainter& painter, const Viewport& overview, const Theme& theme) override;
    bool beginDrag(QPointF pixel) override;
    void endDrag(QPointF pixel, bool moved) override;
    void clickAt(QPointF pixel) override;
    void pointAt(std::optional<QPointF> pixel) override;
    QPointF zoomAnchor() const override;

private:
    void takeRun();

    Playback& m_playback;
    QSizeF m_scales;  ///< As they were before the user's latest move of the view.
    bool m_whole = false;
    bool m_scrubbing = false;
};

}  // namespace fliphop::koopa
