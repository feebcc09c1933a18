#pragma once

#include "app/charts/chart_scene.h"
#include "app/charts/data_view.h"

namespace fliphop {

/// Series that zoom and pan along x, while y fits whatever is in view. Left, Right, Page Up, Page Down, Home
/// and End move the selection along a series, and Up and Down to another.
class ChartView : public DataView {
    Q_OBJECT

public:
    ChartView();

    /// These two need data.
    ChartScene scene() const;
    /// The first series'.
    Plot plot() const { return plots().front(); }

    const std::shared_ptr<const Findings>& findings() const { return m_findings; }
    void setFindings(std::shared_ptr<const Findings> findings);
    void recordZoom(Arguments& arguments) const override;

protected:
    std::pair<QRectF, std::optional<QRectF>> worldAndZoom() const override;
    QMarginsF axisMargins(QSizeF outer) const override;
    void paintChart(QPainter& painter, const QRectF& outer, const Theme& theme) override;
    std::optional<QPointF> paintCursor(QPainter& painter, std::size_t row, const Theme& theme) const override;
    std::optional<std::pair<std::size_t, bool>> rowAt(QPointF pixel) const override;
    QRectF rectOf(std::size_t row) const override;
    QStringList describe(std::size_t row) const override;
    std::optional<std::size_t> rowAfter(int key) const override;
    void paintOverview(QPainter& painter, const Viewport& overview, const Theme& theme) override;

private:
    std::vector<Plot> plots() const { return scene().plotsIn(viewport().area()); }

    /// The minimap's picture, which does not change as the view pans, and what it is of.
    struct Overview {
        std::weak_ptr<const ChartData> data;
        ChartChoices look;
        QRectF area;
        QColor color;
        QImage image;
    };

    std::shared_ptr<const Findings> m_findings;
    Overview m_overview;
};

}  // namespace fliphop
