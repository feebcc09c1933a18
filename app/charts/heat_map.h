#pragma once

#include <QImage>

#include <cstdint>
#include <vector>

#include "app/charts/scales.h"
#include "solver/series/chart_choices.h"

namespace fliphop {

/// The colour at a place on a heat map's scale. It only gets lighter, so it reads in grey too.
QColor heatColor(double place);

/// A grid's cells as shades, ready to draw at any zoom. It never changes, so threads share it. In its world
/// each cell is a unit square, and y grows downwards.
class HeatMap {
public:
    /// Of the choices it heeds the scale and the range of values.
    HeatMap(ChartPtr chart, const ChartChoices& choices, const RunContext& context);

    const Chart& chart() const { return *m_chart; }
    const Grid& grid() const { return m_grid; }
    bool logarithmic() const { return m_logarithmic; }
    const YScale& scale() const { return m_scale; }
    /// The least and the greatest value that it draws, which may lie past the ends of the scale.
    std::pair<double, double> extremes() const { return {m_survey.least, m_survey.greatest}; }

    /// Whether it has zeros that are black, and not on the scale.
    bool setsZeroApart() const { return m_survey.zeroApart; }

    QRectF world() const {
        return {0, 0, static_cast<double>(m_grid.columns), static_cast<double>(m_grid.rows)};
    }
    /// The top of a row in the world; or, given that, the row.
    std::size_t turned(std::size_t row) const { return m_grid.folded() ? row : m_grid.rows - 1 - row; }
    QRectF rectOf(std::size_t cell) const {
        return {1.0 * m_grid.columnOf(cell), 1.0 * turned(m_grid.rowOf(cell)), 1, 1};
    }
    std::size_t cellAt(QPointF point) const;
    QColor colorOf(std::size_t cell) const;

    /// A part of the world. Each pixel has the mean shade of the cells under it: of just those if `exact`,
    /// and else of a block that is quicker to find, and is off by less than a pixel.
    QImage image(const QRectF& part, QSize pixels, bool exact, const RunContext& context) const;

private:
    struct Survey {
        double least = 0;
        double greatest = 0;
        bool zeroApart = false;
        std::vector<double> sample = {};  ///< Sorted, and without zeros.
    };

    /// The mean shades of blocks of cells, in rows from the top.
    struct Level {
        QSize size;
        QSize block;
        std::vector<std::uint8_t> shades;
    };

    static Survey survey(const Grid& grid, const RunContext& context);
    ValueRange rangeOf(const ChartChoices& choices) const;
    void shade(const RunContext& context);
    void addCoarserLevel();

    ChartPtr m_chart;
    const Grid& m_grid;
    bool m_logarithmic;
    Survey m_survey;
    YScale m_scale;
    std::vector<Level> m_levels;
};

}  // namespace fliphop
