#include "solver/hopping/teach/merging.h"

#include <fmt/format.h>

#include <algorithm>

#include "solver/hopping/block_maps.h"
#include "solver/hopping/hop_position.h"
#include "solver/hopping/strategy.h"

namespace fliphop::hopping {

Explanation explainMerging(std::int32_t n, const RunContext& context) {
    constexpr std::int64_t kMostDrawn = 120;
    BlockMaps maps;
    maps.start(n, (Integer(1) << anchorLevel(n)) - 1, context.threads());
    while (maps.advance()) context.checkpoint();
    const std::int32_t best = bestHop(n, maps);

    Explanation explanation = {Message("M(%1) = %2, whatever lies far ahead", n, best)};
    std::vector<std::int64_t> starts(std::min<std::int64_t>(n, kMostDrawn) + 1);
    for (std::int64_t walk = 0; walk < std::ssize(starts); ++walk)
        starts[walk] = walk * n / (std::ssize(starts) - 1);
    explanation.marks = {{"starts", starts}};

    std::vector<EntryRow> rows = {
        {Entry::heading(Message("Stones walked")), Entry::heading(Message("Walks left"))},
        {Entry::of(0), Entry::of(n + 1)}};
    const int stride = (maps.top() - maps.lowestLevel()) / static_cast<int>(kMostExplainedRows / 2) + 1;
    for (int level = maps.lowestLevel(); level < maps.top(); ++level) {
        const StepMap& map = maps.belowTop(level);
        // The order of the walks round the ring 0..n never changes, so only the two ends can be one walk.
        const std::int64_t count =
            map.size - (map.size > 1 && map.values[0] == map.values[map.size - 1] ? 1 : 0);
        Mark walks = {"walks", {level, count}};
        for (const std::int64_t start : starts)
            walks.numbers.push_back(
                map.values[std::upper_bound(map.starts, map.starts + map.size, start) - map.starts - 1]);
        explanation.marks.push_back(std::move(walks));
        if ((maps.top() - 1 - level) % stride == 0)
            rows.push_back({Entry::of(std::int64_t{1} << level), Entry::of(count)});
    }
    rows.push_back({{Message("to stone 0")}, Entry::strong(1)});
    explanation.marks.push_back({"merged", {maps.top(), best}});

    explanation.say(Message("The flag is on stone %1. We need not walk back from there.",
                            n < 40 ? lastStone(n).get_str() : fmt::format("2^{} − 2", n + 1)));
    explanation.say(
        Message("Start on a much nearer stone: %1 turns out to be far enough. The next star is some distance "
                "d ahead of it, from 0 to %2. We do not know which, so walk back once for every d.",
                (std::int64_t{1} << maps.top()) - 1, n));
    explanation.say(Message(
        "Two walks that put a star on the same stone agree from then on. So walks merge, and never part."));
    explanation.table(std::move(rows));
    explanation.say(Message(
        "All of them end with the first star at %1. One of them was the true walk, so M(%2) = %1.", best, n));
    return explanation;
}

}  // namespace fliphop::hopping
