#include "app/charts/heat_map.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <new>
#include <numeric>

#include "app/widgets/theme.h"
#include "solver/core/parallel.h"

namespace fliphop {
namespace {

/// The shades of the scale. Below them is the way to black, for a zero that is set apart.
constexpr int kDarkest = 30;
constexpr int kLightest = 255;
constexpr std::size_t kCellsPerTask = 1 << 16;

const Grid& gridOf(const Chart& chart) {
    return chart.grid.value();
}

/// std::lround is a library call, and this runs for every pixel.
int nearestShade(float shade) {
    return (static_cast<int>(2 * shade) + 1) / 2;
}

QColor colorOfShade(int shade) {
    return shade < kDarkest ? blend(Qt::black, heatColor(0), 1.0 * shade / kDarkest)
                            : heatColor(1.0 * (shade - kDarkest) / (kLightest - kDarkest));
}

/// Calls visit(task, column, row, drawn) for every cell.
template <class Visit>
void forEachCell(const Grid& grid, const RunContext& context, Visit visit) {
    const std::size_t cells = grid.values.size();
    parallelFor(context, (cells + kCellsPerTask - 1) / kCellsPerTask, [&](std::size_t task, unsigned) {
        const std::size_t run = grid.folded() ? grid.columns : grid.rows;
        const std::size_t end = std::min(cells, (task + 1) * kCellsPerTask);
        for (std::size_t cell = task * kCellsPerTask, outer = cell / run, inner = cell % run; cell < end;
             ++cell) {
            const std::size_t column = grid.folded() ? inner : outer;
            const std::size_t row = grid.folded() ? outer : inner;
            visit(task, column, row, grid.drawn(grid.values[cell], column, row));
            if (++inner < run) continue;
            inner = 0;
            ++outer;
        }
    });
}

/// For each pixel along one side, the blocks whose middles it covers, or else the one under its own middle.
std::vector<std::pair<int, int>> spansOf(double start, double length, int pixels, int block, int blocks) {
    std::vector<std::pair<int, int>> spans(pixels);
    const auto at = [&](double pixel) { return (start + length * pixel / pixels) / block; };
    for (int pixel = 0; pixel < pixels; ++pixel) {
        const bool several = length > 1.0 * block * pixels;
        const int first =
            std::clamp<int>(several ? std::lround(at(pixel)) : std::floor(at(pixel + 0.5)), 0, blocks - 1);
        spans[pixel] = {first,
                        several ? std::clamp<int>(std::lround(at(pixel + 1)), first + 1, blocks) : first + 1};
    }
    return spans;
}

}  // namespace

QColor heatColor(double place) {
    static const std::array kStops = {QColor(0x3B1F73), QColor(0x34409E), QColor(0x246DB8), QColor(0x1E9BA5),
                                      QColor(0x6CC47A), QColor(0xE3D75A), QColor(0xFFF6D6)};
    const double along = std::clamp(place, 0.0, 1.0) * (kStops.size() - 1);
    const std::size_t stop = std::min<std::size_t>(along, kStops.size() - 2);
    return blend(kStops[stop], kStops[stop + 1], along - stop);
}

HeatMap::HeatMap(ChartPtr chart, const ChartChoices& choices, const RunContext& context)
    : m_chart(std::move(chart)),
      m_grid(gridOf(*m_chart)),
      m_logarithmic(choices.logarithmic.value_or(!m_grid.folded())),
      m_survey(survey(m_grid, context)),
      m_scale(rangeOf(choices), m_logarithmic) {
    shade(context);
    // Down to the size of a minimap.
    constexpr int kCoarsest = 64;
    while (std::max(m_levels.back().size.width(), m_levels.back().size.height()) > kCoarsest)
        addCoarserLevel();
}

HeatMap::Survey HeatMap::survey(const Grid& grid, const RunContext& context) {
    constexpr std::size_t kSample = 1 << 14;
    struct alignas(64) Part {
        double least = HUGE_VAL;
        double greatest = 0;
        bool zero = false;
    };
    std::vector<Part> parts(grid.values.size() / kCellsPerTask + 1);
    forEachCell(grid, context, [&](std::size_t task, std::size_t, std::size_t, double value) {
        Part& part = parts[task];
        if (value == 0 && !grid.zeroName.empty())
            part.zero = true;
        else
            part = {std::min(part.least, value), std::max(part.greatest, value), part.zero};
    });
    Survey found = {.greatest = std::ranges::max(parts, {}, &Part::greatest).greatest,
                    .zeroApart = std::ranges::any_of(parts, &Part::zero)};
    found.least = std::min(std::ranges::min(parts, {}, &Part::least).least, found.greatest);
    const std::size_t cells = grid.values.size();
    for (std::size_t index = 0; index < std::min(kSample, cells); ++index) {
        // Steps of the golden ratio keep time with no row or column.
        const std::size_t cell =
            cells <= kSample ? index
                             : static_cast<std::size_t>(std::fmod(index * std::numbers::phi, 1) * cells);
        if (grid.values[cell] != 0)
            found.sample.push_back(grid.drawn(grid.values[cell], grid.columnOf(cell), grid.rowOf(cell)));
    }
    std::ranges::sort(found.sample);
    return found;
}

// On a large map a few outliers would take most of the colours, so the scale leaves them beyond its ends.
ValueRange HeatMap::rangeOf(const ChartChoices& choices) const {
    constexpr std::size_t kFewestToTrim = 10'000;
    constexpr std::size_t kOutliers = 100;  // One in so many, at each end.
    const std::vector<double>& sample = m_survey.sample;
    const bool trims = !m_grid.folded() && sample.size() >= kFewestToTrim;
    const std::size_t skipped = sample.size() / kOutliers;
    return {.low = choices.low.value_or(trims && m_logarithmic ? sample[skipped] : m_survey.least),
            .high = choices.high.value_or(trims ? sample[sample.size() - 1 - skipped] : m_survey.greatest),
            .whole = !m_grid.showsShares(),
            .leastSize = m_grid.showsShares() && !sample.empty() ? sample.front() : 1,
            .fixedLow = true,
            .fixedHigh = true};
}

void HeatMap::shade(const RunContext& context) {
    Level level = {
        QSize(m_grid.columns, m_grid.rows), {1, 1}, std::vector<std::uint8_t>(m_grid.values.size())};
    forEachCell(m_grid, context, [&](std::size_t, std::size_t column, std::size_t row, double value) {
        level.shades[turned(row) * m_grid.columns + column] =
            value == 0 && m_survey.zeroApart
                ? 0
                : nearestShade(kDarkest +
                               std::clamp(m_scale.placeOfReal(value), 0.0, 1.0) * (kLightest - kDarkest));
    });
    m_levels.push_back(std::move(level));
}

// A view fills its area both ways, so the longer side has more cells to a pixel, and is halved first.
void HeatMap::addCoarserLevel() {
    const Level& fine = m_levels.back();
    const int width = fine.size.width();
    const int height = fine.size.height();
    const int across = 2 * width > height ? 2 : 1;
    const int down = 2 * height > width ? 2 : 1;
    Level coarse = {{(width + across - 1) / across, (height + down - 1) / down},
                    {fine.block.width() * across, fine.block.height() * down},
                    {}};
    coarse.shades.reserve(static_cast<std::size_t>(coarse.size.width()) * coarse.size.height());
    for (int y = 0; y < height; y += down) {
        const std::uint8_t* const upper = &fine.shades[static_cast<std::size_t>(y) * width];
        const std::uint8_t* const lower = y + down - 1 < height ? upper + (down - 1) * width : upper;
        for (int x = 0; x < width; x += across) {
            const int next = std::min(x + across - 1, width - 1);
            coarse.shades.push_back((upper[x] + upper[next] + lower[x] + lower[next] + 1 + y / down % 2) / 4);
        }
    }
    m_levels.push_back(std::move(coarse));
}

std::size_t HeatMap::cellAt(QPointF point) const {
    const auto within = [](double at, std::size_t count) {
        return static_cast<std::size_t>(std::clamp(at, 0.0, count - 0.5));
    };
    return m_grid.cell(within(point.x(), m_grid.columns), turned(within(point.y(), m_grid.rows)));
}

QColor HeatMap::colorOf(std::size_t cell) const {
    return colorOfShade(
        m_levels.front().shades[turned(m_grid.rowOf(cell)) * m_grid.columns + m_grid.columnOf(cell)]);
}

QImage HeatMap::image(const QRectF& part, QSize pixels, bool exact, const RunContext& context) const {
    auto level = m_levels.begin();
    const auto fits = [&](const Level& coarser) {
        return coarser.block.width() <= std::max(1.0, part.width() / pixels.width()) &&
               coarser.block.height() <= std::max(1.0, part.height() / pixels.height());
    };
    while (!exact && level + 1 != m_levels.end() && fits(level[1])) ++level;
    const auto columns =
        spansOf(part.left(), part.width(), pixels.width(), level->block.width(), level->size.width());
    const auto rows =
        spansOf(part.top(), part.height(), pixels.height(), level->block.height(), level->size.height());

    std::array<QRgb, kLightest + 1> colors = {};
    for (int shade = 0; shade <= kLightest; ++shade) colors[shade] = colorOfShade(shade).rgb();
    std::vector<float> perColumn(columns.size());
    for (std::size_t x = 0; x < columns.size(); ++x)
        perColumn[x] = 1.0F / (columns[x].second - columns[x].first);
    QImage image(pixels, QImage::Format_RGB32);
    if (image.isNull()) throw std::bad_alloc();
    const int left = columns.front().first;
    // First each column's sum over the rows of a pixel; then, from the left, the sum of those so far.
    std::vector<std::uint32_t> sums(columns.back().second - left + 1);
    for (int y = 0; y < pixels.height(); ++y) {
        context.checkpoint();
        auto* const out = reinterpret_cast<QRgb*>(image.scanLine(y));
        if (y > 0 && rows[y] == rows[y - 1]) {
            std::copy_n(out - pixels.width(), pixels.width(), out);
            continue;
        }
        std::ranges::fill(sums, 0);
        for (int row = rows[y].first; row < rows[y].second; ++row) {
            const std::uint8_t* const shades =
                &level->shades[static_cast<std::size_t>(row) * level->size.width() + left];
            std::transform(sums.begin() + 1, sums.end(), shades, sums.begin() + 1, std::plus());
        }
        std::partial_sum(sums.begin(), sums.end(), sums.begin());
        const float perRow = 1.0F / (rows[y].second - rows[y].first);
        for (std::size_t x = 0; x < columns.size(); ++x)
            out[x] = colors[nearestShade((sums[columns[x].second - left] - sums[columns[x].first - left]) *
                                         perColumn[x] * perRow)];
    }
    return image;
}

}  // namespace fliphop
