#include "solver/flipping/solving/period.h"

#include <boost/algorithm/searching/knuth_morris_pratt.hpp>

#include <algorithm>

#include "solver/core/errors.h"
#include "solver/core/integer.h"
#include "solver/flipping/strip.h"

namespace fliphop::flipping {
namespace {

// Once every length fits, a disc's value follows from the values just before it, as many as the longest
// length. So if the last of those stood in a row before, all that followed them then follows again, for ever.
std::optional<Period> periodWithin(const Strip& strip, std::uint32_t longest) {
    std::vector<Nimber> backwards(strip.size());
    for (std::uint32_t disc = 1; disc <= strip.size(); ++disc)
        backwards[strip.size() - disc] = strip.value(disc);
    const auto earlier =
        boost::algorithm::knuth_morris_pratt_search(backwards.begin() + 1, backwards.end(), backwards.begin(),
                                                    backwards.begin() + longest)
            .first;
    if (earlier == backwards.end()) return std::nullopt;
    const auto differing = std::mismatch(earlier, backwards.end(), backwards.begin()).first;
    return Period{static_cast<std::uint32_t>(backwards.end() - differing + 1),
                  static_cast<std::uint32_t>(earlier - backwards.begin())};
}

}  // namespace

bool isSearchable(const Rule& rule) {
    return rule.isFinite() && rule.lengthsUpTo(kMostSide).back() <= rule.longestSide(kMostSearchedDiscs) / 2;
}

void requireSearchable(const Rule& rule) {
    if (!rule.isFinite())
        throw InputError(
            Message("a period can be proved only for a finite set of lengths, such as 2,5,7, and not for %1",
                    Message("\"%1\"", rule.label())));
    if (!isSearchable(rule))
        throw InputError(Message("the length %1 is too long to search for a period: the limit is %2",
                                 rule.lengthsUpTo(kMostSide).back(),
                                 roundNumber(rule.longestSide(kMostSearchedDiscs) / 2)));
}

std::optional<Period> findPeriod(const Rule& rule, const RunContext& context, std::uint64_t mostDiscs) {
    const std::uint32_t longest = rule.lengthsUpTo(kMostSide).back();
    const std::uint32_t most = rule.longestSide(kMostSearchedDiscs);
    for (std::uint32_t searched = 0; searched < most;) {
        const std::uint32_t discs = std::min(most, 4 * std::max(searched, longest + 64));
        if (discs > mostDiscs) break;
        const Strip strip(
            rule, discs,
            context.phase(static_cast<double>(searched) / most, static_cast<double>(discs) / most));
        if (const std::optional<Period> period = periodWithin(strip, longest)) return period;
        searched = discs;
    }
    return std::nullopt;
}

// The runs repeat once the longest of them lies in the periodic part. Two periods of discs cancel in the XOR,
// so the strip keeps its value when they are taken out in pairs.
Shortened shorten(const Rule& rule, std::uint64_t side, const std::string& parameter,
                  const RunContext& context) {
    // A search in vain should cost little beside solving the whole side.
    constexpr std::uint64_t kSearchedPart = 8;
    const bool solvable = side <= kMostSide && (!rule.isFinite() || side <= rule.longestSide());
    const std::optional<Period> period =
        isSearchable(rule) ? findPeriod(rule, context, solvable ? side / kSearchedPart : side) : std::nullopt;
    if (!period && !solvable)
        throw InputError(
            Message("no period shows in the first %1 discs under the rule %2, so the limit for a side is %3",
                    roundNumber(rule.longestSide(kMostSearchedDiscs)), Message("\"%1\"", rule.label()),
                    roundNumber(rule.longestSide())),
            parameter);
    if (!period) return {static_cast<std::uint32_t>(side)};
    const std::uint64_t settled = period->start + rule.lengthsUpTo(kMostSide).back() + period->length;
    const std::uint64_t pairs = (side - std::min(side, settled)) / (2 * period->length);
    return {static_cast<std::uint32_t>(side - 2 * pairs * period->length), {period->length, 2 * pairs}};
}

}  // namespace fliphop::flipping
