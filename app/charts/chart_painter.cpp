#include "app/charts/chart_painter.h"

#include <QPainter>

#include "app/charts/chart_words.h"
#include "app/charts/guides.h"
#include "app/charts/marks.h"
#include "app/charts/series_painter.h"
#include "app/charts/symbols.h"

namespace fliphop {
namespace {

using Style = Chart::Style;

KeyEntry entryOf(const ChartScene& scene, const Plot& plot) {
    const bool outline = plot.style == Style::Bars && plot.series.chart().bins && plot.index != 0;
    return {[&plot, index = plot.index, style = plot.style, outline](QPainter& painter, QPointF centre,
                                                                     const Theme& theme) {
                const QColor color = seriesColor(index, theme);
                if (style == Style::Line || outline) {
                    painter.setPen(linePen(index, theme));
                    painter.drawLine(centre - QPointF(kKeySample, 0), centre + QPointF(kKeySample, 0));
                }
                if (style == Style::Line || style == Style::Scatter)
                    paintSymbols(painter, index, {centre}, 3.2, color);
                else if (!outline)
                    painter.fillRect(QRectF(centre - QPointF(5, 5), QSizeF(10, 10)), barColor(plot, theme));
            },
            nameOf(scene, plot.index)};
}

bool cutsOff(const Plot& plot) {
    if (plot.begin() >= plot.end()) return false;
    const Extremes extremes = plot.series.extremes(plot.begin(), plot.end());
    return !plot.shows(plot.at(extremes.lowest)) || !plot.shows(plot.at(extremes.highest));
}

ChartKey keyOf(const ChartScene& scene, const std::vector<Plot>& plots, double width) {
    QString cautions = cautionsOf(*scene.data);
    std::vector<KeyEntry> entries;
    const auto add = [&](const std::vector<KeyEntry>& more) {
        entries.insert(entries.end(), more.begin(), more.end());
    };
    for (const Plot& plot : plots) {
        if (plots.size() > 1 || scene.look.label) add({entryOf(scene, plot)});
        // Cautions name a series by its number.
        if (plots.size() > 1 && !cautions.isEmpty())
            entries.back().text =
                QObject::tr("%1: %2").arg(QString::number(plot.index + 1), entries.back().text);
        add(guidesKey(plot));
    }
    add(marksKey(plots, scene));
    if (std::ranges::any_of(plots, cutsOff))
        cautions += ' ' + QObject::tr("Some values lie beyond the axis.");
    return {entries, cautions.trimmed(), width};
}

Axis acrossOf(const ChartScene& scene, const Plot& plot) {
    Axis axis = horizontalAxis([&](int most) { return plot.x.axis(plot.series, most); }, plot.area);
    axis.title = xTitleOf(*scene.data, scene.look);
    return axis;
}

Axis upOf(const ChartScene& scene, const Plot& plot, double height) {
    if (scene.isRug()) return {};
    Axis axis = verticalAxis([&](int most) { return plot.y.axis(most); }, height);
    axis.title = yTitleOf(*scene.data, scene.look);
    return axis;
}

}  // namespace

QMarginsF chartMargins(const ChartScene& scene, QSizeF outer) {
    constexpr double kUsualLeft = 70;
    constexpr double kGap = 8;
    const std::vector<Plot> plots = scene.plotsIn(
        QRectF(kUsualLeft, 0, std::max(1.0, outer.width() - kUsualLeft - kRightMargin), outer.height()));
    const double top = keyOf(scene, plots, outer.width() - kRightMargin).height() + kGap;
    // The title below is given the least width that the labels at the side may leave it.
    const double bottom =
        roomBelow(acrossOf(scene, plots.front()), plots.front().area.width() - kUsualLeft / 2);
    const double height = outer.height() - top - bottom;
    return {roomBeside(upOf(scene, plots.front(), height), height), top, kRightMargin, bottom};
}

Axes axesOf(const ChartScene& scene, const std::vector<Plot>& plots, const Theme& theme) {
    const Plot& first = plots.front();
    Axes axes = {first.area, acrossOf(scene, first), upOf(scene, first, first.area.height())};
    for (const Plot& plot : plots) {
        Axes::Line& line = axes.lines.emplace_back(Axes::Line{sparseLine(plot), linePen(plot.index, theme)});
        // The dashes of a long zigzag are a blur, and take Qt ten frames. Its symbols tell it apart.
        constexpr double kMostDashedRise = 3;
        double rise = 0;
        for (qsizetype point = 1; point < line.places.size(); ++point)
            rise += std::abs(line.places[point].y() - line.places[point - 1].y());
        if (rise > kMostDashedRise) line.pen.setStyle(Qt::SolidLine);
    }
    return axes;
}

void paintOverlay(QPainter& painter, const QRectF& outer, const ChartScene& scene,
                  const std::vector<Plot>& plots, const Theme& theme, bool exporting) {
    for (const Plot& plot : plots) paintGuides(painter, plot, theme);
    paintMarks(painter, plots, scene, theme, exporting);
    keyOf(scene, plots, outer.width() - kRightMargin).paint(painter, outer.topLeft(), theme);
}

}  // namespace fliphop
