#pragma once

#include <QFont>
#include <QRectF>
#include <QStringList>

class QPainter;

namespace fliphop {

/// Plain text in a picture, broken into lines. What the last line cannot hold is cut off with an ellipsis.
class TextBlock {
public:
    TextBlock(const QString& text, const QFont& font, double width, int mostLines);

    qsizetype lines() const { return m_lines.size(); }
    double height() const { return m_lineHeight * lines(); }

    /// With the painter's pen.
    void paint(QPainter& painter, QPointF topLeft, bool centred = false) const;

private:
    QFont m_font;
    double m_width;
    double m_lineHeight;
    QStringList m_lines;
};

}  // namespace fliphop
