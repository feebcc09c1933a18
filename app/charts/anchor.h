#pragma once

#include <mutex>
#include <string>

#include "solver/core/decimal_writer.h"

namespace fliphop {

/// What an axis counts from. For numbers that are long and close together it is a round number just below
/// them; for all others it is zero.
class Anchor {
public:
    /// Slow for numbers of a million digits, so that nothing else is.
    Anchor(const Fraction& least, const Fraction& greatest);

    const Integer& value() const { return m_value; }
    bool isZero() const { return m_value == 0; }
    const std::string& digits() const { return m_digits; }

    /// The number that is so much above it, in full. Any thread may call it.
    std::string digitsAbove(const Integer& above) const;

private:
    Integer m_value;
    std::string m_digits;
    mutable std::mutex m_writing;
    mutable DecimalWriter m_writer;
};

}  // namespace fliphop
