#pragma once

#include <array>
#include <cstdint>

#include "solver/flipping/nimber.h"
#include "solver/flipping/solving/zeroed_bytes.h"

namespace fliphop::flipping {

/// The most discs that a kernel takes at a time, one in each byte of the widest vector.
constexpr std::uint32_t kWindow = 64;

/// The prefix XORs P[0..size] of a strip, stored for byte-wide vectors as one array for each digit. Digit 0
/// is bits 0..3, the index of a byte shuffle; digit 1 is bits 4..11; and so on, for as many as values need.
class Prefixes {
public:
    /// Digit 0 of the window before P[0], and of entries not yet set. A byte shuffle maps it to zero.
    static constexpr std::uint8_t kAbsent = 0x80;

    /// Values below this have two digits, as do all those of the standard rules.
    static constexpr Nimber kNarrowBound = 1 << 12;

    /// The digits that values below the bound have.
    static constexpr int placesFor(Nimber bound) {
        return bound <= kNarrowBound ? 2 : bound <= kNarrowBound << 8 ? 3 : 4;
    }
    static constexpr int shiftOf(int place) { return place == 0 ? 0 : 8 * place - 4; }
    static constexpr std::uint8_t digitOf(Nimber value, int place) {
        return place == 0 ? value & 15 : value >> shiftOf(place);
    }

    /// All zeros.
    explicit Prefixes(std::uint32_t size);

    Nimber operator[](std::uint32_t index) const {
        Nimber value = digits(0)[index] | digits(1)[index] << shiftOf(1);
        for (int place = 2; place < m_places; ++place) value |= digits(place)[index] << shiftOf(place);
        return value;
    }

    /// Sets one entry, making room for more digits when the value needs them.
    void set(std::uint32_t index, Nimber value);

    /// Points at the digit of P[0]. A window before the first entry and after the last can be read too.
    const std::uint8_t* digits(int place) const { return m_digits[place].data() + kWindow; }
    std::uint8_t* digits(int place) { return m_digits[place].data() + kWindow; }

private:
    std::size_t m_bytes;
    int m_places = 2;
    std::array<ZeroedBytes, 4> m_digits;
};

}  // namespace fliphop::flipping
