#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string>

#include "solver/core/integer.h"

namespace fliphop {

/// Writes base + offset in decimal for many offsets. The digits above the lowest 32 hardly ever change, so
/// they are converted once, and a row of a million-digit table costs only a copy.
class DecimalWriter {
public:
    void setBase(const Integer& base);

    /// The room that write() needs, which is more than it keeps.
    std::size_t room() const { return m_room; }

    /// Returns the end of the digits. Precondition: offset < 2^127.
    char* write(char* out, Wide offset) {
        const Wide low = m_low + offset;
        if (m_high == 0 && low < kSixteenDigits) [[likely]]
            return writeShort(out, static_cast<std::uint64_t>(low));
        return writeLong(out, low);
    }

    /// Precondition: value < 10^16.
    static char* writeShort(char* out, std::uint64_t value) {
        if (value < kEightDigits) return writeTrimmed(out, value);
        return writePadded(writeTrimmed(out, value / kEightDigits), value % kEightDigits);
    }

private:
    static constexpr std::uint64_t kEightDigits = 100'000'000;
    static constexpr std::uint64_t kSixteenDigits = kEightDigits * kEightDigits;
    static constexpr std::uint64_t kZeros = 0x3030303030303030;

    /// The eight digits of a number below 10^8, a byte each, the first one lowest. Each step splits every
    /// field in two at once; the multipliers divide exactly by 100 below 10^4 and by 10 below 100.
    static std::uint64_t spread(std::uint32_t value) {
        static_assert(std::endian::native == std::endian::little);
        const std::uint64_t fours = value / 10'000 | std::uint64_t{value % 10'000} << 32;
        const std::uint64_t hundreds = (fours * 10486 >> 20) & 0x0000007F0000007F;
        const std::uint64_t twos = hundreds | (fours - 100 * hundreds) << 16;
        const std::uint64_t tens = (twos * 103 >> 10) & 0x000F000F000F000F;
        return tens | (twos - 10 * tens) << 8;
    }

    static char* writePadded(char* out, std::uint32_t value) {
        const std::uint64_t digits = spread(value) | kZeros;
        std::memcpy(out, &digits, sizeof digits);
        return out + sizeof digits;
    }

    static char* writeTrimmed(char* out, std::uint32_t value) {
        const std::uint64_t spreadOut = spread(value);
        const int zeros = std::countr_zero(spreadOut | std::uint64_t{1} << 56) / 8;
        const std::uint64_t digits = (spreadOut | kZeros) >> 8 * zeros;
        std::memcpy(out, &digits, sizeof digits);
        return out + sizeof digits - zeros;
    }

    char* writeLong(char* out, Wide low);

    Integer m_high;  ///< base = m_high · 10^32 + m_low
    Wide m_low = 0;
    std::size_t m_room = 0;
    Integer m_converted;  ///< The number that m_digits spells.
    std::string m_digits;
    Wide m_carry = 0;  ///< m_converted − m_high, when m_current.
    bool m_current = false;
};

}  // namespace fliphop
