#include "solver/flipping/checker.h"

#include <algorithm>
#include <iterator>
#include <memory>
#include <numeric>

#include "solver/flipping/board_rules.h"
#include "solver/flipping/counting/move_counts.h"
#include "solver/flipping/counting/move_table.h"
#include "solver/flipping/strip_report.h"

namespace fliphop::flipping {
namespace {

/// The rows beyond a table's reach may be as much work as this many of the largest board.
constexpr std::uint64_t kMostLargestBoards = 10;

/// One pass over a table takes about as long as counting its last board alone this many times.
constexpr std::uint64_t kTableCost = 30;

/// What counting one board costs, in pairs, before any of its own.
constexpr std::uint64_t kBoardCost = 1'000'000;

std::uint32_t longestSide(const BoardRules& rules, std::uint32_t standardLimit) {
    return std::min(rules.widths.longestSide(standardLimit), rules.heights.longestSide(standardLimit));
}

/// What counting a square board alone costs, for sides up to the longest.
class BoardCosts {
public:
    BoardCosts(const BoardRules& rules, std::uint32_t longest) {
        std::ranges::merge(rules.widths.lengthsUpTo(longest), rules.heights.lengthsUpTo(longest),
                           std::back_inserter(m_lengths));
        for (const std::uint32_t length : m_lengths) m_sums.push_back(m_sums.back() + length);
    }

