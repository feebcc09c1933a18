#include "app/charts/ink.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <new>

#include "app/charts/symbols.h"

namespace fliphop {

Band::Band(QSize size) : m_height(size.height()), m_top(size.width(), m_height), m_bottom(size.width(), 0) {}

void Band::cover(int column, double top, double bottom) {
    if (column < 0 || column >= std::ssize(m_top) || std::max(top, bottom) < -0.01 ||
        std::min(top, bottom) > m_height + 0.01)
        return;
    m_top[column] = std::clamp<double>(std::min(top, bottom), 0, m_top[column]);
    m_bottom[column] = std::clamp<double>(std::max(top, bottom), m_bottom[column], m_height);
}

void Band::coverLine(QPointF from, QPointF to) {
    if (to.x() <= from.x()) return;
    const double slope = (to.y() - from.y()) / (to.x() - from.x());
    const auto heightAt = [&](double x) {
        return from.y() + slope * (std::clamp(x, from.x(), to.x()) - from.x());
    };
    const auto columnAt = [&](double x) {
        return static_cast<int>(std::clamp<double>(std::floor(x), -1, m_top.size()));
    };
    for (int column = columnAt(from.x()), last = columnAt(to.x()); column <= last; ++column)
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

QList<QPolygonF> Band::outlines(const QTransform& transform) const {
    QList<QPolygonF> pieces;
    QPolygonF upper;
    QPolygonF lower;
    for (int column = 0; column <= std::ssize(m_top); ++column) {
        if (column < std::ssize(m_top) && m_top[column] <= m_bottom[column]) {
            upper << QPointF(column, m_top[column]) << QPointF(column + 1, m_top[column]);
            lower << QPointF(column, m_bottom[column]) << QPointF(column + 1, m_bottom[column]);
        } else if (!upper.isEmpty()) {
            std::ranges::reverse(lower);
            pieces << transform.map(QPolygonF(upper + lower));
            upper.clear();
            lower.clear();
        }
    }
    return pieces;
}

DensityGrid::DensityGrid(QSize size, int cellSide)
    : m_cellSide(cellSide),
      m_cellsPerPixel(1.0 / cellSide),
      m_cells(size.width() / cellSide + 1, size.height() / cellSide + 1),
      m_counts(static_cast<std::size_t>(m_cells.width()) * m_cells.height()) {}

Ink::Ink(QSize size, const std::vector<QColor>& colors, double stripeWidth)
    : m_image(size, QImage::Format_Indexed8),
      m_covers(static_cast<std::size_t>(size.width()) * size.height()),
      m_size(size),
      m_shades(255 / colors.size()),
      m_stripeWidth(std::max(1.0, stripeWidth)) {
    if (m_image.isNull()) throw std::bad_alloc();
    QList<QRgb> table = {0};
    for (const QColor& color : colors)
        for (int shade = 1; shade <= m_shades; ++shade)
            table.append(qRgba(color.red(), color.green(), color.blue(), shade * color.alpha() / m_shades));
    m_image.setColorTable(table);
    m_image.fill(0);
}

void Ink::merge(std::size_t series) {
    const int width = m_size.width();
    // What is there already gives way in the stripes.
    std::vector<std::uint8_t> stripes(width + m_size.height());
    for (std::size_t at = 0; at < stripes.size(); ++at)
        stripes[at] = at / m_stripeWidth % (m_merged + 1) == 0 ? 0 : 255;
    ++m_merged;
    const std::uint8_t first = series * m_shades;
    for (int y = 0; y < m_size.height(); ++y) {
        std::uint8_t* __restrict const row = m_image.scanLine(y);
        std::uint8_t* __restrict const covers = &m_covers[static_cast<std::size_t>(y) * width];
        const std::uint8_t* __restrict const kept = &stripes[y];
        for (int x = 0; x < width; ++x) {
            const std::uint8_t shade = first + covers[x];
            const std::uint8_t earlier = row[x];
            const std::uint8_t covered = (earlier & kept[x]) != 0 ? earlier : shade;
            row[x] = covers[x] == 0 ? earlier : covered;
            covers[x] = 0;
        }
    }
}

void Ink::fill(std::size_t series, const Band& band) {
    const float* const top = band.m_top.data();
    const float* const bottom = band.m_bottom.data();
    const int width = m_size.width();
    const float shades = m_shades;
    // Row by row, which suits the cache and vectorises.
    for (int y = std::ranges::min(band.m_top), end = std::ceil(std::ranges::max(band.m_bottom)); y < end;
         ++y) {
        std::uint8_t* const row = &m_covers[static_cast<std::size_t>(y) * width];
        const float upper = y;
        const float lower = y + 1;
        for (int x = 0; x < width; ++x) {
            const float from = top[x] > upper ? top[x] : upper;
            const float to = bottom[x] < lower ? bottom[x] : lower;
            row[x] = std::max(0, static_cast<int>(shades * (to - from)));
        }
    }
    merge(series);
}

void Ink::scatter(std::size_t series, const DensityGrid& density, double radius, const RunContext& context) {
    // A symbol of a pixel or two is only a smudge.
    const std::size_t symbol = radius < 1.5 ? 0 : series;
    const int reach = static_cast<int>((symbol == 0 ? 1 : kSymbolReach) * radius + 0.4);
    const int across = 2 * reach + 1;
    std::vector<std::uint8_t> dot(static_cast<std::size_t>(across) * across);
    QImage drawn(dot.data(), across, across, across, QImage::Format_Alpha8);
    QPainter painter(&drawn);
    painter.setRenderHint(QPainter::Antialiasing);
    paintSymbols(painter, symbol, {QPointF(reach + 0.5, reach + 0.5)}, radius, Qt::black);
    painter.end();

    // A few times the usual count is solid. Strays fade only in a cloud so wide that shading shows its shape.
    const float faintest =
        std::lerp(0.9, 0.35, std::min(1.0, 10.0 * density.m_occupied.size() / density.m_counts.size()));
    const double usual = static_cast<double>(density.m_points) / density.m_occupied.size();
    const float perPoint = 1 / (1 + 2.5 * (usual - 1));
    const int side = density.m_cellSide;
    for (std::size_t index = 0; index < density.m_occupied.size(); ++index) {
        if (index % 4096 == 0) context.advance(static_cast<double>(index) / density.m_occupied.size());
        const int x = density.m_occupied[index][0];
        const int y = density.m_occupied[index][1];
        const float strength =
            faintest +
            (1 - faintest) * std::min(1.0F, density.m_counts[x * density.m_cells.height() + y] * perPoint);
        stamp(dot, reach, {x * side + side / 2, y * side + side / 2},
              static_cast<int>((m_shades + 1) * strength));
    }
    merge(series);
}

void Ink::stamp(const std::vector<std::uint8_t>& dot, int reach, QPoint middle, int strength) {
    const int left = std::max(middle.x() - reach, 0);
    const int right = std::min(middle.x() + reach, m_size.width() - 1);
    const int bottom = std::min(middle.y() + reach, m_size.height() - 1);
    for (int y = std::max(middle.y() - reach, 0); y <= bottom; ++y) {
        std::uint8_t* const row = &m_covers[static_cast<std::size_t>(y) * m_size.width()];
        const std::uint8_t* const covers = &dot[(y - middle.y() + reach) * (2 * reach + 1)];
        for (int x = left; x <= right; ++x)
            row[x] = std::max<int>(row[x], covers[x + reach - middle.x()] * strength >> 8);
    }
}

}  // namespace fliphop
