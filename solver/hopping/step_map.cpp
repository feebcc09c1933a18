#include "solver/hopping/step_map.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <limits>
#include <memory>
#include <span>
#include <thread>
#include <utility>

#include "solver/core/parallel.h"
#include "solver/platform/vector_targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/hopping/step_map.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h, which includes this file once for each target.
#include <hwy/highway.h>

#include "solver/core/kept_lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace fliphop::hopping::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<std::int32_t, StepMap::kPadding>;
using Vector = hn::Vec<Tag>;

HWY_INLINE Vector pick(Vector table, Vector lanes) {
    return hn::TableLookupLanes(table, hn::IndicesFromVec(Tag(), lanes));
}

HWY_INLINE void markEnd(std::int32_t* end) {
    hn::StoreU(hn::Set(Tag(), std::numeric_limits<std::int32_t>::max()), Tag(), end);
}

/// For each lane of x, the last of a vector's worth of sorted `starts` that is not above it. The quarter is
/// found by counting, as permutes are slow, and the rest by a binary search in registers.
HWY_INLINE Vector stepsOf(Vector x, const std::int32_t* starts) {
    const Tag tag;
    constexpr int kLanes = hn::MaxLanes(Tag());
    constexpr int kParts = std::min(kLanes, 4);
    constexpr int kPart = kLanes / kParts;
    Vector found = hn::Set(tag, kParts - 1);
    for (int part = 1; part < kParts; ++part)
        found = hn::Add(found, hn::VecFromMask(tag, hn::Lt(x, hn::Set(tag, starts[part * kPart]))));
    found = hn::ShiftLeft<std::countr_zero<unsigned>(kPart)>(found);
    for (int stride = kPart / 2; stride > 0; stride /= 2) {
        const Vector probe = hn::Add(found, hn::Set(tag, stride));
        found = hn::IfThenElse(hn::Lt(x, pick(hn::LoadU(tag, starts), probe)), found, probe);
    }
    return found;
}

HWY_INLINE Vector valuesIn(const StepMap& map, std::size_t window, Vector x) {
    return pick(hn::LoadU(Tag(), map.values + window), stepsOf(x, map.starts + window));
}

/// Where a merge of values with a map's steps has got to.
struct Merge {
    const std::int32_t* value;
    const std::int32_t* end;
    std::int32_t* found;
    std::size_t window;

    bool open() const { return value < end; }
};

// Looks up the leading values of a vector that lie in a window of steps, and moves the window on to the value
// after the vector. Neither move waits for the search, or needs a branch unless the values drop.
HWY_INLINE void advance(Merge& merge, Vector lowering, const StepMap& through) {
    const Tag tag;
    const std::size_t lanes = hn::Lanes(tag);
    const std::int32_t* starts = through.starts + merge.window;
    const Vector x = hn::Sub(hn::LoadU(tag, merge.value), lowering);
    const Vector next = hn::Sub(hn::Set(tag, *std::min(merge.value + lanes, merge.end - 1)), lowering);
    const auto below = hn::Lt(x, hn::Set(tag, starts[0]));
    std::uint64_t inside = 0;
    hn::StoreMaskBits(tag, hn::AndNot(below, hn::Lt(x, hn::Set(tag, starts[lanes]))),
                      reinterpret_cast<std::uint8_t*>(&inside));
    const std::size_t taken = std::countr_one(inside);
    const std::size_t passed = lanes - hn::CountTrue(tag, hn::Lt(next, hn::LoadU(tag, starts + 1)));
    hn::StoreU(valuesIn(through, merge.window, x), tag, merge.found);
    merge.value += taken;
    merge.found += taken;
    merge.window += passed;
    if (taken + passed == 0) [[unlikely]]
        merge.window = hn::GetLane(x) < starts[0] ? 0 : merge.window + lanes;
}

