#include "app/charts/chart_key.h"

#include <QFontMetricsF>
#include <QPainter>

#include <utility>

#include "app/widgets/picture.h"

namespace fliphop {
namespace {

constexpr int kPixels = kLabelPixels - 1;
constexpr double kIndent = 2 * kKeySample + 5;
constexpr double kGap = 14;

}  // namespace

ChartKey::ChartKey(std::vector<KeyEntry> entries, const QString& cautions, double width)
    : m_cautions(cautions, pictureFont(kPixels), width, 4), m_height(m_cautions.height()) {
    double used = 0;
    double rowHeight = 0;
    for (KeyEntry& entry : entries) {
        const double needed = kIndent + QFontMetricsF(pictureFont(kPixels)).horizontalAdvance(entry.text);
        if (used + needed > width) {
            m_height += std::exchange(rowHeight, 0);
            used = 0;
        }
        const TextBlock text(entry.text, pictureFont(kPixels), width - kIndent, 2);
        rowHeight = std::max(rowHeight, text.height() + 1);
        m_placed.push_back({std::move(entry), text, {used, m_height}});
        used += needed + kGap;
    }
    // A lone row stands at the right, clear of the axis' title.
    if (m_height == m_cautions.height())
        for (Placed& placed : m_placed) placed.corner.rx() += std::max(0.0, width - used + kGap);
    m_height += rowHeight;
}

void ChartKey::paint(QPainter& painter, QPointF topLeft, const Theme& theme) const {
    painter.setPen(theme.text);
    m_cautions.paint(painter, topLeft);
    for (const Placed& placed : m_placed) {
        const QPointF corner = topLeft + placed.corner;
        placed.entry.sample(painter, corner + QPointF(kKeySample, 0.62 * kPixels), theme);
        painter.setPen(theme.text);
        placed.text.paint(painter, corner + QPointF(kIndent, 0));
    }
}

}  // namespace fliphop
