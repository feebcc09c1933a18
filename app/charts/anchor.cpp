#include "app/charts/anchor.h"

namespace fliphop {
namespace {

/// Up to here a number fits beside an axis in full.
constexpr std::size_t kLongestLabelBits = 66;

Integer anchorOf(const Integer& least, const Integer& spread) {
    if (bitLength(least) <= kLongestLabelBits || least < 1000 * spread) return 0;
    Integer round = 10;
    while (round <= spread) round *= 10;
    return least - least % round;
}

}  // namespace

Anchor::Anchor(const Fraction& least, const Fraction& greatest)
    : m_value(anchorOf(floorOf(least), ceilingOf(greatest - least))) {
    m_writer.setBase(m_value);
    // The first use converts the upper digits, which later ones only copy.
    m_digits = digitsAbove(0);
}

std::string Anchor::digitsAbove(const Integer& above) const {
    if (above < 0) return Integer(m_value + above).get_str();
    const std::scoped_lock lock(m_writing);
    std::string text(m_writer.room(), '\0');
    text.resize(m_writer.write(text.data(), toWide(above)) - text.data());
    return text;
}

}  // namespace fliphop