/// Each round of a merge waits for the last, so the two halves of the values take turns. Each looks for its
/// first window among the `near` steps from `window` on. Returns the last window.
HWY_INLINE std::size_t lookUp(std::span<const std::int32_t> values, std::int32_t lowering,
                              const StepMap through, std::size_t window, std::size_t near,
                              std::int32_t* found) {
    const std::size_t half = values.size() / 2;
    Merge low = {values.data(), values.data() + half, found, window};
    Merge high = {low.end, values.data() + values.size(), found + half, window};
    for (std::size_t left = std::min(near, through.size - window); left > hn::Lanes(Tag()); left -= left / 2)
        for (Merge* merge : {&low, &high})
            merge->window +=
                through.starts[merge->window + left / 2] <= *merge->value - lowering ? left / 2 : 0;
    const Vector lower = hn::Set(Tag(), lowering);
    // The low half's last vector overwrites the start of the high half's results, so it is left until they
    // are saved.
    while (low.value + hn::Lanes(Tag()) <= low.end && high.open()) {
        advance(low, lower, through);
        advance(high, lower, through);
    }
    while (high.open()) advance(high, lower, through);
    const Vector firstOfHigh = hn::LoadU(Tag(), found + half);
    while (low.open()) advance(low, lower, through);
    hn::StoreU(firstOfHigh, Tag(), found + half);
    return high.window;
}

/// A short map has too few windows to repay a merge, so each vector of values tries them all.
HWY_INLINE void lookUpInShort(std::span<const std::int32_t> values, std::int32_t lowering,
                              const StepMap through, std::int32_t* found) {
    const Tag tag;
    for (std::size_t i = 0; i < values.size(); i += hn::Lanes(tag)) {
        const Vector x = hn::Sub(hn::LoadU(tag, &values[i]), hn::Set(tag, lowering));
        Vector y = x;
        for (std::size_t window = 0; window < through.size; window += hn::Lanes(tag))
            y = hn::IfThenElse(hn::Lt(x, hn::Set(tag, through.starts[window])), y,
                               valuesIn(through, window, x));
        hn::Store(y, tag, found + i);
    }
}

// Looking up and joining are apart because each is one long chain, and the processor overlaps short loops
// best.
std::size_t compose(const StepMap& first, std::int32_t lowering, const StepMap& then, const StepMap& result) {
    constexpr std::size_t kChunk = 1024;
    const Tag tag;
    const std::size_t lanes = hn::Lanes(tag);
    // Copies, since the compiler must assume that a vector store changes anything in memory.
    const StepMap from = first;
    const StepMap to = result;

    HWY_ALIGN std::int32_t buffer[kChunk + 2 * StepMap::kPadding];
    std::int32_t* found = buffer + StepMap::kPadding;
    found[-1] = -1;
    std::size_t window = 0;
    std::size_t size = 0;
    for (std::size_t done = 0; done < from.size; done += kChunk) {
        const std::size_t count = std::min(kChunk, from.size - done);
        if (then.size <= std::min<std::size_t>(48, 6 * lanes))
            lookUpInShort({from.values + done, count}, lowering, then, found);
        else
            window = lookUp({from.values + done, count}, lowering, then, window,
                            done == 0 ? then.size : 2 * kChunk, found);
        // What lies past the end repeats the last value, and so is not kept.
        hn::StoreU(hn::Set(tag, found[count - 1]), tag, found + count);
        for (std::size_t i = 0; i < count; i += lanes) {
            const Vector y = hn::Load(tag, found + i);
            const auto kept = hn::Ne(y, hn::LoadU(tag, found + i - 1));
            const Vector packing = fliphop::HWY_NAMESPACE::keptLanes(Tag(), kept);
            hn::StoreU(pick(hn::LoadU(tag, from.starts + done + i), packing), tag, to.starts + size);
            hn::StoreU(pick(y, packing), tag, to.values + size);
            size += hn::CountTrue(tag, kept);
        }
        found[-1] = found[count - 1];
    }
    markEnd(to.starts + size);
    return size;
}

// These two fill the steps from `begin` to `end`, and mark the end if that is the map's.
void listStones(const std::int32_t* sums, std::int32_t ones, const StepMap& stones, std::size_t begin,
                std::size_t end) {
    const Tag tag;
    const StepMap to = stones;
    const Vector stride = hn::Set(tag, ones * static_cast<std::int32_t>(hn::Lanes(tag)));
    Vector raise = hn::Mul(hn::Iota(tag, static_cast<std::int32_t>(begin)), hn::Set(tag, ones));
    for (std::size_t i = begin; i < end; i += hn::Lanes(tag), raise = hn::Add(raise, stride))
        hn::StoreU(hn::Add(hn::LoadU(tag, sums + i), raise), tag, to.starts + i);
    if (end == to.size) markEnd(to.starts + end);
}

