#pragma once

#include "app/widgets/text_block.h"
#include "app/widgets/theme.h"

namespace fliphop {

/// A title, and a caption under it. With no title there is no heading.
class Heading {
public:
    /// A caption that is to keep to one line is set smaller if need be.
    Heading(const QString& title, const QString& caption, double width, int mostCaptionLines);

    /// With the gap below it.
    double height() const;
    void paint(QPainter& painter, QPointF topLeft, const Theme& theme) const;

private:
    bool m_narrow;
    TextBlock m_title;
    TextBlock m_caption;
};

}  // namespace fliphop
