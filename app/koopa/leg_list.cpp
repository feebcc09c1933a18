#include "app/koopa/leg_list.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>

#include "app/koopa/art.h"

namespace fliphop::koopa {

LegList::LegList(Playback& playback) : m_playback(playback) {
    setObjectName("legs");
    setAccessibleName(tr("Legs of the run"));
    setFocusPolicy(Qt::TabFocus);
    setToolTip(tr("Click a leg to go there, or one of its numbers to see why"));

    setStyleSheet(
        "#legs { border: 1px solid palette(mid); border-radius: 6px; background: palette(base); padding: "
        "3px; }"
        "#legs:focus { border-color: palette(highlight); }");
    connect(&playback, &Playback::runChanged, this, &LegList::refresh);
    connect(&playback, &Playback::moved, this, [this] {
        if (m_playback.run().frame(m_playback.frame()).bounces != m_done) refresh();
    });
}

void LegList::setWhole(bool whole) {
    m_whole = whole;
    refresh();
}

void LegList::refresh() {
    m_done = m_playback.run().frame(m_playback.frame()).bounces;
    const int rows = std::max(1, viewport()->height() / rowHeight() - 1);
    QScrollBar& bar = *verticalScrollBar();
    bar.setRange(0, std::max<int>(0, listed() - rows));
    bar.setPageStep(rows);
    bar.setValue(std::clamp<int>(bar.value(), m_done - rows, m_done - 1));
    viewport()->update();
}

QRect LegList::rowRect(std::int64_t bounce) const {
    return {0, static_cast<int>(bounce - verticalScrollBar()->value()) * rowHeight(), viewport()->width(),
            rowHeight()};
}

void LegList::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    const Run& run = m_playback.run();
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const auto widthOf = [&](const QString& heading, const QString& longest) {
        return std::max(fontMetrics().horizontalAdvance(heading), fontMetrics().horizontalAdvance(longest)) +
               8;
    };
    const int numberWidth = widthOf(tr("Leg"), QString::number(run.bounces()));
    const int lengthWidth = widthOf(tr("Length"), "+ " + QString::number(run.places()));
    const int sumWidth = widthOf(tr("Distance"), "= " + QString::number(run.distance()));
    constexpr int kArrowWidth = 20;
    // The longest runs leave no room for the legs' numbers.
    const int spare = viewport()->width() - kArrowWidth - lengthWidth - sumWidth;
    const int arrowLeft = spare >= numberWidth ? numberWidth : 0;
    const int lengthRight = arrowLeft + kArrowWidth + lengthWidth + (spare - arrowLeft) / 3;
    m_lengthLeft = lengthRight - fontMetrics().horizontalAdvance("+ " + QString::number(run.places())) - 8;
    m_lengthRight = lengthRight;
    m_sumLeft =
        viewport()->width() - fontMetrics().horizontalAdvance("= " + QString::number(run.distance())) - 8;
    const auto drawRow = [&](const QRect& row, const QString& number, const QString& length,
                             const QString& sum) {
        const auto rightAt = [&](int right, const QString& text) {
            painter.drawText(QRect(0, row.top(), right - 4, row.height()), Qt::AlignRight | Qt::AlignVCenter,
                             text);
        };
        if (arrowLeft > 0) rightAt(arrowLeft, number);
        rightAt(lengthRight, length);
        rightAt(row.width(), sum);
    };

    const std::int64_t above = verticalScrollBar()->value();
    painter.setPen(theme.muted);
    drawRow(rowRect(above), tr("Leg"), tr("Length"), tr("Distance"));
    painter.fillRect(0, rowHeight() - 1, viewport()->width(), 1, theme.grid);
    if (listed() == 0)
        painter.drawText(
            viewport()->rect().adjusted(12, rowHeight(), -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
            run.bounces() == 0 ? tr("There are no bricks to break.")
                               : tr("Each bounce ends a leg, and the legs add up to the distance."));
    for (std::int64_t bounce = above + 1; bounce <= listed() && rowRect(bounce).top() < viewport()->height();
         ++bounce) {
        const QRect row = rowRect(bounce);
        if (bounce == m_done) painter.fillRect(row, blend(theme.canvas, theme.accent, 0.16));
        painter.setPen(Qt::NoPen);
        painter.setBrush(bounce <= m_done ? shellColor(theme) : theme.border);
        drawHeading(painter, QPointF(arrowLeft + kArrowWidth / 2.0, QRectF(row).center().y()), 4.5,
                    bounce % 2 == 1 ? 1 : -1);
        painter.setPen(bounce <= m_done ? theme.text : theme.muted);
        drawRow(row, QString::number(bounce),
                (bounce > 1 ? "+ " : "") + QString::number(run.leg(bounce).length()),
                "= " + QString::number(run.distanceAt(bounce)));
    }
}

void LegList::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void LegList::mousePressEvent(QMouseEvent* event) {
    const int row = event->pos().y() / rowHeight();
    const std::int64_t bounce = verticalScrollBar()->value() + row;
    if (row == 0 || bounce > listed()) return;
    m_playback.seek(m_playback.run().frameOf(bounce));
    const int x = event->pos().x();
    if (x >= m_sumLeft)
        emit asked({"distance", {bounce}});
    else if (x >= m_lengthLeft && x < m_lengthRight)
        emit asked({"leg", {bounce}});
}

void LegList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        m_playback.skip(event->key() == Qt::Key_Up ? -1 : 1);
    else
        event->ignore();
}

}  // namespace fliphop::koopa
