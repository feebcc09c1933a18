#include "solver/koopa/run.h"

#include <algorithm>

#include "solver/koopa/distance.h"

namespace fliphop::koopa {

std::int64_t Run::distanceAt(std::int64_t bounce) const {
    return distanceAfter(bounce, bounces(), m_level.cells() - 1,
                         [&](std::int64_t count) { return m_level.moment(count); });
}

std::int64_t Run::bounceOf(std::int64_t rank) const {
    return std::min(2 * rank + 1, 2 * (bounces() - rank));
}

std::int64_t Run::brickOf(std::int64_t bounce) const {
    return m_level.brick(bounce % 2 == 1 ? bounce / 2 : bounces() - bounce / 2);
}

std::int64_t Run::offsetAt(std::int64_t bounce) const {
    if (bounce == 0) return 0;
    return bounce % 2 == 1 ? brickOf(bounce) : brickOf(bounce) + 1 - m_level.cells();
}

Leg Run::leg(std::int64_t bounce) const {
    return {offsetAt(bounce - 1), offsetAt(bounce), brickOf(bounce)};
}

Frame Run::frame(std::int64_t index) const {
    Frame frame;
    for (std::int64_t most = std::min(bounces(), index); frame.bounces < most;) {
        const std::int64_t middle = most - (most - frame.bounces) / 2;
        if (frameOf(middle) <= index)
            frame.bounces = middle;
        else
            most = middle - 1;
    }
    frame.distance = index - frame.bounces;
    frame.offset = offsetAt(frame.bounces) + frame.heading() * (index - frameOf(frame.bounces));
    if (frame.bounces < bounces()) {
        frame.standingFrom = m_level.brick((frame.bounces + 1) / 2);
        frame.standingTo = m_level.brick(bounces() - 1 - frame.bounces / 2) + 1;
    }
    return frame;
}

}  // namespace fliphop::koopa
