// GCC would regroup the chains of AND and XOR below, and so lose one three-input instruction in three.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("no-tree-reassoc")
#endif

#include "solver/flipping/counting/match_kernel.h"

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "solver/flipping/solving/zeroed_bytes.h"
#include "solver/platform/vector_targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/flipping/counting/match_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// AVX3_DL and the newer targets, which have lower numbers, count the bits of a word in one instruction.
#undef FLIPHOP_COUNTS_WORDS
#define FLIPHOP_COUNTS_WORDS (HWY_TARGET <= HWY_AVX3_DL)

HWY_BEFORE_NAMESPACE();
namespace fliphop::flipping::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Words = hn::CappedTag<std::uint64_t, kMatchStep / 16>;
using Bytes = hn::Repartition<std::uint8_t, Words>;
using Vector = hn::Vec<Words>;
constexpr std::size_t kLanes = hn::MaxLanes(Words());
constexpr int kMostPlanes = 12;

/// One bit of each run in a step. Two vectors share each load of a constant and each update of a sum.
struct Bits {
    Vector first;
    Vector second;
};

HWY_INLINE Bits load(const std::uint8_t* bytes) {
    const auto* words = reinterpret_cast<const std::uint64_t*>(bytes);
#if HWY_TARGET == HWY_SCALAR  // Its LoadU assumes the alignment of a lane.
    std::uint64_t copied[2];
    hwy::CopyBytes<sizeof copied>(bytes, copied);
    words = copied;
#endif
    return {hn::LoadU(Words(), words), hn::LoadU(Words(), words + kLanes)};
}

HWY_INLINE Bits both(Bits a, Bits b) {
    return {hn::And(a.first, b.first), hn::And(a.second, b.second)};
}

/// Keeps the runs whose bit differs from that in `flip`, which is all ones or all zeros.
HWY_INLINE Bits keep(Bits runs, Bits bit, std::uint64_t flip) {
    const Vector flips = hn::Set(Words(), flip);
    return both(runs, {hn::Xor(bit.first, flips), hn::Xor(bit.second, flips)});
}

HWY_INLINE bool none(Bits runs) {
    return hn::AllTrue(Words(), hn::Eq(hn::Or(runs.first, runs.second), hn::Zero(Words())));
}

#if FLIPHOP_COUNTS_WORDS || HWY_TARGET == HWY_SCALAR

/// Runs in the form in which they are quickest to count.
using Countable = Bits;

HWY_INLINE Countable countable(Bits runs) {
    return runs;
}

HWY_INLINE Vector count(Countable runs) {
    return hn::Add(hn::PopulationCount(runs.first), hn::PopulationCount(runs.second));
}

#else

/// A byte shuffle counts four bits, so runs are counted as their nibbles. Those may be ANDed as they are.
struct Countable {
    Bits low;
    Bits high;
};

HWY_INLINE Countable countable(Bits runs) {
    const Vector nibble = hn::Set(Words(), 0x0F0F0F0F0F0F0F0F);
    const Bits nibbles = {nibble, nibble};
    return {both(runs, nibbles),
            both({hn::ShiftRight<4>(runs.first), hn::ShiftRight<4>(runs.second)}, nibbles)};
}

HWY_INLINE Countable both(Countable a, Countable b) {
    return {both(a.low, b.low), both(a.high, b.high)};
}

