#pragma once

#include <QRectF>

namespace fliphop {

/// Which part of a world a screen area shows. y grows downwards in both. It is a value, so a picture for
/// export keeps a copy.
class Viewport {
public:
    enum class Axes {
        Square,      ///< One scale for both: a board.
        Horizontal,  ///< Only x zooms and pans; the world's height always fills the area: a row or a line.
        Stretched,   ///< Fitting fills the area both ways: a diagram.
    };

    /// In pixels per world unit: fitting never draws larger than `largestFit`, nor zooming than
    /// `largestScale`.
    explicit Viewport(Axes axes = Axes::Square, double largestFit = 100, double largestScale = 200);

    /// A fitted view stays fitted through both of these; a zoomed one keeps its scale and centre.
    void setWorld(const QRectF& world);
    void setArea(const QRectF& area);

    /// Changes both of the constructor's limits to one.
    void setLargestScale(double scale);

    /// The same part of the world, shown in another area.
    Viewport placedIn(const QRectF& area) const;

    Axes axes() const { return m_axes; }
    const QRectF& world() const { return m_world; }
    const QRectF& area() const { return m_area; }
    double scaleX() const { return m_scaleX; }
    double scaleY() const { return m_scaleY; }

    /// Whether it is zoomed out as far as it goes.
    bool fitted() const { return m_fitted; }

    QPointF toScreen(QPointF point) const;
    QRectF toScreen(const QRectF& rect) const {
        return {toScreen(rect.topLeft()), toScreen(rect.bottomRight())};
    }
    QPointF toWorld(QPointF pixel) const;

    /// What the area covers, which may reach past the world.
    QRectF visible() const { return {toWorld(m_area.topLeft()), toWorld(m_area.bottomRight())}; }

    void fit();
    /// Keeps the world point under `pixel` where it is.
    void zoomAt(double factor, QPointF pixel);
    void panBy(QPointF pixels);
    void centreOn(QPointF point);
    /// Pans as little as brings `rect` into view.
    void reveal(const QRectF& rect);
    /// Zooms and pans so that `rect` fills the view.
    void show(const QRectF& rect);

private:
    QSizeF scalesToFit(const QSizeF& size) const;
    void setScales(double x, double y);
    void clampCentre();

    Axes m_axes;
    double m_largestFit;
    double m_largestScale;
    QRectF m_world = {0, 0, 1, 1};
    QRectF m_area = {0, 0, 1, 1};
    QPointF m_centre = {0.5, 0.5};
    double m_scaleX = 1;
    double m_scaleY = 1;
    bool m_fitted = true;
};

}  // namespace fliphop
