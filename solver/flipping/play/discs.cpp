#include "solver/flipping/play/discs.h"

#include <algorithm>
#include <bit>
#include <iterator>
#include <set>
#include <span>
#include <utility>

namespace fliphop::flipping {
namespace {

/// Calls `visit` with each vertex that a flip adds to the outline or takes from it.
template <class Visit>
void forEachVertex(const Rectangle& rectangle, Visit visit) {
    for (const std::uint32_t y : {rectangle.y, rectangle.y - rectangle.height})
        for (const std::uint32_t x : {rectangle.x, rectangle.x - rectangle.width})
            if (x != 0 && y != 0) visit(Disc{x, y});
}

Outline outlineOf(std::span<const Rectangle> flips) {
    Outline vertices;
    for (const Rectangle& flip : flips) forEachVertex(flip, [&](Disc vertex) { vertices.push_back(vertex); });
    std::ranges::sort(vertices);
    Outline odd;
    for (const Disc vertex : vertices) {
        if (!odd.empty() && odd.back() == vertex)
            odd.pop_back();
        else
            odd.push_back(vertex);
    }
    return odd;
}

/// The outline after the flips behind both.
Outline combined(const Outline& one, const Outline& other) {
    Outline vertices;
    vertices.reserve(one.size() + other.size());
    std::ranges::set_symmetric_difference(one, other, std::back_inserter(vertices));
    return vertices;
}

/// By halves, because one long sort could not be stopped.
Outline outlineOf(std::span<const Rectangle> flips, const RunContext& context) {
    constexpr std::size_t kSortedAtOnce = 1 << 12;
    if (flips.size() <= kSortedAtOnce) return outlineOf(flips);
    const Outline first = outlineOf(flips.first(flips.size() / 2), context);
    const Outline second = outlineOf(flips.subspan(flips.size() / 2), context);
    context.checkpoint();
    return combined(first, second);
}

}  // namespace

/// A new layer takes in those above the first one of higher rank. Ranks are random, so a stack of n flips has
/// about ln n layers, and a vertex is copied about as often.
struct Discs::Layer {
    IndexedOutline change;
    std::uint32_t rank;
    std::shared_ptr<const Layer> below;
};

Discs::Discs(const std::vector<Rectangle>& flips, Disc leastCorner, const RunContext& context)
    : m_settled(std::make_shared<IndexedOutline>(outlineOf(flips, context), leastCorner)) {}

Discs Discs::flipped(const Rectangle& rectangle) const {
    Discs next = *this;
    next.m_recent.append(rectangle);
    ++next.m_unsettled;
    for (const std::uint32_t number : {rectangle.x, rectangle.y, rectangle.width, rectangle.height})
        next.m_hash = (std::rotl(next.m_hash, 29) + number) * 0x9E3779B97F4A7C15;
    // A new outline is paid for by flips in proportion to its size. The moment is left to chance, because
    // after a fixed count of flips every variation of one position would make its own.
    constexpr std::size_t kVerticesPerFlip = 32;
    constexpr std::size_t kFlipsPerLayer = 32;
    constexpr std::size_t kFewestFlips = 8;
    const auto chance = static_cast<std::uint32_t>(next.m_hash >> 32);
    if (chance % (kFewestFlips + m_settled->vertices().size() / kVerticesPerFlip) == 0) {
        next.m_settled = std::make_shared<IndexedOutline>(next.outline(), m_settled->leastCorner());
        next.m_layers = nullptr;
        next.m_recent = {};
        next.m_unsettled = 0;
    } else if (chance % kFlipsPerLayer == 0) {
        Outline change = outlineOf(std::exchange(next.m_recent, {}).items());
        std::shared_ptr<const Layer> below = m_layers;
        for (; below && below->rank <= chance; below = below->below)
            change = combined(change, below->change.vertices());
        next.m_layers =
            std::make_shared<Layer>(Layer{{std::move(change), m_settled->leastCorner()}, chance, below});
    }
    return next;
}

bool Discs::isWhite(Disc disc) const {
    std::uint32_t flips = m_settled->isWhite(disc) ? 1 : 0;
    for (const Layer* layer = m_layers.get(); layer != nullptr; layer = layer->below.get())
        flips += layer->change.isWhite(disc) ? 1 : 0;
    m_recent.forEachBlock([&](std::span<const Rectangle> some) {
        for (const Rectangle& flip : some) flips += flip.contains(disc) ? 1 : 0;
    });
    return flips % 2 != 0;
}

// Only vertices in that quadrant bear on its discs, and the last of them is itself a white disc.
bool Discs::anyPlayable() const {
    return m_settled->playable() > 4 * m_unsettled ||
           std::ranges::any_of(outline(), reaches(m_settled->leastCorner()));
}

Outline Discs::changes() const {
    Outline change = outlineOf(m_recent.items());
    for (const Layer* layer = m_layers.get(); layer != nullptr; layer = layer->below.get())
        change = combined(change, layer->change.vertices());
    return change;
}

Outline Discs::outline() const {
    return combined(m_settled->vertices(), changes());
}

// The last vertex spans a rectangle with its nearest neighbours in its row and its column, or with the edges
// of the board. Flipping that removes the vertex and those neighbours, and adds at most one earlier vertex.
std::vector<Rectangle> Discs::rectangles() const {
    std::set<Disc> byRow;
    std::set<Disc> byColumn;  // With x and y swapped.
    const auto toggle = [&](Disc vertex) {
        if (byRow.erase(vertex) == 0) byRow.insert(vertex);
        if (const Disc swapped{vertex.y, vertex.x}; byColumn.erase(swapped) == 0) byColumn.insert(swapped);
    };
    const auto gapBefore = [](const std::set<Disc>& vertices, Disc vertex) {
        const auto found = vertices.find(vertex);
        const bool alone = found == vertices.begin() || std::prev(found)->y != vertex.y;
        return vertex.x - (alone ? 0 : std::prev(found)->x);
    };
    std::ranges::for_each(outline(), toggle);
    std::vector<Rectangle> flips;
    while (!byRow.empty()) {
        const Disc last = *byRow.rbegin();
        flips.push_back({last.x, last.y, gapBefore(byRow, last), gapBefore(byColumn, {last.y, last.x})});
        forEachVertex(flips.back(), toggle);
    }
    return flips;
}

}  // namespace fliphop::flipping
