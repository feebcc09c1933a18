#include "app/export/explained_picture.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QTextDocument>

#include "app/base/text.h"
#include "app/widgets/explanation_text.h"

namespace fliphop {

Picture withExplanation(Picture picture, const Explanation& explanation) {
    if (explanation.illustrated) {
        picture.title = translated(explanation.title);
        return picture;
    }
    picture.paint = [game = picture.paint, explanation](QPainter& painter, const QRectF& area,
                                                        const Theme& theme) {
        const double width = 0.34 * area.width();
        painter.save();
        game(painter, area.adjusted(0, 0, -width - 16, 0), theme);
        painter.restore();

        QTextDocument text;
        text.setDefaultFont(pictureFont(13));
        text.setHtml(toHtml(explanation, theme, false));
        // A long one is set smaller, until it fits.
        double scale = 1;
        for (text.setTextWidth(width);
             text.size().height() * scale > area.height() || text.size().width() * scale > width + 1;)
            text.setTextWidth(width / (scale *= 0.95));
        painter.translate(area.right() - width, area.top());
        painter.scale(scale, scale);
        QAbstractTextDocumentLayout::PaintContext ink;
        ink.palette.setColor(QPalette::Text, theme.text);
        text.documentLayout()->draw(&painter, ink);
    };
    return picture;
}

}  // namespace fliphop
