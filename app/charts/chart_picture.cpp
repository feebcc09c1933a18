#include "app/charts/chart_picture.h"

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

QString captionOf(const ChartScene& scene) {
    const Series& series = *scene.series;
    const std::size_t begin = scene.view.begin(series);
    const std::size_t end = scene.view.end(series);
    QStringList phrases = {translated(series.chart().parameters)};
    if (const std::vector<Fact>& facts = series.chart().facts; !facts.empty())
        phrases << translated(facts.front().name) + " = " + translated(shortened(facts.front().value));
    if (end - begin != series.size())
        phrases << translated(Message("showing %1 to %2", shortened(series.x().digits(begin)),
                                      shortened(series.x().digits(end - 1))));
    return asCaption(phrases);
}

}  // namespace

Picture pictureOf(const ChartScene& scene) {
    Picture picture = {translated(scene.series->chart().title), captionOf(scene), {}};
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

SeriesPtr seriesOf(const Report& report, const RunContext& context) {
    return std::make_shared<const Series>(report.chart(context.phase(0, 0.95)), context.phase(0.95, 1));
}

ChartScene sceneOf(const Chapter& chapter, const SeriesPtr& series) {
    const ChartChoices choices = readChartChoices(chapter.setup);
    const std::optional<XScale> view = viewOf(choices, *series);
    if (!view) throw InputError(Message("none of the chart's points lies in that stretch"), "zoom");
    return {series, *view, lookOf(choices, *series), {}};
}

}  // namespace fliphop
