#pragma once

#include "app/flipping/disc_art.h"
#include "solver/flipping/play/tiles.h"

namespace fliphop::flipping {

/// The look of every tile in a region of the board. Tiles are `step` discs a side and lie on multiples of it,
/// so they stay the same while the view pans.
class Looks {
public:
    Looks(const Scene& scene, const Rectangle& discs, std::uint32_t step);

    /// The discs asked for, rounded out to whole tiles.
    const Rectangle& region() const { return m_region; }

    std::uint32_t columnOf(std::uint32_t x) const { return (x - m_region.lowerLeft().x) / m_step; }
    std::uint32_t rowOf(std::uint32_t y) const { return (y - m_region.lowerLeft().y) / m_step; }
    const Look* row(std::uint32_t row) const { return &m_tiles.shades[std::size_t{row} * m_tiles.columns]; }

    /// Precondition: the disc is in region().
    Look at(Disc disc) const { return row(rowOf(disc.y))[columnOf(disc.x)]; }

private:
    Look& tileOf(Disc disc);
    void markSurvey(const Scene& scene);
    void markTargets(const Scene& scene);
    void markTurning(const Rectangle& discs);

    std::uint32_t m_step;
    Rectangle m_region;
    Tiles m_tiles;
};

}  // namespace fliphop::flipping
