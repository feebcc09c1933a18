#include "solver/core/decimal_writer.h"

#include <algorithm>

namespace fliphop {

void DecimalWriter::setBase(const Integer& base) {
    const Integer unit = toInteger(Wide{kSixteenDigits} * kSixteenDigits);
    m_high = base / unit;
    m_low = toWide(base - m_high * unit);
    m_room = mpz_sizeinbase(m_high.get_mpz_t(), 10) + 48;
    m_current = false;
}

char* DecimalWriter::writeLong(char* out, Wide low) {
    const Wide upper = low / kSixteenDigits;
    const auto bottom = static_cast<std::uint64_t>(low - upper * kSixteenDigits);
    const Wide carry = upper < kSixteenDigits ? 0 : upper / kSixteenDigits;
    const auto middle = static_cast<std::uint64_t>(upper - carry * kSixteenDigits);
    const auto writeSixteen = [](char* to, std::uint64_t value) {
        return writePadded(writePadded(to, value / kEightDigits), value % kEightDigits);
    };
    if (m_high == 0 && carry == 0) return writeSixteen(writeShort(out, middle), bottom);

    if (!m_current || carry != m_carry) {
        if (const Integer top = m_high + toInteger(carry); top != m_converted) {
            m_converted = top;
            m_digits = top.get_str();
        }
        m_carry = carry;
        m_current = true;
    }
    return writeSixteen(writeSixteen(std::ranges::copy(m_digits, out).out, middle), bottom);
}

}  // namespace fliphop
