#include "app/charts/chart_picture.h"

#include <fmt/core.h>

#include "app/charts/chart_frame.h"
#include "app/charts/marks.h"
#include "app/charts/series_painter.h"
#include "app/widgets/controls.h"

namespace fliphop {
namespace {

Plot plotWithin(const ChartScene& scene, const QRectF& outer) {
    // The margins above and below are fixed, and they settle the labels that the left one must hold.
    Plot plot = scene.plotIn(outer - marginsFor({}));
    plot.area = outer - marginsFor(verticalAxis(plot));
    return plot;
}

std::string parametersOf(const ChartScene& scene) {
    const Series& series = *scene.series;
    const std::size_t begin = scene.view.begin(series);
    const std::size_t end = scene.view.end(series);
    if (end - begin == series.size()) return series.chart().parameters;
    return fmt::format("{} · showing {} to {}", series.chart().parameters,
                       shortened(series.x().digits(begin)), shortened(series.x().digits(end - 1)));
}

}  // namespace

Picture pictureOf(const ChartScene& scene) {
    Picture picture = {toQString(scene.series->chart().title), toQString(parametersOf(scene)), {}};
    picture.paintBackdrop = [scene](QPainter& painter, const QRectF& area, const Theme& theme) {
        ChartFrame().paint(painter, area, plotWithin(scene, area), theme);
    };
    picture.paintSlowly = [scene](QPainter& painter, const QRectF& area, const Theme& theme,
                                  const RunContext& context) {
        paintSeries(painter, plotWithin(scene, area), theme.accent, &context);
    };
    picture.paint = [scene](QPainter& painter, const QRectF& area, const Theme& theme) {
        paintMarks(painter, plotWithin(scene, area), scene, theme);
    };
    return picture;
}

}  // namespace fliphop
