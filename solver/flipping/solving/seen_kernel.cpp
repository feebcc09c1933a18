#include "solver/flipping/solving/seen_kernel.h"

#include <cstring>

#include "solver/platform/vector_targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/flipping/solving/seen_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "solver/core/kept_lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace fliphop::flipping::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET == HWY_SCALAR  // It has no byte shuffle.

// The tests thus try the large tile on any processor.
constexpr Tile kTile = kLargeTile;

void findSeen(const Prefixes& prefixes, SeenQuestion question, std::span<const std::uint32_t> lengths,
              Seen& seen) {
    seen = {};
    for (const std::int64_t length : lengths)
        for (std::int64_t disc = 0; disc < kTile.discs(); ++disc) {
            const std::int64_t index = question.window * kTile.discs() + disc - length;
            if (prefixes.digits(0)[index] == Prefixes::kAbsent) continue;
            Nimber value = 0;
            for (int place = 0; place < Prefixes::placesFor(question.bound); ++place)
                value |= prefixes.digits(place)[index] << Prefixes::shiftOf(place);
            if (value >> kTile.blockBits == question.block)
                seen.bits[value / 64 % 2][disc] |= 1ULL << value % 64;
        }
}

#else

using Bytes = hn::CappedTag<std::uint8_t, kWindow>;
using Vector = hn::Vec<Bytes>;
constexpr std::size_t kLanes = hn::MaxLanes(Bytes());

/// A block's sixteen or eight accumulators fit the registers together.
constexpr Tile kTile = kLanes == kLargeTile.discs() ? kLargeTile : kSmallTile;

/// Sixteen bytes from [16 − k] hold the marked entries from place k on, and zeros elsewhere.
constexpr std::array<std::uint8_t, 32> kBitFrom{0, 0, 0, 0, 0, 0, 0, 0, 0,  0,  0,  0,
                                                0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128};
constexpr std::array<std::uint8_t, 32> kOnesAt{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255};

HWY_INLINE Vector table(const std::array<std::uint8_t, 32>& marked, int place) {
    HWY_ALIGN std::uint8_t entries[16];
    std::memcpy(entries, &marked[16 - place], sizeof entries);
    return hn::LoadDup128(Bytes(), entries);
}

/// Interleaves rows 2k and 2k + 1 in units of T, into rows k and k + 4.
template <class T>
HWY_INLINE void interleave(Vector* rows) {
    const hn::Repartition<T, Bytes> units;
    Vector mixed[8];
    for (int pair = 0; pair < 4; ++pair) {
        const auto even = hn::BitCast(units, rows[2 * pair]);
        const auto odd = hn::BitCast(units, rows[2 * pair + 1]);
        mixed[pair] = hn::BitCast(Bytes(), hn::InterleaveLower(units, even, odd));
        mixed[pair + 4] = hn::BitCast(Bytes(), hn::InterleaveUpper(units, even, odd));
    }
    for (int row = 0; row < 8; ++row) rows[row] = mixed[row];
}

/// Turns eight rows, of which row r holds byte r of every disc's word, into the words.
HWY_INLINE void storeWords(Vector* rows, std::uint64_t* words) {
    interleave<std::uint8_t>(rows);
    interleave<std::uint16_t>(rows);
    interleave<std::uint32_t>(rows);
    // Interleaving stays within 16 bytes, and leaves their eight pairs of words in bit-reversed order.
    constexpr int kFirstWord[8] = {0, 8, 4, 12, 2, 10, 6, 14};
    for (int row = 0; row < 8; ++row) {
        HWY_ALIGN std::uint8_t bytes[kLanes];
        hn::Store(rows[row], Bytes(), bytes);
        for (std::size_t at = 0; at < kLanes; at += 16)
            std::memcpy(words + at + kFirstWord[row], bytes + at, 16);
    }
}

/// GCC drops a call that only prefetches unless it is forced inline.
HWY_INLINE void prefetch(const std::uint8_t* lows, const std::uint8_t* highs) {
    for (const std::size_t end : {0U, kTile.discs() - 1}) {
        __builtin_prefetch(lows + end);
        __builtin_prefetch(highs + end);
    }
}

/// Tells which of kGroups groups of sixteen values, from `first` on, each digit 1 names.
template <int kGroups>
class GroupTest {
public:
    explicit HWY_INLINE GroupTest(Nimber first) : m_first(hn::Set(Bytes(), Prefixes::digitOf(first, 1))) {
        for (int group = 0; group < kGroups; ++group)
            m_keys[group] = kHasMasks ? table(kOnesAt, group) : hn::Add(m_first, hn::Set(Bytes(), group));
    }

    /// All ones in the lanes that name the group. A comparison would take two steps where it gives a mask.
    HWY_INLINE Vector names(Vector digits, int group) const {
        if (!kHasMasks) return hn::VecFromMask(Bytes(), hn::Eq(digits, m_keys[group]));
        return hn::TableLookupBytes(m_keys[group], hn::Min(hn::Xor(digits, m_first), hn::Set(Bytes(), 15)));
    }

private:
    static constexpr bool kHasMasks = kLanes == kWindow;

    Vector m_first;
    Vector m_keys[kGroups];
};

