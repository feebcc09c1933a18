#pragma once

#include <memory>
#include <vector>

#include "solver/core/run_context.h"
#include "solver/core/shared_list.h"
#include "solver/flipping/play/outline.h"

namespace fliphop::flipping {

/// The colours of all discs, in memory that grows with the flips and not with the board. Copies share their
/// past, so keeping every position of a game costs under a kilobyte a move, however the game branches.
class Discs {
public:
    /// A black board on which these rectangles have been flipped. Only discs at, above or to the right of
    /// `leastCorner` can be played.
    Discs(const std::vector<Rectangle>& flips, Disc leastCorner, const RunContext& context);

    Discs flipped(const Rectangle& rectangle) const;

    bool isWhite(Disc disc) const;

    /// Whether some disc that can be played is white.
    bool anyPlayable() const;

    /// Takes time in proportion to the outline.
    Outline outline() const;

    /// Rectangles, at most one a vertex, whose flips on a black board give these discs.
    std::vector<Rectangle> rectangles() const;

private:
    struct Layer;

    /// What the flips since m_settled have done to the outline.
    Outline changes() const;

    std::shared_ptr<const IndexedOutline> m_settled;  ///< The outline some flips ago,
    std::shared_ptr<const Layer> m_layers;            ///< the changes of most flips since,
    SharedList<Rectangle> m_recent;                   ///< and the last few.
    std::size_t m_unsettled = 0;                      ///< The number of flips in those two.
    std::uint64_t m_hash = 0;                         ///< Of all the flips.
};

}  // namespace fliphop::flipping
