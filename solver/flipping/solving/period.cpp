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

void requireSearchable(const Rule& rule) {
    if (!rule.isFinite())
        throw InputError(
            Message("a period can be proved only for a finite set of lengths, such as 2,5,7, and not for %1",
                    Message("\"%1\"", rule.label())));
    const std::uint32_t longest = rule.lengthsUpTo(kMostSide).back();
    if (const std::uint32_t most = rule.longestSide(kMostSearchedDiscs) / 2; longest > most)
        throw InputError(Message("the length %1 is too long to search for a period: the limit is %2", longest,
                                 roundNumber(most)));
}

std::optional<Period> findPeriod(const Rule& rule, const RunContext& context) {
    const std::uint32_t longest = rule.lengthsUpTo(kMostSide).back();
    const std::uint32_t most = rule.longestSide(kMostSearchedDiscs);
    for (std::uint32_t searched = 0; searched < most;) {
        const std::uint32_t discs = std::min(most, 4 * std::max(searched, longest + 64));
        const Strip strip(
            rule, discs,
            context.phase(static_cast<double>(searched) / most, static_cast<double>(discs) / most));
        if (const std::optional<Period> period = periodWithin(strip, longest)) return period;
        searched = discs;
    }
    return std::nullopt;
}

}  // namespace fliphop::flipping