    std::uint64_t operator()(std::uint32_t side) const {
        const std::size_t fitting = std::ranges::upper_bound(m_lengths, side) - m_lengths.begin();
        return kBoardCost + (side + 1) * (fitting + 2) - m_sums[fitting];
    }

private:
    Lengths m_lengths;                        ///< Of both axes.
    std::vector<std::uint64_t> m_sums = {0};  ///< Of the first so many of them.
};

/// How many of the first rows are cheaper to take from one pass over a table than to count one by one.
std::size_t rowsToTabulate(const BoardCosts& costOf, std::span<const std::uint32_t> sides) {
    std::size_t rows = 0;
    double bestSaving = 0;
    double oneByOne = 0;
    for (std::size_t row = 0; row < sides.size(); ++row) {
        const double cost = costOf(sides[row]);
        oneByOne += cost;
        if (const double saving = oneByOne - kTableCost * cost; saving > bestSaving) {
            bestSaving = saving;
            rows = row + 1;
        }
    }
    return rows;
}

NumberColumn countBoards(const BoardRules& rules, const NumberColumn& keys, const RunContext& context) {
    std::vector<std::uint32_t> sides(keys.size());
    for (std::size_t row = 0; row < sides.size(); ++row)
        sides[row] = toUnsigned(keys.base()) + keys.offset(row);
    const BoardCosts costOf(rules, sides.back());
    const std::size_t tabulated = rowsToTabulate(
        costOf, {sides.begin(), std::ranges::upper_bound(sides, longestSide(rules, kMostTabledSide))});
    const double solving = 2.0 * costOf(sides.back());
    const double tabulating = tabulated == 0 ? 0 : kTableCost * costOf(sides[tabulated - 1]);
    const double whole = std::transform_reduce(sides.begin() + tabulated, sides.end(), solving + tabulating,
                                               std::plus(), std::cref(costOf));
    double done = 0;
    const auto nextPhase = [&](double cost) {
        done += cost;
        return context.phase((done - cost) / whole, done / whole);
    };

    const Strips strips = rules.solve({sides.back(), sides.back()}, nextPhase(solving));
    const auto board = [&](std::uint32_t side) {
        return Strips{strips.across.first(side), strips.up.first(side)};
    };
    NumberColumn values;
    if (tabulated > 0) {
        std::uint32_t first = sides.front();
        const auto pick = [&](const Chunk& chunk) {
            const auto& counts = std::get<NumberColumn>(chunk[1]);
            while (values.size() < tabulated && sides[values.size()] - first < counts.size())
                values.push(toWide(counts.base()) + counts.offset(sides[values.size()] - first));
            first += counts.size();
        };
        tabulateWinningMoves(board(sides[tabulated - 1]), first, pick, nextPhase(tabulating));
    }
    for (std::size_t row = tabulated; row < sides.size(); ++row)
        values.push(countWinningMoves(board(sides[row]), nextPhase(costOf(sides[row]))));
    return values;
}

/// Other rules are tried only as far as that is quick.
constexpr std::uint32_t kMostTriedSide = 1'000'000;

std::uint32_t lastOf(const NumberColumn& keys) {
    return toUnsigned(keys.at(keys.size() - 1));
}

std::vector<Rule> namedRules() {
    std::vector<Rule> rules;
    for (const std::string& name : Rule::names()) rules.push_back(Rule::parse(name));
    return rules;
}

/// A program may keep a strip's values in 4 or 8 bits, or multiply them by a table of that size.
Message newStripValue(const std::vector<Rule>& rules, const Integer& right, const Integer& wrong,
                      const RunContext& context) {
    if (wrong > kMostTabledSide) return {};
    std::vector<Strip> strips;
    strips.reserve(rules.size());
    for (const Rule& rule : rules) strips.emplace_back(rule, toUnsigned(wrong), context);
    for (const Nimber bound : {256, 16}) {
        for (std::uint32_t disc = 1; disc <= wrong; ++disc) {
            const auto first =
                std::ranges::find_if(strips, [&](const Strip& strip) { return strip.value(disc) >= bound; });
            if (first == strips.end()) continue;
            if (disc > right)
                return Message("%1 is the first side with a strip value of %2 or more, under the rule %3",
                               disc, bound, rules[first - strips.begin()].label());
            break;
        }
    }
    return {};
}

Request stripRequest(const Rule& rule, const Integer& discs, bool prefixes) {
    Request request = {"flipping", "nimbers", {{"n", discs.get_str()}, {"rule", rule.text()}}};
    if (prefixes) request.arguments.set("prefixes", {});
    return request;
}

std::vector<Lead> boardLeads(const BoardRules& rules, const Integer& side) {
    Request pairs = rules.open(side.get_str());
    pairs.query = "pairs";
    return {{Message("The board"), rules.open(side.get_str())},
            {Message("Strip values across"), stripRequest(rules.widths, side, false)},
            {Message("Strip values up"), stripRequest(rules.heights, side, false)},
            {Message("Prefixes across"), stripRequest(rules.widths, side, true)},
            {Message("Prefixes up"), stripRequest(rules.heights, side, true)},
            {Message("The pairs of values that win"), pairs}};
}

Slip stripSlip(const Message& cause, const Rule& rule, bool prefixes) {
    return {cause, [rule, prefixes](const NumberColumn& discs, const RunContext& context) {
                if (!prefixes && discs.at(0) == 0) throw InputError(Message());
                rule.requireSide(lastOf(discs), kMostTriedSide, {});
                return stripValues(Strip(rule, std::max(lastOf(discs), 1U), context), discs, prefixes);
            }};
}

}  // namespace

Checker tableChecker(const Arguments& options) {
    const BoardRules rules = BoardRules::read(options);
    const std::uint32_t longest = longestSide(rules, kMostSide);
    const std::uint32_t reach = longestSide(rules, kMostTabledSide);
    const auto cost = std::make_shared<const BoardCosts>(rules, longest);
    Checker checker = {
        .admit =
            [longest, reach, cost](const Integer& side) {
                if (side < 1 || side > longest)
                    throw InputError(Message("N must be from 1 to %1", roundNumber(longest)));
                return side > reach ? (*cost)(toUnsigned(side)) : 0;
            },
        .values = [rules](const NumberColumn& sides,
                          const RunContext& context) { return countBoards(rules, sides, context); },
        .leads = [rules](const Integer& side) { return boardLeads(rules, side); },
        .mostWork = kMostLargestBoards * (*cost)(longest),
        .workLimit = Message("the work of %1 boards of side %2, for its rows above N = %3",
                             kMostLargestBoards, roundNumber(longest), roundNumber(reach)),
        .special =
            [rules](const Integer& right, const Integer& wrong, const RunContext& context) {
                return newStripValue({rules.widths, rules.heights}, right, wrong, context);
            }};
    // A square board is the same with its two rules swapped, so each pair is tried once.
    const std::vector<Rule> named = namedRules();
    for (auto widths = named.begin(); widths != named.end(); ++widths) {
        for (auto heights = widths; heights != named.end(); ++heights) {
            const auto values = [other = BoardRules{*widths, *heights}](const NumberColumn& sides,
                                                                        const RunContext& context) {
                other.requireSize({lastOf(sides), lastOf(sides)}, kMostTriedSide, {});
                return countBoards(other, sides, context);
            };
            checker.slips.push_back({Message("these are the values under other rules: %1 and %2",
                                             widths->label(), heights->label()),
                                     values});
        }
    }
    return checker;
}

Checker stripChecker(const Arguments& options) {
    const Rule rule = options.read("rule", Rule::parse);
    const bool prefixes = options.has("prefixes");
    const std::uint32_t longest = rule.longestSide(kMostSide);
    // Each batch of a long table reaches further, so the strip grows by doubling.
    const auto solved = std::make_shared<std::optional<Strip>>();
    Checker checker = {
        .admit = [longest, least = prefixes ? 0 : 1](const Integer& disc) -> std::uint64_t {
            if (disc < least || disc > longest)
                throw InputError(Message("the disc must be from %1 to %2", least, roundNumber(longest)));
            return 0;
        },
        .values =
            [=](const NumberColumn& discs, const RunContext& context) {
                const std::uint32_t known = *solved ? (*solved)->size() : 0;
                if (known == 0 || lastOf(discs) > known)
                    solved->emplace(rule,
                                    std::clamp(lastOf(discs) > known + 1 ? 2 * known : 0,
                                               std::max(lastOf(discs), 1U), longest),
                                    context);
                return stripValues(**solved, discs, prefixes);
            },
        .leads =
            [rule, prefixes](const Integer& disc) {
                return std::vector<Lead>{{prefixes ? Message("Strip values") : Message("Prefixes"),
                                          stripRequest(rule, std::max<Integer>(disc, 1), !prefixes)}};
            },
        .special = [rule](
                       const Integer& right, const Integer& wrong,
                       const RunContext& context) { return newStripValue({rule}, right, wrong, context); }};
    checker.slips.push_back(
        stripSlip(prefixes ? Message("these are the values of single discs; leave out --prefixes")
                           : Message("these are the prefixes; check them with --prefixes"),
                  rule, !prefixes));
    const auto standard = [](const Rule& one) { return one == Rule::squares() || one == Rule::triangular(); };
    for (const Rule& other : namedRules())
        checker.slips.push_back(stripSlip(
            standard(rule) && standard(other)
                ? Message("the two rules are swapped: these are the values under the rule %1", other.label())
                : Message("these are the values under another rule: %1", other.label()),
            other, prefixes));
    return checker;
}

}  // namespace fliphop::flipping
