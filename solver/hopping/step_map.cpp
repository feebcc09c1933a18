#include "solver/hopping/step_map.h"

#include <limits>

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

/// For each lane of x, the last lane of the sorted `starts` that is not above it: a binary search in
/// registers.
HWY_INLINE Vector stepsOf(Vector x, Vector starts) {
    const Tag tag;
    Vector found = hn::Zero(tag);
    for (auto stride = static_cast<std::int32_t>(hn::Lanes(tag) / 2); stride > 0; stride /= 2) {
        const Vector probe = hn::Add(found, hn::Set(tag, stride));
        found = hn::IfThenElse(hn::Lt(x, pick(starts, probe)), found, probe);
    }
    return found;
}

// A merge, one vector at a time. A vector of values is looked up in one window of steps after another, round
// the ring of windows, until each lane has met the window that holds it. That is right in any order; in
// rising order the ring is gone round once in all.
std::size_t compose(const StepMap& first, std::int32_t lowering, const StepMap& then, const StepMap& result) {
    const Tag tag;
    const std::size_t lanes = hn::Lanes(tag);
    const Vector laneBefore = hn::And(hn::Iota(tag, -1), hn::Set(tag, static_cast<std::int32_t>(lanes - 1)));
    // Copies, since the compiler must assume that a vector store changes anything in memory.
    const StepMap from = first;
    const StepMap through = then;
    const StepMap to = result;

    std::size_t window = 0;
    while (through.starts[window + lanes] <= from.values[0] - lowering) window += lanes;
    std::size_t size = 0;
    Vector earlier = hn::Set(tag, -1);
    for (std::size_t i = 0; i < from.size; i += lanes) {
        const auto present = hn::FirstN(tag, HWY_MIN(from.size - i, lanes));
        const Vector x = hn::Sub(hn::LoadU(tag, from.values + i), hn::Set(tag, lowering));
        Vector y = x;
        for (auto open = present;;) {
            const auto inside = hn::AndNot(hn::Lt(x, hn::Set(tag, through.starts[window])),
                                           hn::Lt(x, hn::Set(tag, through.starts[window + lanes])));
            const Vector steps = stepsOf(x, hn::LoadU(tag, through.starts + window));
            y = hn::IfThenElse(inside, pick(hn::LoadU(tag, through.values + window), steps), y);
            open = hn::AndNot(inside, open);
            if (hn::AllFalse(tag, open)) break;
            window = window + lanes < through.size ? window + lanes : 0;
        }
        const Vector rotated = pick(y, laneBefore);
        const auto kept =
            hn::AndNot(hn::Eq(y, hn::IfThenElse(hn::FirstN(tag, 1), earlier, rotated)), present);
        earlier = rotated;
        const Vector packing = fliphop::HWY_NAMESPACE::keptLanes(Tag(), kept);
        hn::StoreU(pick(hn::LoadU(tag, from.starts + i), packing), tag, to.starts + size);
        hn::StoreU(pick(y, packing), tag, to.values + size);
        size += hn::CountTrue(tag, kept);
    }
    markEnd(to.starts + size);
    return size;
}

void listStones(const std::int32_t* sums, std::int32_t ones, const StepMap& stones) {
    const Tag tag;
    const StepMap to = stones;
    const Vector stride = hn::Set(tag, ones * static_cast<std::int32_t>(hn::Lanes(tag)));
    Vector raise = hn::Mul(hn::Iota(tag, 0), hn::Set(tag, ones));
    for (std::size_t i = 0; i < to.size; i += hn::Lanes(tag), raise = hn::Add(raise, stride))
        hn::StoreU(hn::Add(hn::LoadU(tag, sums + i), raise), tag, to.starts + i);
    markEnd(to.starts + to.size);
}

void startAbove(const std::int32_t* stones, std::int32_t raise, const StepMap& result) {
    const Tag tag;
    const StepMap to = result;
    for (std::size_t i = 0; i < to.size; i += hn::Lanes(tag)) {
        const Vector values = hn::LoadU(tag, stones + i);
        hn::StoreU(values, tag, to.values + i);
        hn::StoreU(hn::Max(hn::Add(values, hn::Set(tag, raise)), hn::Zero(tag)), tag, to.starts + i);
    }
    markEnd(to.starts + to.size);
}

}  // namespace fliphop::hopping::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fliphop::hopping {

HWY_EXPORT(compose);
HWY_EXPORT(listStones);
HWY_EXPORT(startAbove);

std::size_t compose(const StepMap& first, std::int32_t lowering, const StepMap& then, const StepMap& result) {
    return HWY_DYNAMIC_DISPATCH(compose)(first, lowering, then, result);
}

void listStones(const std::int32_t* sums, std::int32_t ones, const StepMap& stones) {
    HWY_DYNAMIC_DISPATCH(listStones)(sums, ones, stones);
}

void startAbove(const std::int32_t* stones, std::int32_t raise, const StepMap& result) {
    HWY_DYNAMIC_DISPATCH(startAbove)(stones, raise, result);
}

}  // namespace fliphop::hopping
#endif
