#pragma once

#include <QImage>

#include "app/export/export_options.h"
#include "app/widgets/picture.h"

class QPageSize;
class QPdfWriter;

namespace fliphop {

/// Sets a PDF up to be drawn on, at kDotsPerInch and to its edges.
void setUpPdf(QPdfWriter& writer, const QPageSize& page, const QString& title);

/// A picture laid out at one size under its heading. Text and lines grow with the size, and nothing depends
/// on the screen. Make it on the GUI thread, unless the picture has no backdrop; then any one thread may draw
/// it.
class Sheet {
public:
    /// Throws InputError if the text that is asked for leaves the picture no room.
    Sheet(Picture picture, const ExportOptions& options);
    /// The picture alone, with no heading or margin, at a pixel to a unit.
    static Sheet bare(Picture picture, QSize size);

    QSize size() const { return m_options.size; }
    const ExportOptions& options() const { return m_options; }
    /// The size of its labels on paper.
    double labelPoints() const;
    int dotsPerMetre() const;

    /// Draws bands in Format_RGB32, or if it is transparent Format_ARGB32, from the top down, each small
    /// enough that a stop is soon heeded. `pixels` has the shape of size(); a preview asks for fewer.
    void paintBands(QSize pixels, const RunContext& context,
                    const std::function<void(const QImage& band, int top)>& take) const;
    QImage toImage(QSize pixels, const RunContext& context) const;
    QImage toImage(const RunContext& context) const { return toImage(size(), context); }
    QByteArray toSvg(const RunContext& context) const;
    QByteArray toPdf(const RunContext& context) const;
    /// Draws it whole, from the painter's origin to size().
    void paint(QPainter& painter, const RunContext& context) const { paint(painter, size(), context); }

private:
    Sheet(Picture&& picture, const ExportOptions& options, QSizeF units, bool bare);

    /// Draws it whole, over its background.
    void paint(QPainter& painter, QSizeF size, const RunContext& context) const;

    /// Prepares `layer` if it is empty, so that one serves every band.
    void paint(QPainter& painter, QSizeF pixels, Layer& layer, const RunContext& context) const;

    Picture m_picture;
    ExportOptions m_options;
    const Theme* m_theme;
    QSizeF m_units;
    QRectF m_area;
    double m_margin = 0;    ///< 0 if it is bare.
    QByteArray m_backdrop;  ///< A QPicture's data, as copies of a QPicture share one read position.
};

}  // namespace fliphop
