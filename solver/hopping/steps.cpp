#include "solver/hopping/steps.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "solver/core/parallel.h"
#include "solver/hopping/hop_position.h"
#include "solver/hopping/strategy.h"

namespace fliphop::hopping {
namespace {

constexpr std::uint64_t kMostLosers = 1'000'000;

std::vector<std::uint64_t> depthsOf(const Range& range, const RunContext& context) {
    // Memory is proportional to n.
    constexpr std::uint64_t kMostAtOnce = 200'000'000;
    const std::uint64_t first = toUnsigned(range.from);
    const RunContext team =
        context.quiet(std::min<std::uint64_t>(context.threads(), kMostAtOnce / (first + range.count)));
    std::vector<std::uint64_t> depths(range.count);
    std::atomic<std::size_t> done = 0;
    parallelFor(team, range.count, [&](std::size_t row, unsigned) {
        depths[row] = depthNeeded(first + row, team);
        context.advance(static_cast<double>(++done) / range.count);
    });
    return depths;
}

Report depth(const Arguments& arguments) {
    const Range range = readHops(arguments);
    const auto rows = [range](const RowSink& sink, const RunContext& context) {
        sink({NumberColumn::counting(range.from, range.count), NumberColumn(depthsOf(range, context))});
    };
    return {{"n", "depth"}, rows, [range](const RunContext& context) {
                std::vector<std::uint64_t> depths = depthsOf(range, context);
                return Chart{.title = Message("How far ahead M(n) has to look"),
                             .parameters = rangeText("n", range),
                             .xName = Message::plain("n"),
                             .yName = Message("depth"),
                             .xTitle = Message("Longest hop n"),
                             .yTitle = Message("Depth d: the first 2^d stones settle M(n)"),
                             .style = Chart::Style::Scatter,
                             .points = {range.from, NumberColumn(depths)},
                             .facts = {{Message("Greatest depth"), std::to_string(std::ranges::max(depths))}},
                             .opens = openGame};
            }};
}

Report losing(const Arguments& arguments) {
    const auto n = static_cast<std::int32_t>(arguments.number("n", 1, kLongestHop));
    const std::int64_t limit = arguments.number("limit", 0, kMostLosers);
    return {{"k", "s(k)"}, [n, limit](const RowSink& sink, const RunContext& context) {
                // A losing counter is at most 2n + 1 past the one before it.
                const Stones stones(0);
                const std::int64_t last = toSigned(std::min<Integer>(
                    stones.indexAtOrBelow(limit * (2 * std::int64_t{n} + 1)), lastStone(n)));
                const std::vector<std::int64_t> losers = losingOffsets(n, stones, 0, last, context);
                Stones::Stone stone = {last, stones.offset(last)};
                const auto end = std::ranges::upper_bound(losers, stone.offset);
                std::vector<std::uint64_t> counters(
                    losers.begin(), losers.begin() + std::min<std::int64_t>(limit, end - losers.begin()));
                std::vector<std::uint64_t> places(counters.size());
                for (std::size_t row = places.size(); row-- > 0;) {
                    stone = stones.backFrom(stone, losers[row]);
                    places[row] = stone.index;
                }
                sink({NumberColumn(std::move(places)), NumberColumn(std::move(counters))});
            }};
}

/// Looks at every smaller n, so only while that is quick.
Message newDepth(const Integer& right, const Integer& wrong, const RunContext& context) {
    constexpr std::uint64_t kMostCompared = 10'000;
    if (wrong > kMostCompared || right == 0) return {};
    const std::vector<std::uint64_t> depths = depthsOf({1, toUnsigned(wrong)}, context);
    const auto deepest = std::ranges::max_element(depths);
    const std::uint64_t first = deepest - depths.begin() + 1;
    if (depths.back() != *deepest) return {};
    return first == wrong
               ? Message("%1 is the first n that needs a deeper search, of 2^%2 stones", first, *deepest)
               : Message("n = %1 needs a search of 2^%2 stones, and no smaller n needs a deeper one",
                         wrong.get_str(), *deepest);
}

NumberColumn countersAt(const NumberColumn& keys, const RunContext& context) {
    // Stones that lie close together share an origin.
    std::optional<Stones> stones;
    NumberColumn counters({}, counterAt(keys.at(0)));
    Wide origin = 0;
    Wide counter = 0;
    for (std::size_t row = 0; row < keys.size(); ++row) {
        if (!stones || keys.offset(row) - origin >= Stones::kReach) {
            context.checkpoint();
            origin = keys.offset(row);
            counter = toWide(stones.emplace(keys.at(row)).originCounter() - counters.base());
        }
        const auto index = static_cast<std::int64_t>(keys.offset(row) - origin);
        const bool next = index != 0 && keys.offset(row - 1) + 1 == keys.offset(row);
        counters.push(next ? counters.offset(row - 1) + stones->gapBefore(index)
                           : counter + stones->offset(index));
    }
    return counters;
}

}  // namespace

Message workLimit() {
    return Message("the work of n = 1 to %1 (the n may add up to %2)", roundNumber(kLongestTable), kMostWork);
}

Request openGame(const Integer& n) {
    return {"hopping", "best", {{"n", n.get_str()}}};
}

Request openStone(const Integer& k) {
    const std::size_t n = std::max<std::size_t>(5, bitLength(k));
    return {"hopping", "best", {{"n", std::to_string(n)}, {"k", k.get_str()}}};
}

Range readHops(const Arguments& arguments) {
    Range range = readRange(arguments, 1, kLongestHop);
    if (range.count * (2 * range.from + range.count - 1) / 2 > kMostWork)
        throw InputError(Message("the range is too long: the limit is %1", workLimit()), "to");
    return range;
}

Query losingQuery() {
    return {.name = "losing",
            .kind = Query::Kind::Position,
            .summary = "The first counters from which the player to move loses, each as k and s(k)",
            .example = "20 --limit 10",
            .limits = fmt::format("N up to {}, and {} counters", roundNumber(kLongestHop),
                                  roundNumber(kMostLosers)),
            .parameters = {{"n", Parameter::Kind::Positional, Message("Longest hop n"),
                            Message("A move raises the counter by 1 to n"), "5"},
                           {"limit", Parameter::Kind::Option, Message("Limit"),
                            Message("Stop after this many counters"), "100"}},
            .prepare = losing,
            .opening = [](const Arguments& arguments, const RunContext&) {
                return Opening{{{"n", arguments.text("n")}}, {{kAnalysis, {}}}};
            }};
}

Query depthQuery() {
    return {.name = "depth",
            .shape = Query::Shape::Sequence,
            .title = Message("Depth that M(n) needs"),
            .summary = "For each n in a range, the least d such that the first 2^d stones settle M(n)",
            .example = "1 20",
            .limits = fmt::format("TO up to {}, within {}", roundNumber(kLongestHop), workLimit().english()),
            .parameters = rangeParameters(Message("The first n"), "1", Message("The last n"), "1000"),
            .prepare = depth};
}

Checker tableChecker() {
    const auto admit = [](const Integer& n) {
        if (n < 1 || n > kLongestHop)
            throw InputError(Message("the longest hop n must be from 1 to %1", roundNumber(kLongestHop)));
        return toUnsigned(n);
    };
    const auto values = [](const NumberColumn& keys, const RunContext& context) {
        std::vector<std::int32_t> ns(keys.size());
        for (std::size_t row = 0; row < ns.size(); ++row)
            ns[row] = static_cast<std::int32_t>(toUnsigned(keys.base()) + keys.offset(row));
        NumberColumn hops;
        bestHops(
            ns, [&](std::vector<std::uint64_t> batch) { hops.append(NumberColumn(std::move(batch))); },
            context);
        return hops;
    };
    const auto leads = [](const Integer& n) {
        constexpr int kBefore = 100;
        return std::vector<Lead>{
            {Message("The game, with its losing counters"), {"hopping", "losing", {{"n", n.get_str()}}}},
            {Message("The depth that it needs"),
             {"hopping",
              "depth",
              {{"from", std::max<Integer>(1, n - kBefore).get_str()}, {"to", n.get_str()}}}},
            {Message("The stones s(k)"),
             {"hopping", "sequence", {{"from", "0"}, {"to", std::max<Integer>(n, kBefore).get_str()}}}}};
    };
    return {.admit = admit,
            .values = values,
            .leads = leads,
            .mostWork = kMostWork,
            .workLimit = workLimit(),
            .special = newDepth};
}

Checker sequenceChecker() {
    return {
        .admit = [](const Integer& k) -> std::uint64_t {
            if (k < 0) throw InputError(Message("stones start at 0"));
            return 0;
        },
        .values = countersAt,
        .leads = [](const Integer& k) { return std::vector<Lead>{{Message("The stone"), openStone(k)}}; }};
}

}  // namespace fliphop::hopping
