#include "solver/flipping/counting/runs.h"

#include <algorithm>
#include <array>
#include <bit>
#include <functional>

#include "solver/platform/vector_targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/flipping/counting/runs.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace fliphop::flipping::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// Calls found(disc, length) for at least the runs that end in the window from `first` and have one of the
/// values, by comparing two digits only. For each disc the lengths rise.
template <class Found>
void screenWindow(const Strip& strip, std::span<const Nimber> values, std::uint32_t first, Found found) {
    const hn::CappedTag<std::uint8_t, kWindow> d;
    for (std::uint32_t start = first; start < first + kWindow; start += hn::Lanes(d)) {
        const std::uint8_t* lows = strip.prefixes().digits(0) + start;
        const std::uint8_t* highs = strip.prefixes().digits(1) + start;
        const auto lastLow = hn::LoadU(d, lows);
        const auto lastHigh = hn::LoadU(d, highs);
        for (const std::uint32_t length : strip.lengths()) {
            if (length >= start + hn::Lanes(d)) break;
            __builtin_prefetch(lows - length + 2 * kWindow);
            __builtin_prefetch(highs - length + 2 * kWindow);
            const auto low = hn::Xor(lastLow, hn::LoadU(d, lows - length));
            const auto high = hn::Xor(lastHigh, hn::LoadU(d, highs - length));
            auto matches = hn::FirstN(d, 0);
            for (const Nimber value : values) {
                const auto differences = hn::Or(hn::Xor(low, hn::Set(d, Prefixes::digitOf(value, 0))),
                                                hn::Xor(high, hn::Set(d, Prefixes::digitOf(value, 1))));
                matches = hn::Or(matches, hn::Eq(differences, hn::Zero(d)));
            }
            std::uint64_t bits = 0;
            hn::StoreMaskBits(d, matches, reinterpret_cast<std::uint8_t*>(&bits));
            for (; bits != 0; bits &= bits - 1) found(start + std::countr_zero(bits), length);
        }
    }
}

std::vector<Run> findRuns(const Strip& strip, std::span<const Nimber> values, Stretch stretch) {
    constexpr std::size_t kMostScreened = 48;
    std::vector<bool> wanted(strip.bound());
    for (const Nimber value : values) wanted[value] = true;
    std::vector<Run> runs;
    std::array<Lengths, kWindow> lengthsAt;
    for (std::uint32_t first = stretch.first; first < stretch.end; first += kWindow) {
        const std::uint32_t end = std::min(first + kWindow, stretch.end);
        const auto consider = [&](std::uint32_t disc, std::uint32_t length) {
            if (disc < end && length <= disc && wanted[strip.run(disc, length)])
                lengthsAt[disc - first].push_back(length);
        };
        if (values.size() <= kMostScreened) {
            screenWindow(strip, values, first, consider);
        } else {
            for (const std::uint32_t length : strip.lengths()) {
                if (length >= end) break;
                for (std::uint32_t disc = first; disc < end; ++disc) consider(disc, length);
            }
        }
        for (std::uint32_t disc = first; disc < end; ++disc) {
            for (const std::uint32_t length : lengthsAt[disc - first]) runs.push_back({disc, length});
            lengthsAt[disc - first].clear();
        }
    }
    return runs;
}

using Words = hn::CappedTag<std::uint32_t, Tally::kDiscs>;

template <int kPlaces>
HWY_INLINE hn::Vec<Words> loadPrefixes(const Prefixes& prefixes, std::uint32_t index) {
    constexpr int kPlace = kPlaces - 1;
    const auto digits = hn::LoadU(hn::Rebind<std::uint8_t, Words>(), prefixes.digits(kPlace) + index);
    if constexpr (kPlace == 0)
        return hn::PromoteTo(Words(), digits);
    else
        return hn::Or(loadPrefixes<kPlace>(prefixes, index),
                      hn::ShiftLeft<Prefixes::shiftOf(kPlace)>(hn::PromoteTo(Words(), digits)));
}

