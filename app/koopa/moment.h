#pragma once

#include <memory>
#include <vector>

#include "solver/koopa/run.h"

namespace fliphop::koopa {

using RunPtr = std::shared_ptr<const Run>;

/// Counted in frames. A double would leave too few bits for the fraction late in a run of 10^13.
using Time = long double;

/// The pieces of a brick, in flight.
struct Burst {
    static constexpr double kSeconds = 0.75;

    std::int64_t bounce = 0;
    double age = 0;  ///< In seconds.
};

/// An instant of a run's animation: all that the painters need.
struct Moment {
    RunPtr run;
    Time time = 0;
    double speed = 0;  ///< In frames a second, as it last moved forwards; 0 at rest.
    std::vector<Burst> bursts = {};

    /// Goes to another time, taking so many seconds. The latest bricks broken on the way burst.
    void advance(Time to, double seconds);
};

/// Where the shell is between two frames.
struct Pose {
    Frame frame;  ///< The earlier of the two, or the later once the shell has struck a brick.
    double offset = 0;
};

Pose poseAt(const Run& run, Time time);

}  // namespace fliphop::koopa
