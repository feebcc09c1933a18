#include "solver/flipping/checker.h"

#include <algorithm>
#include <iterator>
#include <memory>
#include <numeric>

#include "solver/flipping/board_rules.h"
#include "solver/flipping/counting/move_counts.h"
#include "solver/flipping/counting/move_table.h"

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
std::size_t rowsToTabulate(const std::vector<std::uint64_t>& costs, std::size_t withinReach) {
    std::size_t rows = 0;
    double bestSaving = 0;
    double oneByOne = 0;
    for (std::size_t row = 0; row < withinReach; ++row) {
        oneByOne += costs[row];
        if (const double saving = oneByOne - kTableCost * costs[row]; saving > bestSaving) {
            bestSaving = saving;
            rows = row + 1;
        }
    }
    return rows;
}

std::vector<Integer> countBoards(const BoardRules& rules, const std::vector<std::uint32_t>& sides,
                                 std::uint32_t reach, const RunContext& context) {
    if (sides.empty()) return {};
    std::vector<std::uint64_t> costs(sides.size());
    std::ranges::transform(sides, costs.begin(), BoardCosts(rules, sides.back()));
    const std::size_t withinReach = std::ranges::upper_bound(sides, reach) - sides.begin();
    const std::size_t tabulated = rowsToTabulate(costs, withinReach);
    const double solving = 2.0 * costs.back();
    const double tabulating = tabulated == 0 ? 0 : kTableCost * costs[tabulated - 1];
    const double whole = std::accumulate(costs.begin() + tabulated, costs.end(), solving + tabulating);
    double done = 0;
    const auto nextPhase = [&](double cost) {
        done += cost;
        return context.phase((done - cost) / whole, done / whole);
    };

    const Strips strips = rules.solve({sides.back(), sides.back()}, nextPhase(solving));
    const auto board = [&](std::uint32_t side) {
        return Strips{strips.across.first(side), strips.up.first(side)};
    };
    std::vector<Integer> values;
    values.reserve(sides.size());
    if (tabulated > 0) {
        std::uint32_t first = sides.front();
        const auto pick = [&](const Chunk& chunk) {
            const auto& counts = std::get<NumberColumn>(chunk[1]);
            while (values.size() < tabulated && sides[values.size()] - first < counts.size())
                values.push_back(counts.at(sides[values.size()] - first));
            first += counts.size();
        };
        tabulateWinningMoves(board(sides[tabulated - 1]), first, pick, nextPhase(tabulating));
    }
    for (std::size_t row = tabulated; row < sides.size(); ++row)
        values.push_back(toInteger(countWinningMoves(board(sides[row]), nextPhase(costs[row]))));
    return values;
}

}  // namespace

Checker makeChecker(const Arguments& options) {
    const BoardRules rules = BoardRules::read(options);
    const std::uint32_t longest = longestSide(rules, kMostSide);
    const std::uint32_t reach = longestSide(rules, kMostTabledSide);
    const auto cost = std::make_shared<const BoardCosts>(rules, longest);
    const auto admit = [longest, reach, cost](const Integer& side) {
        if (side < 1 || side > longest)
            throw InputError(Message("N must be from 1 to %1", roundNumber(longest)));
        return side > reach ? (*cost)(side.get_ui()) : 0;
    };
    const auto values = [rules, reach](const std::vector<Integer>& keys, const RunContext& context) {
        std::vector<std::uint32_t> sides(keys.size());
        std::ranges::transform(keys, sides.begin(), [](const Integer& side) { return side.get_ui(); });
        return countBoards(rules, sides, reach, context);
    };
    return {admit, values, [rules](const Integer& side) { return rules.open(side.get_str()); },
            kMostLargestBoards * (*cost)(longest),
            Message("the work of %1 boards of side %2, for its rows above N = %3", kMostLargestBoards,
                    roundNumber(longest), roundNumber(reach))};
}

}  // namespace fliphop::flipping
