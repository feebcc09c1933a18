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

constexpr int kDotsPerInch = 96;
constexpr int kDotsPerMetre = qRound(kDotsPerInch / 0.0254);

/// A picture laid out at one size under its heading. Text and lines grow with the size, and nothing depends
/// on the screen. Make it on the GUI thread, unless the picture has no backdrop; then any one thread may draw
/// it.
class Sheet {
public:
    Sheet(Picture picture, const ExportOptions& options);
    /// The picture alone, with no heading or margin, at a pixel to a unit.
    static Sheet bare(Picture picture, QSize size);

    QSize size() const { return m_pixels; }

    /// Draws bands in Format_RGB32 from the top down, each small enough that a stop is soon heeded. `pixels`
    /// has the shape of size(); a preview asks for fewer.
    void paintBands(QSize pixels, const RunContext& context,
                    const std::function<void(const QImage& band, int top)>& take) const;
    QImage toImage(QSize pixels, const RunContext& context) const;
    QImage toImage(const RunContext& context) const { return toImage(m_pixels, context); }
    QByteArray toSvg(const RunContext& context) const;
    QByteArray toPdf(const RunContext& context) const;
    /// Draws it whole, from the painter's origin to size().
    void paint(QPainter& painter, const RunContext& context) const;

private:
    Sheet(Picture picture, const Theme& theme, QSize pixels, QSizeF units, const QMarginsF& margins);

    /// Prepares `layer` if it is empty, so that one serves every band.
    void paint(QPainter& painter, QSize pixels, Layer& layer, const RunContext& context) const;

    Picture m_picture;
    const Theme* m_theme;
    QSize m_pixels;
    QSizeF m_units;
    QRectF m_area;
    QByteArray m_backdrop;  ///< A QPicture's data, as copies of a QPicture share one read position.
};

}  // namespace fliphop