/// Vectors work out a batch of counters' places, which leaves scalar code a load and an increment for each.
/// Neighbouring increments are in different rows, so they never wait for each other.
template <int kPlaces>
void tallyBatches(const Prefixes& prefixes, std::uint32_t first, std::span<const std::uint32_t> lengths,
                  std::uint32_t stride, std::uint32_t* rows) {
    constexpr std::size_t kBatch = 32;
    const Words d;
    HWY_ALIGN std::uint32_t counters[kBatch][Tally::kDiscs];
    for (std::size_t done = 0; done < lengths.size(); done += kBatch) {
        const std::size_t count = std::min(kBatch, lengths.size() - done);
        for (std::uint32_t row = 0; row < Tally::kDiscs; row += hn::Lanes(d)) {
            const auto last = loadPrefixes<kPlaces>(prefixes, first + row);
            const auto rowStarts = hn::Mul(hn::Iota(d, row), hn::Set(d, stride));
            for (std::size_t k = 0; k < count; ++k) {
                const auto before = loadPrefixes<kPlaces>(prefixes, first + row - lengths[done + k]);
                hn::Store(hn::Add(rowStarts, hn::Xor(last, before)), d, &counters[k][row]);
            }
        }
        for (std::size_t k = 0; k < count; ++k) {
            const std::uint32_t upcoming = first - lengths[std::min(done + kBatch + k, lengths.size() - 1)];
            for (int place = 0; place < kPlaces; ++place) {
                __builtin_prefetch(prefixes.digits(place) + upcoming);
                __builtin_prefetch(prefixes.digits(place) + upcoming + Tally::kDiscs - 1);
            }
            for (const std::uint32_t counter : counters[k]) ++rows[counter];
        }
    }
}

/// Precondition: each length fits before each of the kDiscs discs from `first`.
void tally(const Strip& strip, std::uint32_t first, std::span<const std::uint32_t> lengths,
           std::uint32_t stride, std::uint32_t* rows) {
    const int places = Prefixes::placesFor(strip.bound());
    const auto batches = places == 2 ? tallyBatches<2> : places == 3 ? tallyBatches<3> : tallyBatches<4>;
    batches(strip.prefixes(), first, lengths, stride, rows);
}

void drain(std::uint32_t* tallied, std::span<std::uint64_t> counts) {
    const hn::ScalableTag<std::uint64_t> d;
    const hn::Rebind<std::uint32_t, decltype(d)> narrow;
    std::size_t at = 0;
    for (; at + hn::Lanes(d) <= counts.size(); at += hn::Lanes(d)) {
        const auto more = hn::PromoteTo(d, hn::LoadU(narrow, tallied + at));
        hn::StoreU(hn::Add(hn::LoadU(d, &counts[at]), more), d, &counts[at]);
    }
    for (; at < counts.size(); ++at) counts[at] += tallied[at];
    std::fill_n(tallied, counts.size(), 0);
}

}  // namespace
}  // namespace fliphop::flipping::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fliphop::flipping {

HWY_EXPORT(findRuns);
HWY_EXPORT(tally);
HWY_EXPORT(drain);

std::vector<Stretch> Stretch::cut(std::uint32_t discs) const {
    std::vector<Stretch> pieces;
    for (std::uint32_t from = first; from < end; from += discs)
        pieces.push_back({from, std::min(from + discs, end)});
    return pieces;
}

void addCounts(RunCounts& counts, const RunCounts& more) {
    std::ranges::transform(counts, more, counts.begin(), std::plus());
}

std::vector<Run> findRuns(const Strip& strip, std::span<const Nimber> values, Stretch stretch) {
    if (!strip.gapless()) return HWY_DYNAMIC_DISPATCH(findRuns)(strip, values, stretch);
    std::vector<Run> runs;
    Lengths lengths;
    for (std::uint32_t disc = stretch.first; disc < stretch.end; ++disc) {
        lengths.clear();
        for (const Nimber value : values) strip.gapless()->findLengths(disc, value, lengths);
        if (values.size() > 1) std::ranges::sort(lengths);
        for (const std::uint32_t length : lengths) runs.push_back({disc, length});
    }
    return runs;
}

// The extra cache line in each row keeps the rows out of each other's cache sets.
Tally::Tally(const Strip& strip) : m_strip(strip), m_stride(strip.bound() + 16), m_rows(kDiscs * m_stride) {}

void Tally::add(Stretch stretch) {
    const Lengths& lengths = m_strip.lengths();
    auto rest = lengths.begin();
    if (stretch.end - stretch.first == kDiscs) {
        rest = std::ranges::upper_bound(lengths, stretch.first);
        HWY_DYNAMIC_DISPATCH(tally)(m_strip, stretch.first, {lengths.begin(), rest}, m_stride, m_rows.data());
    }
    for (; rest != lengths.end() && *rest < stretch.end; ++rest)
        for (std::uint32_t disc = std::max(stretch.first, *rest); disc < stretch.end; ++disc)
            ++m_rows[(disc - stretch.first) * m_stride + m_strip.run(disc, *rest)];
}

void Tally::drain(std::uint32_t row, RunCounts& counts) {
    HWY_DYNAMIC_DISPATCH(drain)(&m_rows[row * m_stride], counts);
}

}  // namespace fliphop::flipping
#endif
