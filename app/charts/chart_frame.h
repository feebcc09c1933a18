#pragma once

#include <QGraphicsScene>

#include "app/charts/plot.h"
#include "app/widgets/theme.h"

class QCategoryAxis;
class QChart;
class QLineSeries;

namespace fliphop {

/// The part of a chart that Qt Charts draws: axes, grid, labels, titles, and a line of few points. Both axes
/// run from 0 to 1 under labels of our own, as Qt's would round whatever is above 2^53. GUI thread only.
class ChartFrame {
public:
    ChartFrame();

    /// Draws within `outer`, which holds the plot and its margins.
    void paint(QPainter& painter, const QRectF& outer, const Plot& plot, const Theme& theme);

private:
    void setTheme(const Theme& theme);

    QGraphicsScene m_scene;
    QChart* m_chart;
    QCategoryAxis* m_horizontal;
    QCategoryAxis* m_vertical;
    QLineSeries* m_line;
    Theme m_theme;
    Axis m_shownHorizontal;
    Axis m_shownVertical;
};

}  // namespace fliphop
