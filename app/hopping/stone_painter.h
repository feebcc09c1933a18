#pragma once

#include <QString>

#include "app/hopping/line_layout.h"
#include "app/widgets/theme.h"

namespace fliphop::hopping {

/// The layout's detailed row: each stone with its marks and, below it, s(k), k and the binary digits of k.
void paintStones(QPainter& painter, const Scene& scene, const LineLayout& layout, const Theme& theme);

/// A number in full when it has at most `mostDigits`, else as "…" and its last digits.
QString lastDigits(const Integer& number, int mostDigits);

/// Draws one line of text with its middle at `centre`.
void drawCentred(QPainter& painter, QPointF centre, const QString& text);

/// The name of a row, in the margin on its left.
void drawCaption(QPainter& painter, const LineLayout& layout, double y, const QString& text,
                 const Theme& theme);

}  // namespace fliphop::hopping
