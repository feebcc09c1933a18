#pragma once

#include <QMarginsF>
#include <QWidget>

#include <optional>

#include "app/widgets/theme.h"
#include "app/widgets/viewport.h"
#include "solver/core/topic.h"

namespace fliphop {

/// A picture that zooms and pans, with a minimap once it outgrows the view. Subclasses paint, and take the
/// pointer through the hooks below. Their pixels grow with the text size, so every picture follows it.
///
/// The wheel or a pinch zooms about the pointer; dragging pans; so do + − 0 and Shift with the arrows.
class Canvas : public QWidget {
    Q_OBJECT

public:
    Canvas(const Viewport& viewport, const QString& accessibleName, QWidget* parent = nullptr);

    const Viewport& viewport() const { return m_viewport; }

    /// Runs change(Viewport&) and repaints.
    template <class Change>
    void changeView(Change change) {
        change(m_viewport);
        update();
        emit viewChanged();
    }

    /// The room round the viewport's area, for labels.
    void setMargins(const QMarginsF& margins);

    void zoomBy(double factor);
    void fit();

    /// The whole widget, in the picture's pixels.
    QRectF bounds() const { return {QPointF(), QSizeF(size()) / m_magnification}; }
    /// Tells a screen reader what the cursor has come to.
    void announce(const QString& text);

    /// Where the minimap is; empty while there is none.
    QRectF minimapRect() const;

signals:
    void viewChanged();
    /// The user, not the program, moved the view.
    void viewMovedByUser();
    /// The user has clicked on something that has an explanation.
    void asked(const Topic& topic);

protected:
    /// Paints over the theme's canvas colour, antialiased.
    virtual void paintScene(QPainter& painter, const Theme& theme) = 0;

    /// Paints the whole world, as `overview` places it, inside the minimap.
    virtual void paintOverview(QPainter& painter, const Viewport& overview, const Theme& theme) = 0;

    /// Whether a left press here starts a drag of the subclass's own, and not a pan or a click.
    virtual bool beginDrag(QPointF /*pixel*/) { return false; }
    /// The end of such a drag. `moved` is false when it was no more than a click.
    virtual void endDrag(QPointF /*pixel*/, bool /*moved*/) {}
    virtual void clickAt(QPointF /*pixel*/) {}
    /// A click with the right button.
    virtual void askAt(QPointF /*pixel*/) {}
    /// The pointer moved, also during a drag of the subclass's own; or it left.
    virtual void pointAt(std::optional<QPointF> /*pixel*/) {}

    /// False while a figure of its own, which does not zoom, stands in for the picture.
    virtual bool showsWorld() const { return true; }
    /// For a world that is mostly of no interest: what Fit shows, and what the minimap does.
    virtual void fitView(Viewport& view) const { view.fit(); }
    virtual QRectF overviewWorld() const { return m_viewport.world(); }

    virtual QPointF minimapCorner() const { return bounds().bottomRight(); }

    /// The most that a minimap in the corner measures either way, for a subclass that keeps room for it.
    double minimapSide() const;

    /// Where the zoom keys and buttons zoom to: the cursor or the piece in play, if there is one.
    virtual QPointF zoomAnchor() const { return m_viewport.area().center(); }

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    bool event(QEvent* event) override;

private:
    enum class Gesture { None, Pan, Minimap, Own };

    template <class Change>
    void moveView(Change change) {
        changeView(change);
        emit viewMovedByUser();
    }

    double magnification() const;
    QPointF unitsAt(QPointF position) const { return position / m_magnification; }
    Viewport overview() const;
    void paintMinimap(QPainter& painter, const Theme& theme);
    void drag(QPointF pixel);

    Viewport m_viewport;
    QMarginsF m_margins = {16, 16, 16, 16};
    double m_magnification = 1;
    Gesture m_gesture = Gesture::None;
    Qt::MouseButton m_button = Qt::NoButton;
    QPointF m_lastPixel;
    bool m_moved = false;
};

}  // namespace fliphop
