#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "solver/core/query.h"
#include "solver/core/run_context.h"

namespace fliphop::koopa {

/// The distance covered once `bounces` of a row's bricks have broken. moment(k) is the sum of the cell
/// numbers of the leftmost k bricks.
///
/// Bricks break from the left and the right end in turn. To break one the shell goes out from its starting
/// cell by that brick's reach: the number of cells between the brick and that end of the row. It comes all
/// the way back before going out on the other side, so each reach counts twice, and the latest once.
template <class Moment>
std::int64_t distanceAfter(std::int64_t bounces, std::int64_t bricks, std::int64_t lastCell, Moment moment) {
    if (bounces == 0) return 0;
    const auto reaches = [&](std::int64_t broken) {
        const std::int64_t right = broken / 2;
        return moment(broken - right) + right * lastCell - (moment(bricks) - moment(bricks - right));
    };
    return reaches(bounces) + reaches(bounces - 1);
}

/// Hands over the distances of a range of levels in order, a few thousand at a time.
void tabulate(const Range& levels, const std::function<void(std::vector<std::uint64_t>)>& take,
              const RunContext& context);

}  // namespace fliphop::koopa
