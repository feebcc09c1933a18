#include "app/koopa/art.h"

#include <QPaintEngine>
#include <QPainter>
#include <QSvgRenderer>
#include <QtMath>

#include <algorithm>
#include <array>
#include <cmath>

namespace fliphop::koopa {
namespace {

struct Drawings {
    QSvgRenderer shell{QStringLiteral(":/art/shell.svg")};
    QSvgRenderer shine{QStringLiteral(":/art/shine.svg")};
    QSvgRenderer brick{QStringLiteral(":/art/brick.svg")};
};

/// Exports paint on threads of their own, and a renderer cannot be shared.
Drawings& drawings() {
    thread_local Drawings loaded;
    return loaded;
}

}  // namespace

QColor brickColor(const Theme& theme) {
    return theme.isDark ? QColor(0xC96F4A) : QColor(0xDC7B52);
}

QColor shellColor(const Theme& theme) {
    return theme.isDark ? QColor(0x4FD0BB) : QColor(0x0C7A70);
}

void drawShell(QPainter& painter, QPointF centre, double radius, double radians) {
    const QRectF box(-radius, -radius, 2 * radius, 2 * radius);
    painter.save();
    painter.translate(centre);
    painter.save();
    painter.rotate(std::fmod(qRadiansToDegrees(radians), 360));
    drawings().shell.render(&painter, box);
    painter.restore();
    drawings().shine.render(&painter, box);
    painter.restore();
}

void drawHeading(QPainter& painter, QPointF centre, double radius, int heading) {
    const double reach = heading * radius;
    const std::array corners = {centre + QPointF(reach, 0), centre + QPointF(-0.7 * reach, -radius),
                                centre + QPointF(-0.7 * reach, radius)};
    painter.drawConvexPolygon(corners.data(), corners.size());
}

BrickStamp::BrickStamp(QPainter& painter, double side)
    : m_painter(painter), m_side(side), m_raster(painter.paintEngine()->type() == QPaintEngine::Raster) {
    if (!m_raster) return;
    const double ratio = painter.deviceTransform().m11();
    const int pixels = qCeil(side * ratio);
    constexpr int kLargestBitmap = 512;
    if (pixels > kLargestBitmap) return;
    m_bitmap = QImage(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    m_bitmap.fill(Qt::transparent);
    QPainter onBitmap(&m_bitmap);
    drawings().brick.render(&onBitmap, QRectF(0, 0, side * ratio, side * ratio));
    onBitmap.end();
    // Only now, as a painter takes a ratio below 1 for 1.
    m_bitmap.setDevicePixelRatio(ratio);
}

void BrickStamp::draw(QPointF topLeft, const QRectF& bounds) const {
    if (!m_bitmap.isNull())
        m_painter.drawImage(topLeft, m_bitmap);
    else if (const QRectF box(topLeft, QSizeF(m_side, m_side)); m_raster || bounds.contains(box))
        drawings().brick.render(&m_painter, box);
}

CellGroups::CellGroups(std::int64_t from, std::int64_t to, double pixelsPerCell)
    : m_from(from),
      m_to(to),
      m_size(static_cast<std::int64_t>(std::ceil(1 / pixelsPerCell))),
      m_count(to > from ? (to - 1) / m_size - from / m_size + 1 : 0) {}

std::int64_t CellGroups::start(std::int64_t group) const {
    return std::clamp((m_from / m_size + group) * m_size, m_from, m_to);
}

void CellGroups::shade(QPainter& painter, const QRectF& rect, const Level& level, const QColor& paper,
                       const QColor& ink) const {
    if (m_count == 0) return;
    // A lone brick among thousands of cells must still show.
    constexpr double kFaintest = 0.3;
    QImage stripes(static_cast<int>(m_count), 1, QImage::Format_RGB32);
    std::int64_t before = level.before(m_from).count;
    for (int group = 0; group < m_count; ++group) {
        const std::int64_t after = level.before(start(group + 1)).count;
        const double density = static_cast<double>(after - before) / (start(group + 1) - start(group));
        stripes.setPixel(group, 0,
                         blend(paper, ink, density > 0 ? std::lerp(kFaintest, 1, density) : 0).rgb());
        before = after;
    }
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    painter.drawImage(rect, stripes);
    painter.restore();
}

std::int64_t roundStep(double units) {
    for (std::int64_t power = 1;; power *= 10)
        for (const int digit : {1, 2, 5})
            if (digit * power >= units) return digit * power;
}

}  // namespace fliphop::koopa