/// Marks the first 16 · kGroups values of the block, for the vector of discs from `lane`. Value 16g + v is
/// one bit of a 16-bit mask, which two shuffles make from digit 0; digit 1 says whether it goes to
/// accumulator pair g.
template <int kGroups, bool kWide>
void markGroups(const Prefixes& prefixes, SeenQuestion question, std::size_t lane,
                std::span<const std::uint32_t> lengths, Seen& seen) {
    const Bytes d;
    const std::size_t start = question.window * kTile.discs() + lane;
    const Nimber first = question.block * kTile.values();
    const std::uint8_t* lows = prefixes.digits(0) + start;
    const std::uint8_t* highs = prefixes.digits(1) + start;
    const Vector lowBits = table(kBitFrom, 0);
    const Vector highBits = table(kBitFrom, 8);
    const GroupTest<kGroups> test(first);
    constexpr int kParts = (kGroups + 3) / 4;
    Vector rows[8 * kParts];
    for (Vector& row : rows) row = hn::Zero(d);

    // The loads are too scattered for the processor to foresee. The first pass fetches for them all.
    constexpr std::size_t kAhead = 32;
    const std::size_t fetched = lane == 0 ? lengths.size() : 0;
    for (std::size_t k = 0; k < std::min(kAhead, fetched); ++k)
        prefetch(lows - lengths[k], highs - lengths[k]);
    for (std::size_t k = 0; k < lengths.size(); ++k) {
        if (k + kAhead < fetched) prefetch(lows - lengths[k + kAhead], highs - lengths[k + kAhead]);
        const std::uint32_t length = lengths[k];
        Vector low = hn::LoadU(d, lows - length);
        const Vector high = hn::LoadU(d, highs - length);
        for (int place = 2; kWide && place < Prefixes::placesFor(question.bound); ++place) {
            const Vector digit = hn::LoadU(d, prefixes.digits(place) + start - length);
            const auto inBlock = hn::Eq(digit, hn::Set(d, Prefixes::digitOf(first, place)));
            low = hn::IfThenElse(inBlock, low, hn::Set(d, Prefixes::kAbsent));
        }
        const Vector lowByte = hn::TableLookupBytesOr0(lowBits, low);
        const Vector highByte = hn::TableLookupBytesOr0(highBits, low);
        for (int group = 0; group < kGroups; ++group) {
            const Vector chosen = test.names(high, group);
            rows[2 * group] = hn::OrAnd(rows[2 * group], chosen, lowByte);
            rows[2 * group + 1] = hn::OrAnd(rows[2 * group + 1], chosen, highByte);
        }
    }
    for (int part = 0; part < kParts; ++part) storeWords(rows + 8 * part, &seen.bits[part][lane]);
}

void findSeen(const Prefixes& prefixes, SeenQuestion question, std::span<const std::uint32_t> lengths,
              Seen& seen) {
    constexpr int kAllGroups = kTile.values() / 16;
    const auto mark = question.bound <= 32                       ? markGroups<2, false>
                      : question.bound <= 64                     ? markGroups<4, false>
                      : question.bound <= Prefixes::kNarrowBound ? markGroups<kAllGroups, false>
                                                                 : markGroups<kAllGroups, true>;
    if (question.bound < kTile.values()) seen.bits[1] = {};
    for (std::size_t lane = 0; lane < kTile.discs(); lane += kLanes)
        mark(prefixes, question, lane, lengths, seen);
}

#endif

Tile kernelTile() {
    return kTile;
}

std::size_t selectLengths(std::span<const std::uint32_t> lengths, const std::uint32_t* marks, int bit,
                          std::uint32_t* selected) {
    const hn::CappedTag<std::uint32_t, kSelectionSlack> d;
    const auto tested = hn::Set(d, 1U << bit);
    std::size_t count = 0;
    for (std::size_t at = 0; at < lengths.size(); at += hn::Lanes(d)) {
        const auto marked = hn::TestBit(hn::LoadU(d, marks + at), tested);
        const auto lanes = hn::IndicesFromVec(d, fliphop::HWY_NAMESPACE::keptLanes(d, marked));
        hn::StoreU(hn::TableLookupLanes(hn::LoadU(d, lengths.data() + at), lanes), d, selected + count);
        count += hn::CountTrue(d, marked);
    }
    return count;
}

}  // namespace
}  // namespace fliphop::flipping::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fliphop::flipping {

HWY_EXPORT(findSeen);
HWY_EXPORT(kernelTile);
HWY_EXPORT(selectLengths);

Tile kernelTile() {
    return HWY_DYNAMIC_DISPATCH(kernelTile)();
}

void findSeen(const Prefixes& prefixes, SeenQuestion question, std::span<const std::uint32_t> lengths,
              Seen& seen) {
    HWY_DYNAMIC_DISPATCH(findSeen)(prefixes, question, lengths, seen);
}

std::size_t selectLengths(std::span<const std::uint32_t> lengths, const std::uint32_t* marks, int bit,
                          std::uint32_t* selected) {
    return HWY_DYNAMIC_DISPATCH(selectLengths)(lengths, marks, bit, selected);
}

}  // namespace fliphop::flipping
#endif
