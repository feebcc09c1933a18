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
    std::string parameters = series.chart().parameters;
    if (const std::vector<Fact>& facts = series.chart().facts; !facts.empty())
        parameters += fmt::format(" · {} = {}", facts.front().name, shortened(facts.front().value));
    if (end - begin == series.size()) return parameters;
    return fmt::format("{} · showing {} to {}", parameters, shortened(series.x().digits(begin)),
                       shortened(series.x().digits(end - 1)));
}

}  // namespace

Picture pictureOf(const ChartScene& scene) {
    Picture picture = {toQString(scene.series->chart().title), toQString(parametersOf(scene)), {}};
    picture.paintBackdrop = [scene](QPainter& painter, const QRectF& area, const Theme& theme) {
        ChartFrame().paint(painter, area, plotWithin(scene, area), theme);
    };
    picture.prepareLayer = [scene](const QPainter& painter, const QRectF& area, const Theme& theme,
                                   const RunContext& context) {
        return seriesLayer(painter, plotWithin(scene, area), theme.accent, &context);
    };
    picture.paint = [scene](QPainter& painter, const QRectF& area, const Theme& theme) {
        paintMarks(painter, plotWithin(scene, area), scene, theme);
    };
    return picture;
}

}  // namespace fliphop
