#include "solver/core/real_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstring>

#include "solver/core/decimal_writer.h"
#include "solver/core/errors.h"
#include "solver/core/integer_parser.h"
#include "solver/core/text.h"

namespace fliphop {
namespace {

constexpr int kDigits = 15;

/// The powers of ten that a double holds exactly.
constexpr auto kPowers = [] {
    std::array<double, 23> powers = {1};
    for (std::size_t at = 1; at < powers.size(); ++at) powers[at] = 10 * powers[at - 1];
    return powers;
}();

/// size · 10^shift, which is below 2^52, rounded as the exact product would be.
std::uint64_t scaled(double size, int shift) {
    const double power = kPowers[std::abs(shift)];
    const double near = shift >= 0 ? size * power : size / power;
    const auto whole = static_cast<std::int64_t>(near);
    const double part = near - static_cast<double>(whole);
    if (part != 0.5) return whole + (part > 0.5 ? 1 : 0);
    const double lost = shift >= 0 ? std::fma(size, power, -near) : std::fma(-near, power, size);
    return whole + (lost == 0 ? whole % 2 : lost > 0 ? 1 : 0);
}

}  // namespace

// std::to_chars would take most of a formula's time, so it is left the very large and the very small.
char* writeReal(char* out, double value) {
    const double size = std::abs(value);
    if (size == 0) return std::ranges::fill_n(out, 1, '0');
    if (size < 1e-7 || size > 1e35)
        return std::to_chars(out, out + kRealRoom, value, std::chars_format::general, kDigits).ptr;
    constexpr int kLog2 = 1233;  // log10(2) · 2^12
    int exponent = (static_cast<int>(std::bit_cast<std::uint64_t>(size) >> 52) - 1023) * kLog2 >> 12;
    std::uint64_t whole = scaled(size, kDigits - 1 - exponent);
    while (whole >= static_cast<std::uint64_t>(kPowers[kDigits]))
        whole = scaled(size, kDigits - 1 - ++exponent);

    char digits[2 * (kDigits + 1)] = {};
    DecimalWriter::writeShort(digits, whole);
    int kept = kDigits;
    while (digits[kept - 1] == '0') --kept;
    if (value < 0) *out++ = '-';
    const bool fixed = exponent >= -4 && exponent < kDigits;
    if (fixed && exponent < 0) {
        std::memcpy(out, "0.000", sizeof "0.000");
        std::memcpy(out + 1 - exponent, digits, kDigits + 1);
        return out + 1 - exponent + kept;
    }
    const int before = fixed ? exponent + 1 : 1;
    std::memcpy(out, digits, kDigits + 1);
    out[before] = '.';
    std::memcpy(out + before + 1, digits + before, kDigits + 1);
    out += kept > before ? kept + 1 : before;
    if (fixed) return out;
    for (const char c : {'e', exponent < 0 ? '-' : '+'}) *out++ = c;
    for (const int digit : {std::abs(exponent) / 10, std::abs(exponent) % 10}) *out++ = '0' + digit;
    return out;
}

std::string realText(double value) {
    char text[kRealRoom];
    return {text, writeReal(text, value)};
}

std::string fractionText(const Fraction& value) {
    if (value.get_den() == 1) return value.get_num().get_str();
    if (abs(value) < kPowers[kDigits - 3]) return realText(toReal(value));
    std::string text = floorOf(value * 1000 + Fraction(1, 2)).get_str();
    return text.insert(text.size() - 3, ".");
}

Message briefNumber(const Fraction& value, bool real) {
    constexpr int kBrief = 5;
    if (real || (value.get_den() != 1 && value < kPowers[kBrief])) return briefReal(toReal(value), kBrief);
    const Message whole = shortened(floorOf(value + Fraction(1, 2)).get_str());
    return value.get_den() == 1 ? whole : Message("about %1", whole);
}

Message briefReal(double value, int digits) {
    if (value < 0) return Message::plain("−%1", {briefReal(-value, digits)});
    const std::string text = fmt::format("{:.{}g}", std::abs(value), digits);
    const std::size_t mark = text.find('e');
    if (mark == std::string::npos) return Message::plain(text);
    return Message::plain(text.substr(0, mark) + "×10" +
                          raised(std::to_string(std::stoi(text.substr(mark + 1)))));
}

Fraction parseFraction(std::string_view text) {
    text = trimmed(text);
    for (const std::string_view minus : {"-", "−"})
        if (text.starts_with(minus) && text.size() > minus.size() && text[minus.size()] != '-')
            return -parseFraction(text.substr(minus.size()));
    double real = 0;
    const auto read = std::from_chars(text.data(), text.data() + text.size(), real);
    const bool isReal =
        read.ec == std::errc() && read.ptr == text.data() + text.size() && std::isfinite(real);
    // A large one is whole, and a double would round it.
    if (isReal && std::abs(real) < kPowers[kDigits]) return real;
    return parseInteger(text);
}

}  // namespace fliphop
