#pragma once

#include <optional>

#include "app/charts/chart_data.h"
#include "app/widgets/canvas.h"

namespace fliphop {

class ChartFrame;
class Heading;

/// What the views of series and of a heat map share: the heading, and a selected row of the chart's table,
/// which Enter or a click opens.
class DataView : public Canvas {
    Q_OBJECT

public:
    DataView(const Viewport& viewport, const QString& accessibleName);
    ~DataView() override;

    /// Null while there is none.
    const ChartDataPtr& data() const { return m_data; }
    const ChartChoices& look() const { return m_look; }

    /// Draws the data as chosen, at the choices' zoom. The selection stays when the rows are for the same x.
    void showChart(ChartDataPtr chart, const ChartChoices& look);
    /// Shows a sentence in place of a chart.
    void setPlaceholder(const QString& text);
    /// Writes the zoom into a chart's arguments. Precondition: there are data.
    virtual void recordZoom(Arguments& arguments) const = 0;

    std::optional<std::size_t> selected() const { return m_selected; }
    /// Brings the row into view too.
    void select(std::size_t row);

signals:
    void selectionChanged(std::size_t row);
    void activated(std::size_t row);

protected:
    // All of these are called only while there are data.
    /// The whole world, and the part that the look's zoom names, if it names any.
    virtual std::pair<QRectF, std::optional<QRectF>> worldAndZoom() const = 0;
    /// The room that the axes need within an area of this size.
    virtual QMarginsF axisMargins(QSizeF outer) const = 0;
    virtual void paintChart(QPainter& painter, const QRectF& outer, const Theme& theme) = 0;
    /// Marks a row, and returns where; nothing if it is out of view.
    virtual std::optional<QPointF> paintCursor(QPainter& painter, std::size_t row,
                                               const Theme& theme) const = 0;
    /// The row that the pointer means, and whether it is near enough to open it.
    virtual std::optional<std::pair<std::size_t, bool>> rowAt(QPointF pixel) const = 0;
    /// In the world.
    virtual QRectF rectOf(std::size_t row) const = 0;
    virtual QStringList describe(std::size_t row) const = 0;
    /// The row to which a key moves the selection, if it is such a key.
    virtual std::optional<std::size_t> rowAfter(int key) const = 0;

    ChartFrame& frame();

    void paintScene(QPainter& painter, const Theme& theme) override;
    bool showsWorld() const override { return m_data != nullptr; }
    void clickAt(QPointF pixel) override;
    void pointAt(std::optional<QPointF> pixel) override;
    QPointF zoomAnchor() const override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Heading heading() const;
    QRectF outer() const;
    void fitMargins();

    ChartDataPtr m_data;
    ChartChoices m_look;
    QString m_placeholder;
    std::unique_ptr<ChartFrame> m_frame;  ///< Made when first drawn, which keeps start-up quick.
    QMarginsF m_room;                     ///< It only grows, so that the plot holds still while panning.
    std::optional<std::size_t> m_selected;
    std::optional<std::size_t> m_hovered;
};

}  // namespace fliphop
