#include "app/charts/chart_frame.h"

#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QLegend>
#include <QLineSeries>
#include <QPainter>

#include "app/charts/chart_scene.h"
#include "app/charts/series_painter.h"
#include "app/widgets/controls.h"

namespace fliphop {
namespace {

void show(QCategoryAxis& axis, Axis wanted, Axis& shown) {
    if (wanted == shown) return;
    axis.setTitleText(translated(wanted.title).toHtmlEscaped());
    // Each change would lay the whole axis out again; the last signal does it once.
    axis.blockSignals(true);
    for (const QString& label : axis.categoriesLabels()) axis.remove(label);
    for (const Axis::Label& label : wanted.labels) axis.append(toQString(label.text), label.place);
    axis.blockSignals(false);
    emit axis.categoriesChanged();
    shown = std::move(wanted);
}

}  // namespace

ChartFrame::ChartFrame()
    : m_chart(new QChart),
      m_horizontal(new QCategoryAxis),
      m_vertical(new QCategoryAxis),
      m_line(new QLineSeries) {
    m_scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    m_scene.addItem(m_chart);
    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->setMargins({});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->addAxis(m_horizontal, Qt::AlignBottom);
    m_chart->addAxis(m_vertical, Qt::AlignLeft);
    m_chart->addSeries(m_line);
    for (QCategoryAxis* axis : {m_horizontal, m_vertical}) {
        m_line->attachAxis(axis);
        axis->setRange(0, 1);
        axis->setStartValue(-1);
        axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        axis->setTruncateLabels(false);
        axis->setLabelsFont(pictureFont(kLabelPixels));
        axis->setTitleFont(pictureFont(kLabelPixels + 1));
    }
}

void ChartFrame::setTheme(const Theme& theme) {
    m_theme = theme;
    for (QCategoryAxis* axis : {m_horizontal, m_vertical}) {
        axis->setLinePen(QPen(theme.border, 1));
        axis->setGridLinePen(QPen(theme.grid, 1));
        axis->setLabelsBrush(theme.muted);
        axis->setTitleBrush(theme.text);
    }
    m_line->setPen(QPen(theme.accent, 1.9, Qt::SolidLine, Qt::FlatCap));
}

void ChartFrame::paint(QPainter& painter, const QRectF& outer, const Plot& plot, const Theme& theme) {
    if (m_theme != theme) setTheme(theme);
    if (m_chart->size() != outer.size()) {
        // With a fixed plot area, the layout that follows a resize leaves the axes where they were.
        m_chart->resize(outer.size());
        m_chart->layout()->activate();
    }
    if (const QRectF area = plot.area.translated(-outer.topLeft()); area != m_chart->plotArea()) {
        m_chart->setPlotArea(area);
        m_chart->layout()->invalidate();
    }
    Axis horizontal = horizontalAxis(plot);
    if (!horizontal.origin.empty()) horizontal.title = Message("%1, %2", horizontal.title, horizontal.origin);
    show(*m_horizontal, std::move(horizontal), m_shownHorizontal);
    show(*m_vertical, verticalAxis(plot), m_shownVertical);
    m_line->replace(sparseLine(plot));
    m_chart->layout()->activate();
    const QRectF reach = outer.adjusted(0, 0, kLabelOverhang, 0);
    m_scene.render(&painter, reach, QRectF({}, reach.size()), Qt::IgnoreAspectRatio);

    const Message& origin = m_shownVertical.origin;
    painter.setFont(pictureFont(kLabelPixels - 1));
    painter.setPen(theme.muted);
    if (!origin.empty()) painter.drawText(plot.area.topLeft() + QPointF(0, -9.5), translated(origin));
}

}  // namespace fliphop
