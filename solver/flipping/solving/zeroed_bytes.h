#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>

namespace fliphop::flipping {

/// Bytes that start as zeros and on a cache line. A large run of them is zeroed by the system when first
/// touched, and lies in huge pages, because the kernels read it at thousands of places at once.
class ZeroedBytes {
public:
    ZeroedBytes() = default;
    explicit ZeroedBytes(std::size_t size);

    std::uint8_t* data() { return m_data; }
    const std::uint8_t* data() const { return m_data; }

private:
    struct Free {
        void operator()(void* memory) const { std::free(memory); }
    };

    std::unique_ptr<void, Free> m_memory;
    std::uint8_t* m_data = nullptr;
};

}  // namespace fliphop::flipping
