#include "solver/flipping/solving/zeroed_bytes.h"

#include <new>

#include "solver/platform/platform.h"

namespace fliphop::flipping {

ZeroedBytes::ZeroedBytes(std::size_t size) {
    constexpr std::size_t kCacheLine = 64;
    constexpr std::size_t kHugePage = 2 << 20;
    // Below this, zeroing whole huge pages costs more than they save.
    constexpr std::size_t kLeastHuge = 8 * kHugePage;
    const std::size_t unit = size < kLeastHuge ? kCacheLine : kHugePage;
    const std::size_t rounded = (size + unit - 1) / unit * unit;
    std::size_t room = rounded + unit;
    m_memory.reset(std::calloc(room, 1));
    void* start = m_memory.get();
    if (start == nullptr) throw std::bad_alloc();
    m_data = static_cast<std::uint8_t*>(std::align(unit, rounded, start, room));
    if (unit == kHugePage) platform::preferHugePages(m_data, rounded);
}

}  // namespace fliphop::flipping
