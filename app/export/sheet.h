#pragma once

#include <QImage>

#include <string_view>

#include "app/widgets/picture.h"

namespace fliphop {

struct ExportOptions {
    QSize size = {1600, 900};  ///< In pixels.
    bool dark = false;
};

/// Reads WIDTHxHEIGHT. Throws InputError, tied to "size", with the limits.
QSize parsePictureSize(std::string_view text);

/// Prints a title, and the parameters under it, at the top of `area`. Text that is too wide is set smaller.
void paintHeading(QPainter& painter, const QRectF& area, const QString& title, const QString& parameters,
                  const Theme& theme);

constexpr double kHeadingHeight = 50;

/// A picture laid out at one size under its heading. Text and lines grow with the size, and nothing depends
/// on the screen. Make it on the GUI thread, unless the picture has no backdrop; then any one thread may draw
/// it.
class Sheet {
public:
    Sheet(Picture picture, const ExportOptions& options);

    /// `pixels` has the shape of the options' size; a preview asks for fewer.
    QImage toImage(QSize pixels, const RunContext& context) const;
    QImage toImage(const RunContext& context) const { return toImage(m_pixels, context); }
    QByteArray toSvg(const RunContext& context) const;

private:
    void paint(QPainter& painter, QSize pixels, const RunContext& context) const;

    Picture m_picture;
    const Theme* m_theme;
    QSize m_pixels;
    QSizeF m_units;
    QRectF m_area;
    QByteArray m_backdrop;  ///< A QPicture's data, as copies of a QPicture share one read position.
};

}  // namespace fliphop
