#include "app/widgets/text_block.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QTextLayout>

namespace fliphop {

TextBlock::TextBlock(const QString& text, const QFont& font, double width, int mostLines)
    : m_font(font), m_width(width), m_lineHeight(1.25 * font.pixelSize()) {
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QTextLayout layout(text, font);
    layout.setTextOption(wrapping);
    layout.beginLayout();
    for (int done = 0; done < text.size() && lines() < mostLines;) {
        QTextLine line = layout.createLine();
        line.setLineWidth(width);
        const bool cut = lines() + 1 == mostLines && done + line.textLength() < text.size();
        m_lines << (cut ? QFontMetricsF(font).elidedText(text.mid(done), Qt::ElideRight, width)
                        : text.mid(done, line.textLength()).trimmed());
        done += line.textLength();
    }
    layout.endLayout();
}

void TextBlock::paint(QPainter& painter, QPointF topLeft, bool centred) const {
    painter.setFont(m_font);
    for (int line = 0; line < lines(); ++line) {
        const double indent =
            centred ? (m_width - QFontMetricsF(m_font).horizontalAdvance(m_lines[line])) / 2 : 0;
        painter.drawText(topLeft + QPointF(indent, (line + 0.78) * m_lineHeight), m_lines[line]);
    }
}

}  // namespace fliphop
