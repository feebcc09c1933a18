#include "app/charts/exact_column.h"

#include <utility>

namespace fliphop {
namespace {

/// Up to here a number fits beside an axis in full.
constexpr std::size_t kLongestLabelBits = 66;

Integer anchorOf(const Integer& least, const Integer& spread) {
    if (mpz_sizeinbase(least.get_mpz_t(), 2) <= kLongestLabelBits || least < 1000 * spread) return 0;
    Integer round = 10;
    while (round <= spread) round *= 10;
    return least - least % round;
}

}  // namespace

ExactColumn::ExactColumn(NumberColumn numbers, std::size_t least, std::size_t greatest)
    : m_numbers(std::move(numbers)),
      m_anchor(
          anchorOf(m_numbers.at(least), toInteger(m_numbers.offset(greatest) - m_numbers.offset(least)))),
      m_anchorDigits(m_anchor.get_str()),
      m_shift(toWide(m_numbers.at(least) - m_anchor) - m_numbers.offset(least)) {
    m_writer.setBase(m_numbers.base());
    // The first use converts the base, which later ones only copy.
    digits(least);
}

std::string ExactColumn::digits(std::size_t row) const {
    const std::scoped_lock lock(m_writing);
    std::string text(m_writer.room(), '\0');
    text.resize(m_writer.write(text.data(), m_numbers.offset(row)) - text.data());
    return text;
}

}  // namespace fliphop
