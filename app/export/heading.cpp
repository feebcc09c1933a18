#include "app/export/heading.h"

#include <QFontMetricsF>
#include <QPainter>

#include "app/widgets/picture.h"

namespace fliphop {
namespace {

/// Such as one column of a journal.
constexpr double kWidestNarrow = 500;

TextBlock blockOf(const QString& text, int pixels, QFont::Weight weight, double width, int mostLines) {
    constexpr int kSmallest = 9;
    while (mostLines == 1 && pixels > kSmallest &&
           QFontMetricsF(pictureFont(pixels, weight)).horizontalAdvance(text) > width)
        --pixels;
    return {text, pictureFont(pixels, weight), width, mostLines};
}

}  // namespace

Heading::Heading(const QString& title, const QString& caption, double width, int mostCaptionLines)
    : m_narrow(width < kWidestNarrow),
      m_title(blockOf(title, m_narrow ? kLabelPixels + 1 : 19, QFont::Bold, width,
                      std::min(2, mostCaptionLines))),
      m_caption(blockOf(caption, kLabelPixels - (m_narrow ? 1 : 0), QFont::Normal, width, mostCaptionLines)) {
}

double Heading::height() const {
    if (m_title.lines() == 0) return 0;
    // A wide one has the same height for any one line, so that the frames of an animation hold still.
    constexpr double kUsual = 50;
    const double text = m_title.height() + m_caption.height();
    return m_narrow ? text + 4 : std::max(kUsual, text + 10);
}

void Heading::paint(QPainter& painter, QPointF topLeft, const Theme& theme) const {
    if (m_title.lines() == 0) return;
    painter.setPen(theme.text);
    m_title.paint(painter, topLeft);
    painter.setPen(theme.muted);
    m_caption.paint(painter, topLeft + QPointF(0, m_title.height() + 1), false);
}

}  // namespace fliphop
