// Compiled once for each Highway target, so its guard toggles.
#if defined(FLIPHOP_KEPT_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef FLIPHOP_KEPT_LANES_INL_H
#undef FLIPHOP_KEPT_LANES_INL_H
#else
#define FLIPHOP_KEPT_LANES_INL_H
#endif

#include <hwy/highway.h>

#include <array>
#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace fliphop::HWY_NAMESPACE {

/// The numbers of the 32-bit lanes that `kept` selects, moved to the front.
template <class Tag>
HWY_INLINE hwy::HWY_NAMESPACE::Vec<Tag> keptLanes(Tag tag, hwy::HWY_NAMESPACE::Mask<Tag> kept) {
    namespace hn = hwy::HWY_NAMESPACE;
    if constexpr (hn::MaxLanes(Tag()) > 8) {
        return hn::Compress(hn::Iota(tag, 0), kept);
    } else {
        // On narrow vectors Highway 1.0.3 copies a table to the stack for each Compress, which is far slower.
        alignas(32) static constexpr auto kByMask = [] {
            std::array<std::array<hn::TFromD<Tag>, 8>, 256> table{};
            for (int mask = 0; mask < 256; ++mask)
                for (int lane = 0, count = 0; lane < 8; ++lane)
                    if ((mask >> lane & 1) != 0) table[mask][count++] = lane;
            return table;
        }();
        std::uint8_t bits[8];
        hn::StoreMaskBits(tag, kept, bits);
        return hn::Load(tag, kByMask[bits[0]].data());
    }
}

}  // namespace fliphop::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
