#include "app/charts/symbols.h"

#include <QPainter>
#include <QPainterPath>

#include <array>

#include "solver/series/chart_choices.h"

namespace fliphop {
namespace {

enum class Symbol { Dot, OpenSquare, Plus, Triangle, Cross, OpenCircle };

QPainterPath pathOf(Symbol symbol, double radius) {
    QPainterPath path;
    const auto addStroke = [&](QPointF end) {
        path.moveTo(-end);
        path.lineTo(end);
    };
    switch (symbol) {
        case Symbol::Dot:
            path.addEllipse(QPointF(), radius, radius);
            break;
        case Symbol::OpenSquare:
            path.addRect(-1.1 * radius, -1.1 * radius, 2.2 * radius, 2.2 * radius);
            break;
        case Symbol::Plus:
            addStroke({1.5 * radius, 0});
            addStroke({0, 1.5 * radius});
            break;
        case Symbol::Triangle:
            path.addPolygon(
                QPolygonF({{0, -1.5 * radius}, {1.3 * radius, 0.8 * radius}, {-1.3 * radius, 0.8 * radius}}));
            break;
        case Symbol::Cross:
            addStroke({1.1 * radius, 1.1 * radius});
            addStroke({1.1 * radius, -1.1 * radius});
            break;
        case Symbol::OpenCircle:
            path.addEllipse(QPointF(), 1.3 * radius, 1.3 * radius);
    }
    return path;
}

}  // namespace

QColor seriesColor(std::size_t index, const Theme& theme) {
    const std::array<QColor, kMostSeries> colors = {theme.accent,
                                                    QColor(0xF39C34),
                                                    theme.text,
                                                    QColor(0x1FAE9B),
                                                    QColor(theme.isDark ? 0xD86FC0 : 0x861B6B),
                                                    QColor(0xB4BCC8)};
    return colors[index];
}

QPen linePen(std::size_t index, const Theme& theme) {
    const std::array<QList<double>, kMostSeries> dashes = {
        {{}, {4, 1.5}, {1, 1.2}, {5, 1.2, 1, 1.2}, {2.2, 2.2}, {8, 2}}};
    QPen pen(seriesColor(index, theme), 1.9, Qt::SolidLine, Qt::FlatCap);
    if (index != 0) pen.setDashPattern(dashes[index]);
    return pen;
}

void paintSymbols(QPainter& painter, std::size_t index, const QList<QPointF>& centres, double radius,
                  const QColor& color) {
    const auto symbol = static_cast<Symbol>(index);
    const bool filled = symbol == Symbol::Dot || symbol == Symbol::Triangle;
    painter.setPen(filled ? QPen(Qt::NoPen)
                          : QPen(color, 0.55 * radius, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.setBrush(filled ? QBrush(color) : QBrush());
    const QPainterPath path = pathOf(symbol, radius);
    // An ellipse is a few bytes in SVG, where a path is hundreds.
    for (const QPointF centre : centres)
        symbol == Symbol::Dot ? painter.drawEllipse(centre, radius, radius)
                              : painter.drawPath(path.translated(centre));
}

}  // namespace fliphop
