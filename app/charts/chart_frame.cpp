#include "app/charts/chart_frame.h"

#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QLegend>
#include <QLineSeries>
#include <QPainter>

#include "app/base/text.h"
#include "app/charts/ticks.h"
#include "app/widgets/picture.h"
#include "app/widgets/text_block.h"

namespace fliphop {
namespace {

constexpr int kMostTicks = 24;
constexpr double kLabelsBelow = 26;
/// How far a label, or a title along the side, may reach past the plot's margins.
constexpr double kOverhang = 3;
constexpr double kTitleOverhang = 10;

double widthOf(const Axis::Label& label) {
    return QFontMetricsF(pictureFont(kLabelPixels)).horizontalAdvance(toQString(label.text));
}

TextBlock titleOf(const Axis& axis, double length) {
    const auto block = [&](const Message& text) {
        return TextBlock(figureText(text), pictureFont(kLabelPixels), length + 2 * kTitleOverhang, 3);
    };
    if (axis.title.empty()) return block(axis.origin);
    if (!axis.origin.empty()) return block(Message("%1, %2", axis.title, axis.origin));
    return block(axis.logarithmic ? Message("%1 (log\u00A0scale)", axis.title) : axis.title);
}

void show(QCategoryAxis& axis, const std::vector<Axis::Label>& wanted, std::vector<Axis::Label>& shown) {
    if (wanted == shown) return;
    // Each change would lay the whole axis out again; the last signal does it once.
    axis.blockSignals(true);
    for (const QString& label : axis.categoriesLabels()) axis.remove(label);
    for (const Axis::Label& label : wanted) axis.append(toQString(label.text), label.place);
    axis.blockSignals(false);
    emit axis.categoriesChanged();
    shown = wanted;
}

QPen axisPen(const Theme& theme) {
    return {blend(theme.border, theme.muted, 0.6), 1, Qt::SolidLine, Qt::FlatCap};
}

}  // namespace

double widestLabel(const Axis& axis) {
    double widest = 0;
    for (const Axis::Label& label : axis.labels) widest = std::max(widest, widthOf(label));
    return widest;
}

Axis horizontalAxis(const AxisMaker& make, const QRectF& area) {
    const double width = area.width();
    const double gap = std::clamp(width / 30, 13.0, 24.0);
    for (int most = std::clamp(static_cast<int>(std::min(width / 40, 4 + width / 110)), 2, kMostTicks);;
         --most) {
        Axis axis = make(most);
        const auto crowded = [&](const Axis::Label& one, const Axis::Label& next) {
            return (next.place - one.place) * width < (widthOf(one) + widthOf(next)) / 2 + gap;
        };
        if (most > 2 && std::ranges::adjacent_find(axis.labels, crowded) != axis.labels.end()) continue;
        // A label that would be cut off at the side is better left out.
        std::erase_if(axis.labels, [&](const Axis::Label& label) {
            const double half = widthOf(label) / 2;
            return half > label.place * width + area.left() ||
                   half > (1 - label.place) * width + kRightMargin + kOverhang;
        });
        return axis;
    }
}

Axis verticalAxis(const AxisMaker& make, double height) {
    // Qt hides a label whose box meets the next one's.
    constexpr double kClosest = kLabelPixels + 5;
    for (int most = std::clamp(static_cast<int>(std::min(height / 19, 5 + height / 70)), 3, kMostTicks);;
         --most) {
        Axis axis = make(most);
        const auto crowded = [&](const Axis::Label& one, const Axis::Label& next) {
            return std::abs(next.place - one.place) * height < kClosest;
        };
        // The power of ten next to zero gives way, and not every other one.
        if (const auto near = std::ranges::adjacent_find(axis.labels, crowded);
            axis.logarithmic && near != axis.labels.end() && near->text == "0")
            axis.labels.erase(near + 1);
        if (most <= 3 || std::ranges::adjacent_find(axis.labels, crowded) == axis.labels.end()) return axis;
    }
}

double roomBeside(const Axis& vertical, double height) {
    const double title = titleOf(vertical, height).height();
    return std::ceil(std::max(kRightMargin, widestLabel(vertical) + 10 + (title == 0 ? 0 : title + 4)));
}

double roomBelow(const Axis& horizontal, double width) {
    return kLabelsBelow + titleOf(horizontal, width).height();
}

void paintVerticalTitle(QPainter& painter, const Axis& axis, double left, const QRectF& area,
                        const Theme& theme) {
    painter.save();
    painter.setPen(theme.text);
    painter.translate(left, area.bottom() + kTitleOverhang);
    painter.rotate(-90);
    titleOf(axis, area.height()).paint(painter, {}, true);
    painter.restore();
}

ChartFrame::ChartFrame()
    : m_chart(new QChart), m_horizontal(new QCategoryAxis), m_vertical(new QCategoryAxis) {
    m_scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    m_scene.addItem(m_chart);
    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->setMargins({});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->addAxis(m_horizontal, Qt::AlignBottom);
    m_chart->addAxis(m_vertical, Qt::AlignLeft);
    for (QCategoryAxis* axis : {m_horizontal, m_vertical}) {
        axis->setRange(0, 1);
        axis->setStartValue(-1);
        axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        axis->setTruncateLabels(false);
        axis->setLabelsFont(pictureFont(kLabelPixels));
    }
    showLines({{}});
}

void ChartFrame::setTheme(const Theme& theme) {
    m_theme = theme;
    for (QCategoryAxis* axis : {m_horizontal, m_vertical}) {
        axis->setLinePen(axisPen(theme));
        axis->setGridLinePen(QPen(theme.grid, 0.8));
        axis->setLabelsBrush(blend(theme.muted, theme.text, 0.5));
    }
}

void ChartFrame::showLines(const std::vector<Axes::Line>& lines) {
    while (m_lines.size() < lines.size()) {
        m_chart->addSeries(m_lines.emplace_back(new QLineSeries));
        for (QCategoryAxis* axis : {m_horizontal, m_vertical}) m_lines.back()->attachAxis(axis);
    }
    for (std::size_t index = 0; index < m_lines.size(); ++index) {
        if (index < lines.size()) m_lines[index]->setPen(lines[index].pen);
        m_lines[index]->replace(index < lines.size() ? lines[index].places : QList<QPointF>());
    }
}

void ChartFrame::paint(QPainter& painter, const QRectF& outer, const Axes& axes, const Theme& theme) {
    if (m_theme != theme) setTheme(theme);
    // Qt hides a label that reaches past its chart, so the chart is made larger than it need be.
    constexpr double kSpare = 40;
    const QRectF reach = outer.adjusted(-kSpare, -kSpare, kSpare, kSpare);
    if (m_chart->size() != reach.size()) {
        // With a fixed plot area, the layout that follows a resize leaves the axes where they were.
        m_chart->resize(reach.size());
        m_chart->layout()->activate();
    }
    const QRectF& area = axes.area;
    if (const QRectF inner = area.translated(-reach.topLeft()); inner != m_chart->plotArea()) {
        m_chart->setPlotArea(inner);
        m_chart->layout()->invalidate();
    }
    show(*m_horizontal, axes.horizontal.labels, m_shownHorizontal);
    show(*m_vertical, axes.vertical.labels, m_shownVertical);
    m_vertical->setLineVisible(!axes.vertical.labels.empty());
    showLines(axes.lines);
    m_chart->layout()->activate();
    m_scene.render(&painter, reach, QRectF({}, reach.size()), Qt::IgnoreAspectRatio);

    constexpr double kMinor = 3;
    QList<QLineF> minor;
    for (const double place : axes.horizontal.minorTicks)
        minor << QLineF(0, 0, 0, kMinor).translated(area.left() + place * area.width(), area.bottom());
    for (const double place : axes.vertical.minorTicks)
        minor << QLineF(-kMinor, 0, 0, 0).translated(area.left(), area.bottom() - place * area.height());
    painter.setPen(QPen(axisPen(theme).color(), 0.6, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(minor);
    painter.setPen(theme.text);
    titleOf(axes.horizontal, area.width())
        .paint(painter, {area.left() - kTitleOverhang, area.bottom() + kLabelsBelow}, true);
    paintVerticalTitle(painter, axes.vertical, area.left() - roomBeside(axes.vertical, area.height()), area,
                       theme);
}

}  // namespace fliphop
