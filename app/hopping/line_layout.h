#pragma once

#include <QMarginsF>
#include <QRectF>

#include <optional>

#include "app/hopping/scene.h"

namespace fliphop {
class Viewport;
}

namespace fliphop::hopping {

/// A stretch of the number line, placed on the picture.
struct Row {
    double x(double offset) const { return left + (offset - leftOffset) * scale; }
    double offsetAt(double pixel) const { return leftOffset + (pixel - left) / scale; }
    bool shows(double offset) const { return x(offset) >= left && x(offset) <= right; }

    double left = 0;
    double right = 0;
    double y = 0;
    double halfHeight = 0;  ///< Of the water.
    double leftOffset = 0;
    double scale = 1;  ///< Pixels for each step of the counter.
};

/// Where everything lies, for painting and for the pointer. When the stones of the line are too dense to tell
/// apart, a close-up below it shows some of them.
struct LineLayout {
    /// Between the picture's edge and the viewport's area. The captions are on the left.
    static constexpr QMarginsF kMargins = {76, 10, 24, 8};

    LineLayout(const Scene& scene, const Viewport& viewport);

    /// The row whose stones are drawn one by one, with their numbers below them.
    const Row& detailed() const { return closeUp ? *closeUp : line; }
    bool inCloseUp(QPointF pixel) const {
        return closeUp && pixel.y() > closeUp->y - 2 * closeUp->halfHeight;
    }

    /// Whether a pixel lies in the rows of numbers under the stones.
    bool amongNumbers(QPointF pixel) const;
    /// The place that the pointer means: a stone near it, or else the water under it.
    std::optional<std::int64_t> offsetAt(const Scene& scene, QPointF pixel) const;

    QRectF area;
    double unit;  ///< Sizes of text and stones are multiples of this, which grows with the picture.
    double skyTop;
    Row line;
    std::optional<Row> closeUp;
};

/// The mean number of pixels from one stone of a row to the next.
double stoneSpacing(const Scene& scene, const Row& row);

}  // namespace fliphop::hopping