HWY_INLINE Vector count(Countable runs) {
    HWY_ALIGN static constexpr std::uint8_t kOnes[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    const auto table = hn::LoadDup128(Bytes(), kOnes);
    auto ones = hn::Zero(Bytes());
    for (const Vector nibbles : {runs.low.first, runs.low.second, runs.high.first, runs.high.second})
        ones = hn::Add(ones, hn::TableLookupBytes(table, hn::BitCast(Bytes(), nibbles)));
    return hn::SumsOf8(ones);
}

#endif

HWY_INLINE void addCount(Countable runs, std::uint64_t* sum) {
    hn::Store(hn::Add(hn::Load(Words(), sum), count(runs)), Words(), sum);
}

/// The operations that addCount takes for each vector.
constexpr double kCountOperations = FLIPHOP_COUNTS_WORDS ? 2.5 : 8;

constexpr std::uint64_t flipFor(Nimber value, int bit) {
    return (value >> bit & 1) != 0 ? 0 : ~0ULL;
}

/// The runs in which so many bits spell `digit`.
HWY_INLINE Bits spelling(const Bits* bits, int count, Nimber digit) {
    Bits runs{hn::Set(Words(), ~0ULL), hn::Set(Words(), ~0ULL)};
    for (int bit = 0; bit < count; ++bit) runs = keep(runs, bits[bit], flipFor(digit, bit));
    return runs;
}

/// The runs with each octal digit in each place of a page. Values that share this work need an AND for a
/// digit, where one alone takes two operations for a bit.
struct Digits {
    explicit HWY_INLINE Digits(const Bits* bits) {
        for (Nimber digit = 0; digit < 8; ++digit) lows[digit] = spelling(bits, 3, digit);
        for (Nimber digit = 0; digit < 8; ++digit) middles[digit] = spelling(bits + 3, 3, digit);
        for (Nimber digit = 0; digit < 4; ++digit) highs[digit] = spelling(bits + 6, 2, digit);
    }

    Bits lows[8];
    Bits middles[8];
    Bits highs[4];
};

/// Counts every value of a page, with one AND for each.
HWY_INLINE void countPage(Bits inPage, const Digits& digits, Nimber bound, std::uint64_t* sums) {
    Countable lows[8];
    for (Nimber low = 0; low < 8; ++low) lows[low] = countable(digits.lows[low]);
    for (Nimber quarter = 0; quarter < std::min(bound, kPage); quarter += 64) {
        const Bits inQuarter = both(inPage, digits.highs[quarter / 64]);
        if (none(inQuarter)) continue;
        for (Nimber middle = 0; middle < 8 && 8 * middle < bound; ++middle) {
            const Countable inEight = countable(both(inQuarter, digits.middles[middle]));
            for (Nimber low = 0; low < 8; ++low)
                addCount(both(inEight, lows[low]), sums + (quarter + 8 * middle + low) * kLanes);
        }
    }
}

enum class Method { ByBits, ByDigits, WholePages };

/// AVX-512 has an instruction of three inputs.
constexpr double kOperationsByBits = kPageBits * (kLanes == 8 ? 1 : 2);
constexpr double kOperationsByDigits = 4;
constexpr double kOperationsForDigits = 50;

double operationsOneByOne(std::size_t values) {
    return values * kCountOperations +
           std::min(values * kOperationsByBits, kOperationsForDigits + values * kOperationsByDigits);
}

double operationsForPage(Nimber bound) {
    return kOperationsForDigits + std::min(bound, kPage) * (1 + kCountOperations);
}

struct Value {
    Nimber value;
    std::array<std::uint64_t, kMostPlanes> flips;
};

/// The wanted values of one page.
using Page = std::span<const Value>;

// Prefetching here makes it half as slow again.
template <int kPlanes, Method kMethod>
void countBatch(const SlicedRuns& runs, std::span<const Page> pages, Nimber bound, std::uint64_t* sums) {
    const RowsAt last = runs.last;
    const RowsAt before = runs.before;
    const std::uint8_t* present = runs.present;
    for (std::size_t at = 0, bytes = runs.bytes; at < bytes; at += 2 * sizeof(Vector)) {
        Bits bits[kPlanes];
        for (int plane = 0; plane < kPlanes; ++plane) {
            const Bits one = load(last.first + plane * last.stride + at);
            const Bits other = load(before.first + plane * before.stride + at);
            bits[plane] = {hn::Xor(one.first, other.first), hn::Xor(one.second, other.second)};
        }
        [[maybe_unused]] const Digits digits(bits);
        for (const Page& page : pages) {
            Bits inPage = load(present + at);
            for (int plane = kPageBits; plane < kPlanes; ++plane)
                inPage = keep(inPage, bits[plane], page.front().flips[plane]);
            if (kPlanes > kPageBits && none(inPage)) continue;
            if constexpr (kMethod == Method::WholePages) {
                countPage(inPage, digits, bound, sums + page.front().value / kPage * kPage * kLanes);
            } else if constexpr (kMethod == Method::ByDigits) {
                for (const Value& wanted : page) {
                    const Nimber value = wanted.value;
                    addCount(countable(both(both(inPage, digits.highs[value / 64 % 4]),
                                            both(digits.middles[value / 8 % 8], digits.lows[value % 8]))),
                             sums + value * kLanes);
                }
            } else {
                for (const Value& value : page) {
                    Bits equal = inPage;
                    for (int plane = 0; plane < kPageBits; ++plane)
                        equal = keep(equal, bits[plane], value.flips[plane]);
                    addCount(countable(equal), sums + value.value * kLanes);
                }
            }
        }
    }
}

template <Method kMethod>
void countPages(std::span<const SlicedRuns> batches, std::span<const Page> pages, Nimber bound,
                std::uint64_t* sums) {
    constexpr std::array kKernels{countBatch<8, kMethod>, countBatch<9, kMethod>, countBatch<10, kMethod>,
                                  countBatch<11, kMethod>, countBatch<12, kMethod>};
    if (pages.empty()) return;
    for (const SlicedRuns& runs : batches)
        kKernels[std::bit_width((bound - 1) / kPage)](runs, pages, bound, sums);
}

void countMatches(std::span<const SlicedRuns> batches, std::span<const Nimber> values,
                  std::span<std::uint64_t> counts) {
    const Nimber bound = counts.size();
    std::vector<Value> spelled;
    spelled.reserve(values.size());
    for (const Nimber value : values) {
        spelled.push_back({value, {}});
        for (int bit = 0; bit < kMostPlanes; ++bit) spelled.back().flips[bit] = flipFor(value, bit);
    }
    std::vector<Page> wholePages;
    std::vector<Page> sparsePages;
    std::size_t sparseValues = 0;
    for (std::size_t first = 0; first < values.size();) {
        const std::size_t end =
            std::ranges::upper_bound(values, values[first] | (kPage - 1)) - values.begin();
        const bool whole = operationsForPage(bound) < operationsOneByOne(end - first);
        (whole ? wholePages : sparsePages).emplace_back(&spelled[first], end - first);
        sparseValues += whole ? 0 : end - first;
        first = end;
    }

    ZeroedBytes memory(std::max(bound, kPage) * sizeof(Vector));
    auto* sums = reinterpret_cast<std::uint64_t*>(memory.data());
    countPages<Method::WholePages>(batches, wholePages, bound, sums);
    // About half of the pages are skipped in each step.
    const bool byDigits =
        sparseValues / 2.0 * (kOperationsByBits - kOperationsByDigits) > kOperationsForDigits;
    (byDigits ? countPages<Method::ByDigits> : countPages<Method::ByBits>)(batches, sparsePages, bound, sums);
    for (const Nimber value : values)
        counts[value] += hn::GetLane(hn::SumOfLanes(Words(), hn::Load(Words(), &sums[value * kLanes])));
}

double matchOperations(std::size_t valuesInPage, Nimber bound) {
    return std::min(operationsOneByOne(valuesInPage), operationsForPage(bound)) / (64 * kLanes);
}

void extractBit(std::span<const std::uint8_t> digits, int bit, std::uint8_t* bits) {
    const hn::CappedTag<std::uint8_t, 64> d;
    const auto tested = hn::Set(d, 1 << bit);
    for (std::size_t at = 0; at < digits.size(); at += 64) {
        std::uint64_t word = 0;
        for (std::size_t lane = 0; lane < 64; lane += hn::Lanes(d)) {
            std::uint64_t part = 0;
            hn::StoreMaskBits(d, hn::TestBit(hn::LoadU(d, &digits[at + lane]), tested),
                              reinterpret_cast<std::uint8_t*>(&part));
            word |= part << lane;
        }
        hwy::CopyBytes<sizeof word>(&word, bits + at / 8);
    }
}

}  // namespace
}  // namespace fliphop::flipping::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fliphop::flipping {

HWY_EXPORT(extractBit);
HWY_EXPORT(countMatches);
HWY_EXPORT(matchOperations);

void extractBit(std::span<const std::uint8_t> digits, int bit, std::uint8_t* bits) {
    HWY_DYNAMIC_DISPATCH(extractBit)(digits, bit, bits);
}

void countMatches(std::span<const SlicedRuns> batches, std::span<const Nimber> values,
                  std::span<std::uint64_t> counts) {
    HWY_DYNAMIC_DISPATCH(countMatches)(batches, values, counts);
}

double matchOperations(std::size_t valuesInPage, Nimber bound) {
    return HWY_DYNAMIC_DISPATCH(matchOperations)(valuesInPage, bound);
}

}  // namespace fliphop::flipping
#endif
