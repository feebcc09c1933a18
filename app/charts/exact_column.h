#pragma once

#include <mutex>
#include <string>

#include "solver/core/decimal_writer.h"
#include "solver/core/table.h"

namespace fliphop {

/// A column of integers of any size, ready to be drawn and spelled out at once. Numbers that are long and
/// close together are measured from an anchor, a round number just below them; all others from zero.
class ExactColumn {
public:
    /// `least` and `greatest` are rows that hold those values. Slow for numbers of a million digits.
    ExactColumn(NumberColumn numbers, std::size_t least, std::size_t greatest);

    const NumberColumn& numbers() const { return m_numbers; }
    const Integer& anchor() const { return m_anchor; }
    const std::string& anchorDigits() const { return m_anchorDigits; }
    Wide aboveAnchor(std::size_t row) const { return m_shift + m_numbers.offset(row); }

    /// The number in full. Any thread may call it.
    std::string digits(std::size_t row) const;

private:
    NumberColumn m_numbers;
    Integer m_anchor;
    std::string m_anchorDigits;
    Wide m_shift = 0;  ///< base − anchor, modulo 2^128.
    mutable std::mutex m_writing;
    mutable DecimalWriter m_writer;
};

}  // namespace fliphop
