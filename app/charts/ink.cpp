#include "app/charts/ink.h"

#include <algorithm>
#include <cmath>
#include <new>

namespace fliphop {

Band::Band(QSize size) : m_height(size.height()), m_top(size.width(), m_height), m_bottom(size.width(), 0) {}

void Band::cover(int column, double top, double bottom) {
    if (column < 0 || column >= std::ssize(m_top)) return;
    m_top[column] = std::clamp<double>(std::min(top, bottom), 0, m_top[column]);
    m_bottom[column] = std::clamp<double>(std::max(top, bottom), m_bottom[column], m_height);
}

void Band::coverLine(QPointF from, QPointF to) {
    if (to.x() <= from.x()) return;
    const double slope = (to.y() - from.y()) / (to.x() - from.x());
    const auto heightAt = [&](double x) {
        return from.y() + slope * (std::clamp(x, from.x(), to.x()) - from.x());
    };
    for (int column = std::floor(from.x()); column <= to.x(); ++column)
        cover(column, heightAt(column), heightAt(column + 1));
}

void Band::thicken(double radius) {
    const Band thin = *this;
    const int reach = static_cast<int>(radius);
    for (int column = 0; column < std::ssize(m_top); ++column) {
        if (thin.m_top[column] > thin.m_bottom[column]) continue;
        for (int aside = -reach; aside <= reach; ++aside) {
            const double rise = std::sqrt(radius * radius - aside * aside);
            cover(column + aside, thin.m_top[column] - rise, thin.m_bottom[column] + rise);
        }
    }
}

QPolygonF Band::outline() const {
    QPolygonF upper;
    QPolygonF lower;
    for (int column = 0; column < std::ssize(m_top); ++column) {
        if (m_top[column] > m_bottom[column]) continue;
        upper << QPointF(column, m_top[column]) << QPointF(column + 1, m_top[column]);
        lower << QPointF(column, m_bottom[column]) << QPointF(column + 1, m_bottom[column]);
    }
    std::ranges::reverse(lower);
    return upper + lower;
}

Crowd::Crowd(QSize size, int cellSide)
    : m_cellSide(cellSide),
      m_cellsPerPixel(1.0 / cellSide),
      m_cells(size.width() / cellSide + 1, size.height() / cellSide + 1),
      m_counts(static_cast<std::size_t>(m_cells.width()) * m_cells.height()) {}

Ink::Ink(QSize size, const QColor& color)
    : m_image(size, QImage::Format_Indexed8),
      m_pixels(m_image.bits()),
      m_stride(m_image.bytesPerLine()),
      m_size(size) {
    if (m_pixels == nullptr) throw std::bad_alloc();
    QList<QRgb> shades;
    for (int cover = 0; cover < 256; ++cover)
        shades.append(qRgba(color.red(), color.green(), color.blue(), cover * color.alpha() / 255));
    m_image.setColorTable(shades);
    m_image.fill(0);
}

void Ink::fill(const Band& band) {
    const float* const top = band.m_top.data();
    const float* const bottom = band.m_bottom.data();
    const int width = m_size.width();
    // Row by row, which suits the cache and vectorises.
    for (int y = 0; y < m_size.height(); ++y) {
        std::uint8_t* const row = m_pixels + y * m_stride;
        const float upper = y;
        const float lower = y + 1;
        for (int x = 0; x < width; ++x) {
            const float from = top[x] > upper ? top[x] : upper;
            const float to = bottom[x] < lower ? bottom[x] : lower;
            row[x] = std::max(0, static_cast<int>(255 * (to - from)));
        }
    }
}

void Ink::scatter(const Crowd& crowd, double radius, const RunContext& context) {
    const int reach = static_cast<int>(radius + 0.4);
    std::vector<std::uint8_t> dot;
    for (int y = -reach; y <= reach; ++y)
        for (int x = -reach; x <= reach; ++x)
            dot.push_back(255 * std::clamp(radius + 0.5 - std::hypot(x, y), 0.0, 1.0));

    // A few times the usual crowd is solid. Strays fade only in a cloud so wide that shading shows its shape.
    const float faintest =
        std::lerp(0.9, 0.35, std::min(1.0, 10.0 * crowd.m_occupied / crowd.m_counts.size()));
    const double usual = static_cast<double>(crowd.m_points) / crowd.m_occupied;
    const float perPoint = 1 / (1 + 2.5 * (usual - 1));
    const int side = crowd.m_cellSide;
    for (int y = 0; y < crowd.m_cells.height(); ++y) {
        context.advance(static_cast<double>(y) / crowd.m_cells.height());
        const std::uint16_t* const counts = &crowd.m_counts[y * crowd.m_cells.width()];
        for (int x = 0; x < crowd.m_cells.width(); ++x) {
            if (counts[x] == 0) continue;
            const float strength = std::lerp(faintest, 1.0F, std::min(1.0F, counts[x] * perPoint));
            stamp(dot, reach, {x * side + side / 2, y * side + side / 2}, static_cast<int>(256 * strength));
        }
    }
}

void Ink::stamp(const std::vector<std::uint8_t>& dot, int reach, QPoint middle, int strength) {
    const int left = std::max(middle.x() - reach, 0);
    const int right = std::min(middle.x() + reach, m_size.width() - 1);
    const int bottom = std::min(middle.y() + reach, m_size.height() - 1);
    const std::uint8_t* const covers = dot.data();
    for (int y = std::max(middle.y() - reach, 0); y <= bottom; ++y) {
        std::uint8_t* const row = m_pixels + y * m_stride;
        const int shift = (y - middle.y() + reach) * (2 * reach + 1) + reach - middle.x();
        for (int x = left; x <= right; ++x) row[x] = std::max<int>(row[x], covers[shift + x] * strength >> 8);
    }
}

}  // namespace fliphop
