#pragma once

#include <QGraphicsScene>
#include <QMarginsF>
#include <QPen>

#include "app/charts/scales.h"
#include "app/widgets/theme.h"

class QCategoryAxis;
class QChart;
class QLineSeries;

namespace fliphop {

/// The axes round a rectangle, and the lines of few points within it.
struct Axes {
    struct Line {
        QList<QPointF> places;
        QPen pen;
    };

    QRectF area;
    Axis horizontal;
    Axis vertical;
    std::vector<Line> lines = {};
};

/// Makes an axis with at most so many ticks.
using AxisMaker = std::function<Axis(int mostTicks)>;

/// Each has as many ticks as fit.
Axis horizontalAxis(const AxisMaker& make, const QRectF& area);
Axis verticalAxis(const AxisMaker& make, double height);

/// The room that an axis needs for its labels and its title, beside a plot of this height or below one of
/// this width.
double roomBeside(const Axis& vertical, double height);
double roomBelow(const Axis& horizontal, double width);

/// The room at the right of a plot, for the last label.
constexpr double kRightMargin = 19;

/// Writes an axis' title upwards, beside `area` and with its first line at `left`.
void paintVerticalTitle(QPainter& painter, const Axis& axis, double left, const QRectF& area,
                        const Theme& theme);
double widestLabel(const Axis& axis);

/// The part of a chart that Qt Charts draws: axes, grid, labels, and lines of few points. Both axes run from
/// 0 to 1 under labels of our own, as Qt's would round whatever is above 2^53. GUI thread only.
class ChartFrame {
public:
    ChartFrame();

    /// Draws within `outer`, which holds the plot and its margins.
    void paint(QPainter& painter, const QRectF& outer, const Axes& axes, const Theme& theme);

private:
    void setTheme(const Theme& theme);
    void showLines(const std::vector<Axes::Line>& lines);

    QGraphicsScene m_scene;
    QChart* m_chart;
    QCategoryAxis* m_horizontal;
    QCategoryAxis* m_vertical;
    std::vector<QLineSeries*> m_lines;
    Theme m_theme;
    std::vector<Axis::Label> m_shownHorizontal;
    std::vector<Axis::Label> m_shownVertical;
};

}  // namespace fliphop
