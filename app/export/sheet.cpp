#include "app/export/sheet.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QPicture>
#include <QSvgGenerator>

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/export/heading.h"
#include "solver/core/real_text.h"

namespace fliphop {
namespace {

constexpr int kBandPixels = 1 << 22;

/// The size of a sheet in the picture's units, which settles how large its text is.
QSizeF unitsOf(const Picture& picture, const ExportOptions& options) {
    constexpr QSizeF kSmallest(250, 170);
    constexpr double kPrintPoints = 8;
    const QSizeF points = options.inches() * kPointsPerInch;
    const auto largestFor = [&](QSizeF units) {
        return std::min(points.width() / units.width(), points.height() / units.height());
    };
    if (options.fontPoints) {
        if (const double most = kLabelPixels * largestFor(kSmallest); *options.fontPoints > most)
            throw InputError(
                Message("that text leaves no room for the picture: at this size the limit is %1 points",
                        briefReal(std::floor(most * 10) / 10, 4)),
                "font-size");
        return points / (*options.fontPoints / kLabelPixels);
    }
    // Every shape of picture gets the room of 1000 × 562 units, and a narrow one enough to hold its text.
    double pointsPerUnit =
        std::min(std::sqrt(points.width() * points.height() / (1000 * 562.5)), largestFor({560, 320}));
    // On paper, text is also large enough to read, as far as the picture allows.
    if (options.paper)
        pointsPerUnit =
            std::max(pointsPerUnit,
                     std::min(kPrintPoints / kLabelPixels,
                              largestFor(picture.reflows ? kSmallest : picture.least + QSizeF(12, 48))));
    return points / pointsPerUnit;
}

int dotsPerMetreOf(double dotsPerInch) {
    return qRound(std::round(dotsPerInch) / kMillimetresPerInch * 1000);
}

void setResolution(QImage& image, int dotsPerMetre) {
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
}

QImage makeImage(QSize size, QImage::Format format) {
    QImage image(size, format);
    if (image.isNull()) throw std::bad_alloc();
    setResolution(image, dotsPerMetreOf(kDotsPerInch));
    return image;
}

Heading headingOf(const Picture& picture, double width) {
    return {picture.title, picture.parameters, width, picture.reflows || width < 500 ? 4 : 1};
}

}  // namespace

void setUpPdf(QPdfWriter& writer, const QPageSize& page, const QString& title) {
    writer.setResolution(kDotsPerInch);
    writer.setPageSize(page);
    writer.setPageMargins({});
    writer.setTitle(title);
    writer.setCreator("FlipHop");
}

Sheet::Sheet(Picture picture, const ExportOptions& options)
    : Sheet(std::move(picture), options, unitsOf(picture, options), false) {}

Sheet Sheet::bare(Picture picture, QSize size) {
    return {std::move(picture), {size}, size, true};
}

double Sheet::labelPoints() const {
    return kLabelPixels * m_options.inches().width() * kPointsPerInch / m_units.width();
}

int Sheet::dotsPerMetre() const {
    return dotsPerMetreOf(size().width() / m_options.inches().width());
}

Sheet::Sheet(Picture&& picture, const ExportOptions& options, QSizeF units, bool bare)
    : m_picture(std::move(picture)),
      m_options(options),
      m_theme(options.dark ? &Theme::dark() : &Theme::light()),
      m_units(units),
      m_area({}, units) {
    if (options.title) m_picture.title = *options.title;
    if (!bare) {
        // Paper has margins of its own.
        m_margin = options.paper || options.fontPoints ? 6 : 20;
        m_area.adjust(m_margin, m_margin, -m_margin, -m_margin);
        m_area.setTop(m_margin + headingOf(m_picture, m_area.width()).height());
    }
    if (!m_picture.paintBackdrop) return;
    QPicture recording;
    QPainter painter(&recording);
    painter.setRenderHint(QPainter::Antialiasing);
    m_picture.paintBackdrop(painter, m_area, *m_theme);
    painter.end();
    m_backdrop = QByteArray(recording.data(), recording.size());
}

void Sheet::paint(QPainter& painter, QSizeF pixels, Layer& layer, const RunContext& context) const {
    painter.scale(pixels.width() / m_units.width(), pixels.height() / m_units.height());
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.save();
    if (m_margin > 0) headingOf(m_picture, m_area.width()).paint(painter, {m_margin, m_margin}, *m_theme);
    painter.restore();
    if (!m_backdrop.isEmpty()) {
        QPicture recording;
        recording.setData(m_backdrop.constData(), m_backdrop.size());
        painter.save();
        // Playing scales by the ratio of the device's resolution to the screen's.
        painter.scale(1.0 * recording.logicalDpiX() / painter.device()->logicalDpiX(),
                      1.0 * recording.logicalDpiY() / painter.device()->logicalDpiY());
        painter.drawPicture(0, 0, recording);
        painter.restore();
    }
    if (m_picture.prepareLayer) {
        if (!layer) layer = m_picture.prepareLayer(painter, m_area, *m_theme, context);
        painter.save();
        layer(painter);
        painter.restore();
    }
    m_picture.paint(painter, m_area, *m_theme);
}

void Sheet::paintBands(QSize pixels, const RunContext& context,
                       const std::function<void(const QImage&, int)>& take) const {
    const double layerShare = m_picture.prepareLayer ? 0.2 : 0;
    const int rows = kBandPixels / pixels.width();
    Layer layer;
    for (int top = 0; top < pixels.height(); top += rows) {
        // With an alpha channel Qt never tints the edges of text for one screen's subpixels.
        QImage band = makeImage({pixels.width(), std::min(rows, pixels.height() - top)},
                                QImage::Format_ARGB32_Premultiplied);
        band.fill(m_options.transparent ? Qt::transparent : m_theme->canvas);
        QPainter painter(&band);
        // The clip tells a painter what it may leave out.
        painter.setClipRect(band.rect());
        painter.translate(0, -top);
        paint(painter, pixels, layer, context.phase(0, layerShare));
        painter.end();
        if (m_options.transparent)
            band.convertTo(QImage::Format_ARGB32);
        else
            band.reinterpretAsFormat(QImage::Format_RGB32);
        take(band, top);
        context.advance(std::lerp(layerShare, 1, 1.0 * (top + band.height()) / pixels.height()));
    }
}

QImage Sheet::toImage(QSize pixels, const RunContext& context) const {
    QImage whole;
    paintBands(pixels, context, [&](const QImage& band, int top) {
        if (top == 0) whole = band.size() == pixels ? band : makeImage(pixels, band.format());
        if (band.size() != pixels) std::copy_n(band.constBits(), band.sizeInBytes(), whole.scanLine(top));
    });
    setResolution(whole, dotsPerMetre());
    return whole;
}

void Sheet::paint(QPainter& painter, QSizeF size, const RunContext& context) const {
    painter.save();
    if (!m_options.transparent) painter.fillRect(QRectF({}, size), m_theme->canvas);
    // A PDF would otherwise hold its images as JPEG.
    painter.setRenderHint(QPainter::LosslessImageRendering);
    Layer layer;
    paint(painter, size, layer, context);
    painter.restore();
}

QByteArray Sheet::toPdf(const RunContext& context) const {
    QBuffer buffer;
    buffer.open(QBuffer::WriteOnly);
    QPdfWriter writer(&buffer);
    // Qt writes a page's size in whole points.
    const QSize points = (m_options.inches() * kPointsPerInch).toSize();
    setUpPdf(writer, QPageSize(points, {}, QPageSize::ExactMatch), m_picture.title);
    QPainter painter(&writer);
    paint(painter, QSizeF(points) * kDotsPerInch / kPointsPerInch, context);
    painter.end();
    return buffer.buffer();
}

QByteArray Sheet::toSvg(const RunContext& context) const {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(kDotsPerInch);
    const QSizeF dots = m_options.inches() * kDotsPerInch;
    generator.setSize(dots.toSize());
    generator.setViewBox(QRectF({}, dots));
    // Only some versions of Qt escape these, so they are put in afterwards.
    generator.setTitle("@");
    generator.setDescription("@");
    QPainter painter(&generator);
    paint(painter, dots, context);
    painter.end();
    buffer.buffer()
        .replace("<title>@</title>", "<title>" + m_picture.title.toHtmlEscaped().toUtf8() + "</title>")
        .replace("<desc>@</desc>", "<desc>" + m_picture.parameters.toHtmlEscaped().toUtf8() + "</desc>")
        .replace("\r\n", "\n");
    // Qt gives the size only as whole dots.
    const qsizetype size = buffer.buffer().indexOf(" width=");
    const QSizeF millimetres = m_options.inches() * kMillimetresPerInch;
    buffer.buffer().replace(size, buffer.buffer().indexOf(" viewBox=") - size,
                            QString(R"( width="%1mm" height="%2mm")")
                                .arg(millimetres.width())
                                .arg(millimetres.height())
                                .toUtf8());
    // A reader without the font gets one of the same kind and width.
    return buffer.buffer()
        .replace(R"(font-family="DejaVu Sans")", R"(font-family="DejaVu Sans, Verdana, sans-serif")")
        .replace(R"(font-family="DejaVu Sans Mono")", R"(font-family="DejaVu Sans Mono, Menlo, monospace")");
}

}  // namespace fliphop
