#pragma once

#include "app/koopa/playback.h"
#include "app/koopa/stage_painter.h"
#include "app/widgets/canvas.h"

namespace fliphop::koopa {

/// The ring from the side, where the shell slides and cells are edited.
class Stage : public Canvas {
    Q_OBJECT

public:
    explicit Stage(const Playback& playback);

    Camera camera() const { return {viewport(), viewport().fitted() ? 0 : m_overhang}; }

    /// Frames a new level: whole if its cells can be made out that way, and otherwise close to the shell.
    void frameLevel();
    void setCamera(const Camera& camera);
    /// Keeps the shell in view, drawing back to the whole row for as long as it is too fast to follow.
    void follow();
    /// While editing, a cursor takes the arrow keys, Space, Enter, 0 and 1.
    void setEditing(bool on);
    void setMarks(const Marks& marks);
    /// What a click on a cell does.
    enum class Click { Nothing, Edits, Asks };
    void setClick(Click click) { m_click = click; }
    /// With no diagram under it, the row takes the whole width.
    void setAlone(bool alone);

signals:
    void cellToggled(std::int64_t cell);
    void editingEnded();
    /// The user has taken the camera somewhere that following would undo.
    void lookedAway();
    void largestCellChanged(double pixels);

protected:
    void paintScene(QPainter& painter, const Theme& theme) override;
    void paintOverview(QPainter& painter, const Viewport& overview, const Theme& theme) override;
    void clickAt(QPointF pixel) override;
    void pointAt(std::optional<QPointF> pixel) override;
    QPointF zoomAnchor() const override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void takeRun();
    void layOut();
    void takeUsersView();
    void turnTo(double x, double slack);
    void zoomTo(double pixelsPerCell);
    void moveCursor(std::int64_t cell);
    double shellX() const;
    bool tooFast() const;
    std::optional<std::int64_t> cellAt(QPointF pixel) const;

    const Playback& m_playback;
    double m_overhang = 0;
    double m_scale = 0;       ///< As it was before the user's latest move of the view.
    double m_closeScale = 0;  ///< To go back to, while drawn back from a fast shell; otherwise 0.

    std::optional<std::int64_t> m_hovered;
    std::optional<std::int64_t> m_cursor;
    Marks m_marks;
    bool m_alone = false;
    Click m_click = Click::Edits;
};

}  // namespace fliphop::koopa
