#include "app/charts/chart_picture.h"

#include "app/charts/chart_painter.h"
#include "app/charts/chart_words.h"
#include "app/charts/map_painter.h"
#include "app/charts/series_painter.h"

namespace fliphop {
namespace {

/// A heading and a key may leave a very small picture no room.
QRectF within(const QRectF& outer, const QMarginsF& margins) {
    const QRectF area = outer - margins;
    return {area.topLeft(), area.size().expandedTo({1, 1})};
}

Picture mapPicture(const MapScene& scene) {
    const auto areaIn = [scene](const QRectF& outer) {
        return within(outer, mapMargins(scene, outer.size()));
    };
    return {.title = titleOf(*scene.data, scene.look),
            .parameters = captionOf(*scene.data, true),
            .paint = [=](QPainter& painter, const QRectF& outer,
                         const Theme& theme) { paintOverlay(painter, outer, scene, areaIn(outer), theme); },
            .paintBackdrop =
                [=](QPainter& painter, const QRectF& outer, const Theme& theme) {
                    ChartFrame().paint(painter, outer, axesOf(scene, areaIn(outer)), theme);
                },
            .prepareLayer =
                [=](const QPainter& painter, const QRectF& outer, const Theme&, const RunContext& context) {
                    return cellLayer(painter, scene, areaIn(outer), &context);
                },
            .reflows = true};
}

}  // namespace

Picture pictureOf(const ChartScene& scene) {
    const auto plotsIn = [scene](const QRectF& outer) {
        return scene.plotsIn(within(outer, chartMargins(scene, outer.size())));
    };
    QString caption = captionOf(*scene.data, true);
    ChartScene all = scene;
    all.view = scene.whole();
    if (const auto ends = scene.ends(); ends != all.ends())
        caption +=
            ' ' +
            asSentences({Message("Only %1 to %2 is shown", shortened(ends.first), shortened(ends.second))});
    return {
        .title = titleOf(*scene.data, scene.look),
        .parameters = caption.trimmed(),
        .paint =
            [=](QPainter& painter, const QRectF& outer, const Theme& theme) {
                paintOverlay(painter, outer, scene, plotsIn(outer), theme, true);
            },
        .paintBackdrop =
            [=](QPainter& painter, const QRectF& outer, const Theme& theme) {
                ChartFrame().paint(painter, outer, axesOf(scene, plotsIn(outer), theme), theme);
            },
        .prepareLayer =
            [=](const QPainter& painter, const QRectF& outer, const Theme& theme, const RunContext& context) {
                return seriesLayer(painter, plotsIn(outer), theme, &context);
            },
        .reflows = true};
}

Picture pictureOf(const ChartDataPtr& data, const ChartChoices& choices,
                  std::shared_ptr<const Findings> findings) {
    if (data->map) {
        if (const std::optional<QRectF> part = MapScene{data, {}, choices}.zoomed())
            return mapPicture({data, *part, choices});
    } else if (const std::optional<XScale> view = ChartScene{data, {}, choices}.zoomed()) {
        return pictureOf({data, *view, choices, std::move(findings)});
    }
    throw InputError(Message("none of the chart's points lies in that stretch"), "zoom");
}

}  // namespace fliphop