void startAbove(const std::int32_t* stones, std::int32_t raise, const StepMap& result, std::size_t begin,
                std::size_t end) {
    const Tag tag;
    const StepMap to = result;
    for (std::size_t i = begin; i < end; i += hn::Lanes(tag)) {
        const Vector values = hn::LoadU(tag, stones + i);
        hn::StoreU(values, tag, to.values + i);
        hn::StoreU(hn::Max(hn::Add(values, hn::Set(tag, raise)), hn::Zero(tag)), tag, to.starts + i);
    }
    if (end == to.size) markEnd(to.starts + end);
}

}  // namespace fliphop::hopping::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fliphop::hopping {

HWY_EXPORT(compose);
HWY_EXPORT(listStones);
HWY_EXPORT(startAbove);

namespace {

/// A whole number of vectors, which stays in a core's own cache.
constexpr std::size_t kPiece = 1 << 14;

bool worthSharing(std::size_t steps, unsigned threads) {
    return threads > 1 && steps > 2 * kPiece;
}

/// Calls work(begin, end, worker) for each piece of the steps, starting them in order. It cannot be stopped.
template <class Work>
void inPieces(std::size_t steps, unsigned threads, const Work& work) {
    if (!worthSharing(steps, threads)) return work(0, steps, 0);
    parallelFor(RunContext(threads), (steps + kPiece - 1) / kPiece, [&](std::size_t piece, unsigned worker) {
        work(piece * kPiece, std::min(steps, (piece + 1) * kPiece), worker);
    });
}

// Each piece is composed aside, and learns its place in the result from the piece before it.
std::size_t composeShared(const StepMap& first, std::int32_t lowering, const StepMap& then,
                          const StepMap& result, unsigned threads) {
    constexpr std::size_t kRoom = kPiece + StepMap::kPadding;
    threads = std::min<std::size_t>(threads, first.size / kPiece);
    const auto aside = std::make_unique_for_overwrite<std::int32_t[]>(2 * kRoom * threads);
    std::atomic<std::size_t> placed = 0;
    std::size_t size = 0;
    std::int32_t lastValue = -1;
    inPieces(first.size, threads, [&](std::size_t begin, std::size_t end, unsigned worker) {
        const StepMap piece = {&aside[2 * kRoom * worker], &aside[2 * kRoom * worker + kRoom]};
        const std::size_t steps =
            compose({first.starts + begin, first.values + begin, end - begin}, lowering, then, piece);
        while (placed != begin) std::this_thread::yield();
        const std::size_t joined =
            std::exchange(lastValue, piece.values[steps - 1]) == piece.values[0] ? 1 : 0;
        const std::size_t place = std::exchange(size, size + steps - joined);
        placed = end;
        std::copy(piece.starts + joined, piece.starts + steps, result.starts + place);
        std::copy(piece.values + joined, piece.values + steps, result.values + place);
    });
    std::fill_n(result.starts + size, StepMap::kPadding, std::numeric_limits<std::int32_t>::max());
    return size;
}

}  // namespace

std::size_t compose(const StepMap& first, std::int32_t lowering, const StepMap& then, const StepMap& result,
                    unsigned threads) {
    if (worthSharing(first.size, threads)) return composeShared(first, lowering, then, result, threads);
    return HWY_DYNAMIC_DISPATCH(compose)(first, lowering, then, result);
}

void listStones(const std::int32_t* sums, std::int32_t ones, const StepMap& stones, unsigned threads) {
    inPieces(stones.size, threads, [&](std::size_t begin, std::size_t end, unsigned) {
        HWY_DYNAMIC_DISPATCH(listStones)(sums, ones, stones, begin, end);
    });
}

void startAbove(const std::int32_t* stones, std::int32_t raise, const StepMap& result, unsigned threads) {
    inPieces(result.size, threads, [&](std::size_t begin, std::size_t end, unsigned) {
        HWY_DYNAMIC_DISPATCH(startAbove)(stones, raise, result, begin, end);
    });
}

}  // namespace fliphop::hopping
#endif
