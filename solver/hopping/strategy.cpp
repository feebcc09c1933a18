#include "solver/hopping/strategy.h"

#include <algorithm>
#include <atomic>
#include <numeric>

#include "solver/core/parallel.h"

namespace fliphop::hopping {
namespace {

// Work is counted as the sum of n, to which time is nearly proportional.
constexpr std::int64_t kTaskWork = 4'000;
constexpr std::int64_t kBatchWorkPerThread = 60'000'000;
/// Memory is proportional to n too, so this keeps many threads on the largest n near a gigabyte.
constexpr std::int64_t kMostWorkAtOnce = 200'000'000;

/// A cache line of its own keeps threads from slowing each other.
struct alignas(128) Worker {
    BlockMaps maps;
};

std::int32_t bestHop(std::int32_t n, BlockMaps& maps, const RunContext& context) {
    const int level = anchorLevel(n);
    std::int64_t loser = blockLength(level, 0) + maps.distanceToLoser(n, (1 << level) - 1, context);
    while (loser > n) loser = prefixWithin(level, 0, loser - n - 1).length;
    return static_cast<std::int32_t>(loser);
}

}  // namespace

std::int32_t bestHop(std::int32_t n, const RunContext& context) {
    BlockMaps maps;
    return bestHop(n, maps, context);
}

void bestHops(std::span<const std::int32_t> ns, const std::function<void(std::vector<std::uint64_t>)>& take,
              const RunContext& context) {
    if (ns.empty()) return;
    const RunContext team =
        context.quiet(std::min<std::int64_t>(context.threads(), kMostWorkAtOnce / std::ranges::max(ns)));
    std::vector<Worker> workers(team.threads());
    const double allWork = std::accumulate(ns.begin(), ns.end(), 0.0);
    std::atomic<std::int64_t> workDone = 0;

    while (!ns.empty()) {
        std::vector<std::size_t> bounds = {0};
        for (std::int64_t batch = 0;
             bounds.back() < ns.size() && batch < kBatchWorkPerThread * team.threads();) {
            std::size_t end = bounds.back();
            for (const std::int64_t full = batch + kTaskWork; end < ns.size() && batch < full;)
                batch += ns[end++];
            bounds.push_back(end);
        }
        std::vector<std::uint64_t> hops(bounds.back());
        parallelFor(team, bounds.size() - 1, [&](std::size_t task, unsigned worker) {
            std::int64_t work = 0;
            for (std::size_t i = bounds[task]; i < bounds[task + 1]; ++i) {
                hops[i] = bestHop(ns[i], workers[worker].maps, team);
                work += ns[i];
            }
            context.advance(static_cast<double>(workDone += work) / allWork);
        });
        ns = ns.subspan(hops.size());
        take(std::move(hops));
    }
}

std::vector<std::int64_t> losingOffsets(std::int32_t n, const Stones& stones, std::int64_t first,
                                        std::int64_t last, const RunContext& context) {
    const Integer anchor = (stones.origin() + last) | ((1 << anchorLevel(n)) - 1);
    std::int64_t loser = stones.offset(Integer(anchor - stones.origin()).get_si()) +
                         BlockMaps().distanceToLoser(n, anchor, context);
    const std::int64_t lowest = stones.offset(first);
    const std::int64_t highest = stones.offset(last) + n;
    std::vector<std::int64_t> losers;
    while (true) {
        context.checkpoint();
        if (loser <= highest) losers.push_back(loser);
        if (loser - n - 1 < lowest) break;
        loser = stones.offset(stones.indexAtOrBelow(loser - n - 1));
    }
    std::ranges::reverse(losers);
    return losers;
}

}  // namespace fliphop::hopping
