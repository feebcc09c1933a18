#pragma once

#include <memory>
#include <optional>

#include "app/charts/chart_scene.h"
#include "app/widgets/canvas.h"

namespace fliphop {

class ChartFrame;

/// A chart that zooms and pans along x, while y fits whatever is in view. The arrows, Page Up, Page Down,
/// Home and End move the selection, and Enter or a click opens it.
class ChartView : public Canvas {
    Q_OBJECT

public:
    explicit ChartView(QWidget* parent = nullptr);
    ~ChartView() override;

    /// Its series is null while there is none.
    const ChartScene& scene() const { return m_scene; }
    /// Precondition: there is a series.
    Plot plot() const { return m_scene.plotIn(viewport().area()); }

    /// Shows all of it. The selection stays when the new series covers the same x.
    void setSeries(SeriesPtr series);
    /// Shows a sentence in place of a chart.
    void setPlaceholder(const QString& text);
    void setLook(ChartLook look);
    void zoomTo(const XScale& stretch);
    void setFindings(std::shared_ptr<const Findings> findings);

    std::optional<std::size_t> selected() const { return m_selected; }
    /// Brings the point into view too.
    void select(std::size_t point);

signals:
    void selectionChanged(std::size_t point);
    void activated(std::size_t point);

protected:
    void paintScene(QPainter& painter, const Theme& theme) override;
    void paintOverview(QPainter& painter, const Viewport& overview, const Theme& theme) override;
    void clickAt(QPointF pixel) override;
    void pointAt(std::optional<QPointF> pixel) override;
    QPointF zoomAnchor() const override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void followViewport();
    bool opensAt(std::size_t point, QPointF pixel) const;
    void paintCursor(QPainter& painter, const Plot& plot, std::size_t point, bool told,
                     const Theme& theme) const;

    ChartScene m_scene;
    QString m_placeholder;
    std::unique_ptr<ChartFrame> m_frame;  ///< Made when first drawn, which keeps start-up quick.
    double m_labelRoom = 0;               ///< It only grows, so that the plot holds still while panning.
    std::optional<std::size_t> m_selected;
    std::optional<std::size_t> m_hovered;
};

}  // namespace fliphop
