#pragma once

#include <cstdint>
#include <utility>

#include "solver/koopa/level.h"

namespace fliphop::koopa {

/// The state of a run after some steps. An offset counts cells from the shell's starting cell without
/// wrapping, so it is negative once the shell has crossed the seam.
struct Frame {
    std::int64_t distance = 0;
    std::int64_t bounces = 0;
    std::int64_t offset = 0;
    /// The bricks in cells standingFrom..standingTo - 1 still stand, and no others.
    std::int64_t standingFrom = 0;
    std::int64_t standingTo = 0;

    std::int64_t index() const { return distance + bounces; }
    /// 1 for right, -1 for left.
    int heading() const { return bounces % 2 == 0 ? 1 : -1; }
};

/// The slide that ends in a bounce.
struct Leg {
    std::int64_t from = 0;  ///< An offset, as in Frame.
    std::int64_t to = 0;
    std::int64_t brick = 0;  ///< The cell of the brick that breaks.

    std::int64_t length() const { return from < to ? to - from : from - to; }
};

/// The whole run of a level. It stores no frames: each answer takes a binary search or two. Frames count from
/// 0 and bounces from 1, and bounce 0 stands for the start.
class Run {
public:
    explicit Run(Level level) : m_level(std::move(level)) {}

    const Level& level() const { return m_level; }
    std::int64_t bounces() const { return m_level.bricks(); }
    std::int64_t distance() const { return distanceAt(bounces()); }
    std::int64_t lastFrame() const { return frameOf(bounces()); }

    /// The last frame of the longest run with as many cells and bricks. It tells nothing of this one's
    /// distance.
    std::int64_t mostFrames() const {
        return bounces() * (m_level.cells() - bounces()) + bounces() * (bounces() + 1) / 2;
    }

    std::int64_t distanceAt(std::int64_t bounce) const;
    /// The first frame after a bounce.
    std::int64_t frameOf(std::int64_t bounce) const { return distanceAt(bounce) + bounce; }
    /// The bounce that breaks the brick with `rank` others to its left.
    std::int64_t bounceOf(std::int64_t rank) const;
    /// Precondition: 1 <= bounce <= bounces().
    Leg leg(std::int64_t bounce) const;
    /// Precondition: 0 <= index <= lastFrame().
    Frame frame(std::int64_t index) const;

    /// The ring has a place for the starting cell, 0, and then one for each cell of the row.
    std::int64_t places() const { return m_level.cells() + 1; }
    std::int64_t place(std::int64_t offset) const { return offset < 0 ? offset + places() : offset; }

private:
    std::int64_t brickOf(std::int64_t bounce) const;
    std::int64_t offsetAt(std::int64_t bounce) const;

    Level m_level;
};

}  // namespace fliphop::koopa
