#include "app/koopa/moment.h"

#include <algorithm>
#include <cmath>

namespace fliphop::koopa {
namespace {

/// In a bounce the shell leans this far out of its cell, strikes after this share of the step, and recoils.
constexpr double kLean = 0.13;
constexpr double kImpact = 0.2;

constexpr std::size_t kMostBursts = 6;

}  // namespace

void Moment::advance(Time to, double seconds) {
    for (Burst& burst : bursts) burst.age += seconds;
    speed = to > time && seconds > 0 ? static_cast<double>(to - time) / seconds : 0;
    if (to < time) bursts.clear();
    if (speed > 0) {
        const std::int64_t last = poseAt(*run, to).frame.bounces;
        const std::int64_t first =
            std::max<std::int64_t>(poseAt(*run, time).frame.bounces, last - kMostBursts) + 1;
        for (std::int64_t bounce = first; bounce <= last; ++bounce)
            bursts.push_back(
                {bounce, static_cast<double>(to - (run->frameOf(bounce) - 1) - kImpact) / speed});
    }
    std::erase_if(bursts, [](const Burst& burst) { return burst.age >= Burst::kSeconds; });
    bursts.erase(bursts.begin(), bursts.end() - std::min(bursts.size(), kMostBursts));
    time = to;
}

Pose poseAt(const Run& run, Time time) {
    const auto index = static_cast<std::int64_t>(time);
    const auto share = static_cast<double>(time - index);
    const Frame frame = run.frame(index);
    if (share == 0 || run.frameOf(frame.bounces + 1) > index + 1)
        return {frame, frame.offset + frame.heading() * share};
    if (share < kImpact) return {frame, frame.offset + frame.heading() * kLean * share / kImpact};
    const double recoil = std::pow((1 - share) / (1 - kImpact), 2);
    return {run.frame(index + 1), frame.offset + frame.heading() * kLean * recoil};
}

}  // namespace fliphop::koopa
