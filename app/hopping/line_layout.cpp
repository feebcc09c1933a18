#include "app/hopping/line_layout.h"

#include <algorithm>
#include <cmath>

#include "app/widgets/viewport.h"

namespace fliphop::hopping {
namespace {

constexpr double kLeastSpacing = 20;
constexpr double kSnap = 12;

/// Text and stones grow with the area, and on a large screen leave more room between them.
double unitFor(const QRectF& area) {
    const double fitting = std::min(area.height() / 440, area.width() / 760);
    return std::clamp(fitting, 0.9, std::max(1.6, 0.75 * fitting));
}

}  // namespace

double stoneSpacing(const Scene& scene, const Row& row) {
    return (row.right - row.left) /
           (scene.indexAt(row.offsetAt(row.right)) - scene.indexAt(row.leftOffset) + 1);
}

LineLayout::LineLayout(const Scene& scene, const Viewport& viewport)
    : area(viewport.area()),
      unit(unitFor(area)),
      skyTop(area.top() + 44 * unit),
      line{area.left(),
           area.right(),
           area.top() + std::max(0.5 * area.height(), std::min(118 * unit, area.height() - 84 * unit)),
           std::min(54 * unit, 0.14 * area.height()),
           viewport.visible().left(),
           viewport.scaleX()} {
    // Counters alone can stand in two rows, and so closer together.
    if (scene.showsOnlyCounters())
        line.y =
            std::max(line.y, std::min(area.top() + 118 * unit, area.bottom() - line.halfHeight - 40 * unit));
    if (stoneSpacing(scene, line) >= (scene.showsOnlyCounters() ? 0.6 : 1) * kLeastSpacing * unit) return;
    line.y = std::min(area.top() + 0.38 * area.height(), area.bottom() - 172 * unit);
    line.halfHeight = 12 * unit;

    const Integer longest = scene.stones.originCounter() + scene.farthest + scene.n;
    const auto digits = static_cast<double>(mpz_sizeinbase(longest.get_mpz_t(), 10));
    const double spacing = std::clamp(11 * digits + 10, 54.0, 84.0) * unit;
    // The scale comes from stones on both sides, so that it changes smoothly as the close-up moves.
    constexpr int kSample = 32;
    const std::int64_t from = scene.indexAt(
        scene.magnified - 0.5 * kSample * scene.stones.gapBefore(scene.indexAt(scene.magnified)));
    const double scale =
        spacing * kSample / (scene.stones.offset(from + kSample) - scene.stones.offset(from));
    const double leftOffset =
        std::max(scene.magnified - area.width() / 2 / scale, scene.lowest - 30 * unit / scale);
    closeUp = Row{area.left(), area.right(), line.y + 96 * unit, 28 * unit, leftOffset, scale};
}

bool LineLayout::amongNumbers(QPointF pixel) const {
    return pixel.y() > detailed().y + detailed().halfHeight + 3 * unit;
}

std::optional<std::int64_t> LineLayout::offsetAt(const Scene& scene, QPointF pixel) const {
    if (!area.contains(pixel) || pixel.y() < std::max(skyTop, line.y - line.halfHeight - 36 * unit))
        return std::nullopt;
    const Row& row = inCloseUp(pixel) ? *closeUp : line;
    const double offset = row.offsetAt(pixel.x());
    const auto near = [&](std::int64_t place, double pixels) {
        return std::abs(row.x(place) - pixel.x()) <= pixels * unit;
    };

    // A pixel of a dense line covers many stones, and a marked one is the one that is meant.
    const std::optional<std::int64_t> marked = scene.winningStone();
    if (&row != &detailed() && marked && near(*marked, kSnap)) return marked;
    const std::int64_t stone = scene.stones.offset(scene.indexNear(offset));
    if (near(stone, 2 * kSnap)) return stone;
    return std::llround(offset);
}

}  // namespace fliphop::hopping
