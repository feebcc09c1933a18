#pragma once

#include <QColor>
#include <QFont>
#include <QPointF>

#include <array>

class QPainter;
class QPalette;

namespace fliphop {

/// The one palette, for widgets, Play pictures and charts. Painters take a Theme, as exports choose their
/// own.
struct Theme {
    bool isDark = false;
    QColor canvas;  ///< Behind pictures, lists and fields.
    QColor window;  ///< Behind controls.
    QColor text;
    QColor muted;  ///< Captions and axis labels.
    QColor grid;   ///< Faint lines and empty cells.
    QColor border;
    QColor accent;  ///< Selection, previews, a chart's series.
    QColor onAccent;
    QColor winning;
    QColor losing;  ///< Errors too.
    QColor notice;  ///< Hints and records.
    std::array<QColor, 2> players;

    bool operator==(const Theme&) const = default;

    static const Theme& light();
    static const Theme& dark();

    /// Yellow and white on black.
    static const Theme& highContrast();
    /// The one that suits a desktop's palette: light, dark, or for a high-contrast palette its own colours.
    static Theme suiting(const QPalette& palette);
    /// The theme in use. GUI thread only.
    static const Theme& current();
};

/// Sets the palette, the style sheet and the size of text, in points, of the whole application.
void applyTheme(const Theme& theme, double points);

QColor withAlpha(QColor color, double alpha);

/// `from` moved towards `to` by a share of 0..1.
QColor blend(const QColor& from, const QColor& to, double share);

/// A font for painters. It is sized in pixels, so a picture is the same on any screen and in any file.
QFont pictureFont(int pixels, QFont::Weight weight = QFont::Normal);
QFont fixedPictureFont(int pixels, QFont::Weight weight = QFont::Normal);

/// A star means winning and a cross losing, everywhere, so that colour is never the only sign.
void drawWinningMark(QPainter& painter, QPointF centre, double radius, const Theme& theme);
void drawLosingMark(QPainter& painter, QPointF centre, double radius, const Theme& theme);

}  // namespace fliphop
