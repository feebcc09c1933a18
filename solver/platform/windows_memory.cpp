#ifdef _WIN32

// Windows takes back each chunk of a long table when it is freed, and faults the next one in again. Its heap
// has no setting against that, as glibc's has, so a few blocks of each size are kept here.

#include <array>
#include <atomic>
#include <bit>
#include <cstdlib>
#include <new>

namespace {

constexpr int kLeastKeptBits = 16;
constexpr int kMostKeptBits = 22;

using Shelf = std::array<std::atomic<void*>, 4>;

/// Where spare blocks wait whose size rounds up to the same power of two; null if those are not kept.
Shelf* shelfFor(std::size_t size) {
    static constinit std::array<Shelf, kMostKeptBits - kLeastKeptBits + 1> shelves = {};
    const int bits = std::bit_width(size - 1);
    return bits >= kLeastKeptBits && bits <= kMostKeptBits ? &shelves[bits - kLeastKeptBits] : nullptr;
}

}  // namespace

void* operator new(std::size_t size) {
    if (Shelf* const shelf = shelfFor(size)) {
        for (std::atomic<void*>& place : *shelf)
            if (void* const block = place.exchange(nullptr)) return block;
        size = std::bit_ceil(size);
    }
    while (true) {
        if (void* const block = std::malloc(size == 0 ? 1 : size)) return block;
        const std::new_handler handler = std::get_new_handler();
        if (handler == nullptr) throw std::bad_alloc();
        handler();
    }
}

void operator delete(void* block) noexcept {
    std::free(block);
}

void operator delete(void* block, std::size_t size) noexcept {
    if (Shelf* const shelf = shelfFor(size))
        for (std::atomic<void*>& place : *shelf)
            if (void* none = nullptr; place.compare_exchange_strong(none, block)) return;
    std::free(block);
}

#endif
