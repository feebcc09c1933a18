#pragma once

#include <QColor>
#include <QRectF>

#include <cstdint>

#include "app/flipping/scene.h"
#include "app/widgets/theme.h"

namespace fliphop::flipping {

/// How one disc or tile is drawn: its shade from Tiles, these flags, and a heat level in the top bits.
using Look = std::uint8_t;
constexpr Look kTurning = 4;
constexpr Look kStarred = 8;
constexpr Look kTarget = 16;  ///< The lower left disc of a legal rectangle from the chosen corner.
constexpr int kHeatShift = 5;
constexpr int kHottest = 7;

/// The board is the same object in both themes, so what is drawn on it takes the light theme's colours.
inline const Theme& boardTheme() {
    return Theme::light();
}

/// Spreads the counts 1..most evenly over the heat levels 1..kHottest.
class HeatScale {
public:
    explicit HeatScale(std::uint32_t most) : m_slope(most > 1 ? (kHottest - 1.0F) / (most - 1) : 0) {}

    /// A count of 0 has the level 0.
    int level(std::uint32_t count) const {
        return count == 0 ? 0 : static_cast<int>(1.5F + m_slope * (count - 1));
    }

private:
    float m_slope;
};

/// A white disc's colour at a heat level, 0..kHottest. Each level is darker, so the map reads in greyscale.
QColor heatColor(int level);

/// A star at the upper right of a disc's cell, clear of its number.
void drawCornerStar(QPainter& painter, const QRectF& cell);

/// Draws looks for one frame.
class DiscArt {
public:
    DiscArt(const Scene& scene, const Theme& theme, bool labelled);

    QColor boardColor() const { return m_board; }

    /// For a tile too small to show a disc.
    QColor flatColor(Look look) const;

    QColor labelColor(Look look) const;

    /// Draws the disc and its marks inside a square cell, over the board's colour.
    void draw(QPainter& painter, const QRectF& cell, Look look) const;

private:
    QColor m_board;
    double m_turned;
    bool m_labelled;  ///< The middle of each disc is kept free for a number.
};

}  // namespace fliphop::flipping
