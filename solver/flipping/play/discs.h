#pragma once

#include <memory>
#include <vector>

#include "solver/core/run_context.h"
#include "solver/flipping/play/rectangle.h"

namespace fliphop::flipping {

/// The vertices of the outline of the white discs, sorted. The vertex (x, y) is the upper right corner of
/// that disc; those on the left and bottom edges of the board are left out. A disc is white exactly when an
/// odd number of vertices lie at, above or to the right of it:
///
///     ○ ○ ○ ○'      Three vertices ('): (4, 3), and (1, 2) and (3, 2) from the move 3 2 2 2,
///     ○'● ●'○       whose other two corners are on the bottom edge.
///     ○ ● ● ○
using Outline = std::vector<Disc>;

/// The colours of all discs, in memory that grows with the flips and not with the board. Copies share their
/// past, so keeping every position of a game costs a few hundred bytes a move.
class Discs {
public:
    /// A black board on which these rectangles have been flipped.
    Discs(const std::vector<Rectangle>& flips, const RunContext& context);

    Discs flipped(const Rectangle& rectangle) const;

    /// Takes time in proportion to the outline, as does everything below.
    bool isWhite(Disc disc) const;

    /// Whether some disc at, above or to the right of `least` is white.
    bool anyWhiteFrom(Disc least) const;

    Outline outline() const;

    /// Rectangles, at most one a vertex, whose flips on a black board give these discs.
    std::vector<Rectangle> rectangles() const;

private:
    struct Flip {
        Rectangle rectangle;
        std::shared_ptr<const Flip> earlier;
    };

    std::shared_ptr<const Outline> m_settled;  ///< The outline some flips ago,
    std::shared_ptr<const Flip> m_recent;      ///< and the flips since, newest first.
    std::size_t m_recentCount = 0;
};

}  // namespace fliphop::flipping
