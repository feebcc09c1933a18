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

    std::size_t begin() const { return x.begin(series); }
    std::size_t end() const { return x.end(series); }
    double pixelsPerPoint() const { return area.width() / x.width(); }

    double pixelX(double point) const { return area.left() + x.placeOf(point) * area.width(); }
    double pixelY(double place) const { return area.bottom() - place * area.height(); }
    QPointF at(std::size_t point) const { return {pixelX(point), pixelY(y.placeOf(point))}; }
    double pointAt(double pixel) const { return x.pointAt((pixel - area.left()) / area.width()); }
};

}  // namespace fliphop
