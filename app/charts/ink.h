#pragma once

#include <QImage>
#include <QPolygonF>
#include <QTransform>

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "solver/core/run_context.h"

namespace fliphop {

/// A shape that covers one stretch of each column of pixels, as a dense line or dense bars do.
class Band {
public:
    explicit Band(QSize size);

    /// Stretches a column to take in top..bottom. Whatever lies outside the band's size is left out.
    void cover(int column, double top, double bottom);
    /// Precondition: `from` is not to the right of `to`.
    void coverLine(QPointF from, QPointF to);
    void thicken(double radius);

    /// One for each run of columns that it covers.
    QList<QPolygonF> outlines(const QTransform& transform) const;

private:
    friend class Ink;

    float m_height;
    std::vector<float> m_top;
    std::vector<float> m_bottom;
};

/// How many points fall in each square cell of some pixels.
class DensityGrid {
public:
    DensityGrid(QSize size, int cellSide);

    void add(QPointF pixel) {
        const int x = std::clamp(static_cast<int>(pixel.x() * m_cellsPerPixel), 0, m_cells.width() - 1);
        const int y = std::clamp(static_cast<int>(pixel.y() * m_cellsPerPixel), 0, m_cells.height() - 1);
        std::uint16_t& count = m_counts[x * m_cells.height() + y];
        if (count == 0) m_occupied.push_back({static_cast<std::uint16_t>(x), static_cast<std::uint16_t>(y)});
        if (count == UINT16_MAX) return;
        ++count;
        ++m_points;
    }

private:
    friend class Ink;

    int m_cellSide;
    double m_cellsPerPixel;
    QSize m_cells;
    std::vector<std::uint16_t> m_counts;  ///< Column by column, as the points come.
    std::vector<std::array<std::uint16_t, 2>> m_occupied;
    std::size_t m_points = 0;
};

/// A see-through layer with a colour for each series. QPainter takes seconds over a jagged outline or 10^5
/// dots, and this takes milliseconds. Where series overlap they take turns in stripes, so that none hides
/// another.
class Ink {
public:
    Ink(QSize size, const std::vector<QColor>& colors, double stripeWidth);

    /// Precondition: the band has the same size.
    void fill(std::size_t series, const Band& band);
    /// The series' symbol for each cell that holds points, the darker the more it holds. Precondition: the
    /// same size.
    void scatter(std::size_t series, const DensityGrid& density, double radius, const RunContext& context);

    const QImage& image() const { return m_image; }

private:
    /// `dot` is a square of covers, `reach` pixels to each side of its middle.
    void stamp(const std::vector<std::uint8_t>& dot, int reach, QPoint middle, int strength);
    /// Moves the covers into the image.
    void merge(std::size_t series);

    QImage m_image;                      ///< Each series has a run of shades in its colour table.
    std::vector<std::uint8_t> m_covers;  ///< Of the series in hand, from 0 to m_shades.
    QSize m_size;
    int m_shades;
    int m_stripeWidth;
    int m_merged = 0;
};

}  // namespace fliphop
