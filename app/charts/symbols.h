#pragma once

#include <QPen>

#include "app/widgets/theme.h"

namespace fliphop {

// Series differ in lightness, in symbol and in dashes as well as in hue, so that they are told apart in grey.

QColor seriesColor(std::size_t index, const Theme& theme);
QPen linePen(std::size_t index, const Theme& theme);

/// A series' symbol, about as heavy as a dot of that radius, at each of the centres.
void paintSymbols(QPainter& painter, std::size_t index, const QList<QPointF>& centres, double radius,
                  const QColor& color);

/// How far any symbol reaches from its centre, as a multiple of the radius.
constexpr double kSymbolReach = 1.7;

}  // namespace fliphop
