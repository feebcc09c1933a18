#pragma once

#include "app/charts/data_view.h"
#include "app/charts/map_painter.h"

namespace fliphop {

/// A heat map that zooms and pans both ways. The arrows, Home and End move the selection.
class MapView : public DataView {
    Q_OBJECT

public:
    MapView();

    /// It needs data.
    MapScene scene() const { return {data(), viewport().visible(), look()}; }
    void recordZoom(Arguments& arguments) const override;

protected:
    std::pair<QRectF, std::optional<QRectF>> worldAndZoom() const override;
    QMarginsF axisMargins(QSizeF outer) const override { return mapMargins(scene(), outer); }
    void paintChart(QPainter& painter, const QRectF& outer, const Theme& theme) override;
    std::optional<QPointF> paintCursor(QPainter& painter, std::size_t row, const Theme& theme) const override;
    std::optional<std::pair<std::size_t, bool>> rowAt(QPointF pixel) const override;
    QRectF rectOf(std::size_t row) const override { return data()->map->rectOf(row); }
    QStringList describe(std::size_t row) const override;
    std::optional<std::size_t> rowAfter(int key) const override;
    /// Clear of the colour bar.
    QPointF minimapCorner() const override { return viewport().area().bottomRight(); }
    void paintOverview(QPainter& painter, const Viewport& overview, const Theme& theme) override;
};

}  // namespace fliphop
