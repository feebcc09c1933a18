#include "solver/hopping/strategy.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <numeric>
#include <utility>

#include "solver/core/parallel.h"

namespace fliphop::hopping {
namespace {

// Work is counted as the sum of n, to which time is nearly proportional.
constexpr std::int64_t kTaskWork = 20'000;
constexpr std::int64_t kBatchWorkPerThread = 60'000'000;
/// Memory is proportional to n too, so this keeps many threads on the largest n near a gigabyte.
constexpr std::int64_t kMostWorkAtOnce = 200'000'000;

/// The first losing counter, when the next one lies at this distance from stone 2^level − 1.
std::int64_t firstLoser(std::int32_t n, int level, std::int32_t distance) {
    std::int64_t loser = blockLength(level, 0) + distance;
    while (loser > n) loser = prefixWithin(level, 0, loser - n - 1).length;
    return loser;
}

/// Each composition waits for the one before it, and for small n that wait is most of the time. So a thread
/// takes turns among a few searches, which the processor overlaps.
class alignas(128) Worker {
public:
    void solve(std::span<const std::int32_t> ns, std::span<std::uint64_t> hops, const RunContext& context) {
        std::size_t next = 0;
        const auto begin = [&](Search& search) {
            search.row = next++;
            search.maps.start(ns[search.row], m_anchor = (1 << anchorLevel(ns[search.row])) - 1);
        };
        std::size_t running = std::min(m_searches.size(), ns.size());
        for (std::size_t i = 0; i < running; ++i) begin(m_searches[i]);
        while (running > 0) {
            context.checkpoint();
            for (std::size_t i = 0; i < running; ++i) {
                Search& search = m_searches[i];
                if (search.maps.advance()) continue;
                hops[search.row] = bestHop(ns[search.row], search.maps);
                if (next < ns.size())
                    begin(search);
                else if (i != --running)
                    std::swap(search, m_searches[running]);
            }
        }
    }

private:
    struct Search {
        BlockMaps maps;
        std::size_t row = 0;
    };

    std::array<Search, 4> m_searches;
    Integer m_anchor;
};

}  // namespace

std::int32_t bestHop(std::int32_t n, const RunContext& context) {
    BlockMaps maps;
    maps.start(n, (Integer(1) << anchorLevel(n)) - 1, context.threads());
    // The depth is not known beforehand, so the progress is only a guess that never arrives.
    while (maps.advance()) context.advance(1 - std::pow(0.96, maps.top() - anchorLevel(n)));
    return bestHop(n, maps);
}

std::int32_t bestHop(std::int32_t n, const BlockMaps& maps) {
    return static_cast<std::int32_t>(firstLoser(n, anchorLevel(n), maps.distanceToLoser()));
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
            const auto mine = ns.subspan(bounds[task], bounds[task + 1] - bounds[task]);
            workers[worker].solve(mine, std::span(hops).subspan(bounds[task]), team);
            const std::int64_t work = std::accumulate(mine.begin(), mine.end(), std::int64_t{0});
            context.advance(static_cast<double>(workDone += work) / allWork);
        });
        ns = ns.subspan(hops.size());
        take(std::move(hops));
    }
}

int depthNeeded(std::int32_t n, const RunContext& context) {
    const int anchor = anchorLevel(n);
    for (int level = 1; level <= anchor; ++level) {
        std::int32_t distance = n;
        while (distance > 0 && firstLoser(n, level, distance) == firstLoser(n, level, 0)) distance /= 2;
        if (distance != 0) continue;
        while (distance <= n && firstLoser(n, level, distance) == firstLoser(n, level, 0)) ++distance;
        if (distance > n) return level;
    }
    BlockMaps maps;
    maps.start(n, (Integer(1) << anchor) - 1);
    for (int seen = 0; maps.advance(); context.checkpoint()) {
        if (std::exchange(seen, maps.levelAbove()) == maps.levelAbove()) continue;
        const std::span<const std::int32_t> distances(maps.above().values, maps.above().size);
        const std::int64_t first = firstLoser(n, anchor, distances.front());
        const auto agrees = [&](std::int32_t distance) { return firstLoser(n, anchor, distance) == first; };
        if (agrees(distances[distances.size() / 2]) && std::ranges::all_of(distances, agrees)) break;
    }
    return maps.levelAbove();
}

std::vector<std::int64_t> losingOffsets(std::int32_t n, const Stones& stones, std::int64_t first,
                                        std::int64_t last, const RunContext& context) {
    const Integer anchor = (stones.origin() + last) | ((1 << anchorLevel(n)) - 1);
    BlockMaps maps;
    maps.start(n, anchor, context.threads());
    while (maps.advance()) context.checkpoint();
    const std::int64_t index = toSigned(anchor - stones.origin());
    Stones::Stone stone = {index, stones.offset(index)};
    std::int64_t loser = stone.offset + maps.distanceToLoser();
    const std::int64_t lowest = stones.offset(first);
    const std::int64_t highest = stones.offset(last) + n;
    std::vector<std::int64_t> losers;
    while (true) {
        context.checkpoint();
        if (loser <= highest) losers.push_back(loser);
        if (loser - n - 1 < lowest) break;
        stone = stones.backFrom(stone, loser - n - 1);
        loser = stone.offset;
    }
    std::ranges::reverse(losers);
    return losers;
}

}  // namespace fliphop::hopping
