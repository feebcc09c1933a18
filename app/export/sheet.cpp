#include "app/export/sheet.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QPicture>
#include <QSvgGenerator>

#include <algorithm>
#include <cmath>
#include <utility>

#include "solver/core/arguments.h"
#include "solver/core/text.h"

namespace fliphop {
namespace {

constexpr int kShortestSide = 16;
constexpr int kLongestSide = 16384;
constexpr double kMargin = 20;
constexpr int kBandPixels = 1 << 22;

/// Every shape of picture gets the room of 1000 × 562 units, and a narrow one enough to hold its text.
QSizeF unitsOf(QSizeF pixels) {
    const double scale = std::min({std::sqrt(pixels.width() * pixels.height() / (1000 * 562.5)),
                                   pixels.width() / 560, pixels.height() / 320});
    return pixels / scale;
}

QImage makeImage(QSize size, QImage::Format format) {
    QImage image(size, format);
    if (image.isNull()) throw std::bad_alloc();
    image.setDotsPerMeterX(kDotsPerMetre);
    image.setDotsPerMeterY(kDotsPerMetre);
    return image;
}

void paintLine(QPainter& painter, const QRectF& line, const QString& text, int pixels, QFont::Weight weight) {
    constexpr int kSmallest = 9;
    while (pixels > kSmallest &&
           QFontMetricsF(pictureFont(pixels, weight)).horizontalAdvance(text) > line.width())
        --pixels;
    painter.setFont(pictureFont(pixels, weight));
    painter.drawText(line.bottomLeft(),
                     QFontMetricsF(painter.font()).elidedText(text, Qt::ElideMiddle, line.width() + 1));
}

}  // namespace

QSize parsePictureSize(std::string_view text) {
    const std::string spelling =
        QString::fromUtf8(text.data(), std::ssize(text)).toLower().replace("×", "x").toStdString();
    const std::vector<std::string_view> sides = split(spelling, 'x');
    if (sides.size() != 2)
        throw InputError(Message("%1 is not a size; write it like 1600x900", inQuotes(text)), "size");
    const auto read = [](std::string_view side) {
        return static_cast<int>(
            Arguments{{"size", std::string(side)}}.number("size", kShortestSide, kLongestSide));
    };
    return {read(sides[0]), read(sides[1])};
}

void paintHeading(QPainter& painter, const QRectF& area, const QString& title, const QString& parameters,
                  const Theme& theme) {
    painter.setPen(theme.text);
    paintLine(painter, {area.left(), area.top(), area.width(), 17}, title, 19, QFont::Bold);
    painter.setPen(theme.muted);
    paintLine(painter, {area.left(), area.top(), area.width(), 38}, parameters, 13, QFont::Normal);
}

Sheet::Sheet(Picture picture, const ExportOptions& options)
    : Sheet(std::move(picture), options.dark ? Theme::dark() : Theme::light(), options.size,
            unitsOf(options.size), {kMargin, kMargin + kHeadingHeight, kMargin, kMargin}) {}

Sheet Sheet::bare(Picture picture, QSize size) {
    return {std::move(picture), Theme::light(), size, size, {}};
}

Sheet::Sheet(Picture picture, const Theme& theme, QSize pixels, QSizeF units, const QMarginsF& margins)
    : m_picture(std::move(picture)),
      m_theme(&theme),
      m_pixels(pixels),
      m_units(units),
      m_area(QRectF({}, units) - margins) {
    if (!m_picture.paintBackdrop) return;
    QPicture recording;
    QPainter painter(&recording);
    painter.setRenderHint(QPainter::Antialiasing);
    m_picture.paintBackdrop(painter, m_area, *m_theme);
    painter.end();
    m_backdrop = QByteArray(recording.data(), recording.size());
}

void Sheet::paint(QPainter& painter, QSize pixels, Layer& layer, const RunContext& context) const {
    painter.scale(pixels.width() / m_units.width(), pixels.height() / m_units.height());
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.save();
    if (m_area.top() > 0)
        paintHeading(painter, m_area.translated(0, -kHeadingHeight), m_picture.title, m_picture.parameters,
                     *m_theme);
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
        band.fill(m_theme->canvas);
        QPainter painter(&band);
        // The clip tells a painter what it may leave out.
        painter.setClipRect(band.rect());
        painter.translate(0, -top);
        paint(painter, pixels, layer, context.phase(0, layerShare));
        painter.end();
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
    return whole;
}

void Sheet::paint(QPainter& painter, const RunContext& context) const {
    painter.save();
    painter.fillRect(QRect({}, m_pixels), m_theme->canvas);
    Layer layer;
    paint(painter, m_pixels, layer, context);
    painter.restore();
}

QByteArray Sheet::toPdf(const RunContext& context) const {
    QBuffer buffer;
    buffer.open(QBuffer::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setResolution(kDotsPerInch);
    writer.setPageSize(
        QPageSize(QSizeF(m_pixels) / kDotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    writer.setTitle(m_picture.title);
    writer.setCreator("FlipHop");
    QPainter painter(&writer);
    paint(painter, context);
    painter.end();
    return buffer.buffer();
}

QByteArray Sheet::toSvg(const RunContext& context) const {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(kDotsPerInch);
    generator.setSize(m_pixels);
    generator.setViewBox(QRect({}, m_pixels));
    generator.setTitle(m_picture.title.toHtmlEscaped());
    generator.setDescription(m_picture.parameters.toHtmlEscaped());
    QPainter painter(&generator);
    paint(painter, context);
    painter.end();
    // A reader without the font gets one of the same kind and width.
    return buffer.buffer()
        .replace(R"(font-family="DejaVu Sans")", R"(font-family="DejaVu Sans, Verdana, sans-serif")")
        .replace(R"(font-family="DejaVu Sans Mono")", R"(font-family="DejaVu Sans Mono, Menlo, monospace")");
}

}  // namespace fliphop
