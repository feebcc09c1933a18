#pragma once

#include <QPointF>
#include <QStringList>

#include <functional>
#include <vector>

#include "app/widgets/text_block.h"
#include "app/widgets/theme.h"

namespace fliphop {

struct KeyEntry {
    /// Draws a sample round a point, at most kKeySample to either side.
    std::function<void(QPainter&, QPointF, const Theme&)> sample;
    QString text;
};

constexpr double kKeySample = 9;

/// What stands above a plot: the chart's cautions, and then the entries in as many rows as they need.
class ChartKey {
public:
    ChartKey(std::vector<KeyEntry> entries, const QString& cautions, double width);

    double height() const { return m_height; }
    void paint(QPainter& painter, QPointF topLeft, const Theme& theme) const;

private:
    struct Placed {
        KeyEntry entry;
        TextBlock text;
        QPointF corner;
    };

    TextBlock m_cautions;
    std::vector<Placed> m_placed;
    double m_height;
};

}  // namespace fliphop
