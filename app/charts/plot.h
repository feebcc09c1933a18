#pragma once

#include <QRectF>

#include "app/charts/scales.h"

namespace fliphop {

/// A series laid over the rectangle between the axes.
struct Plot {
    const Series& series;
    XScale x;
    YScale y;
    QRectF area;
    Chart::Style style;
    /// Which of how many series it is.
    std::size_t index = 0;
    std::size_t count = 1;

    std::size_t begin() const { return x.begin(series); }
    std::size_t end() const { return x.end(series); }
    /// From one whole x to the next, where they are closest.
    double pixelsPerStep() const { return area.width() * (1 - x.placeOf(x.positionAt(1) - 1)); }

    /// As parts of the plot, from its lower left corner. Each rug has a lane of its own.
    QPointF placeOf(std::size_t point) const {
        return {x.placeOf(series.points().step(point)),
                style == Chart::Style::Rug ? 1 - (index + 0.5) / count : y.placeOf(series, point)};
    }
    double pixelX(double position) const { return area.left() + x.placeOf(position) * area.width(); }
    double pixelY(double place) const { return area.bottom() - place * area.height(); }
    QPointF pixelOf(QPointF place) const {
        return {area.left() + place.x() * area.width(), pixelY(place.y())};
    }
    QPointF at(std::size_t point) const { return pixelOf(placeOf(point)); }
    double positionAt(double pixel) const { return x.positionAt((pixel - area.left()) / area.width()); }

    /// Whether a pixel is within the range of values. SVG has no clipping, so painters must ask.
    bool shows(QPointF pixel) const {
        return pixel.y() > area.top() - 0.01 && pixel.y() < area.bottom() + 0.01;
    }
};

}  // namespace fliphop
