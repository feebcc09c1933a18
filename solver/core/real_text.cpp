#include "solver/core/real_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstring>
#include <limits>
#include <utility>

#include "solver/core/decimal_writer.h"
#include "solver/core/errors.h"
#include "solver/core/integer_parser.h"
#include "solver/core/text.h"

namespace fliphop {
namespace {

constexpr int kDigits = 15;

constexpr std::int64_t kLeastOfTooManyDigits = 1'000'000'000'000'000;
constexpr int kFarthestPower = 290;

/// What rounding took from the product of a and b. std::fma is done in software on Windows.
double lostIn(double product, double a, double b) {
    const auto upperHalf = [](double x) {
        return std::bit_cast<double>(std::bit_cast<std::uint64_t>(x) >> 27 << 27);
    };
    const double highA = upperHalf(a);
    const double highB = upperHalf(b);
    return highA * highB - product + highA * (b - highB) + (a - highA) * highB + (a - highA) * (b - highB);
}

/// size · 10^(14 − exponent), rounded; 0 if that is too near a half to be sure of.
std::int64_t leadingDigits(double size, int exponent) {
    // Each power is the sum of two doubles.
    static const auto powers = [] {
        std::array<std::pair<double, double>, 2 * kFarthestPower + 1> all = {};
        for (int at = 0; at < std::ssize(all); ++at) {
            const long double power = std::pow(10.0L, kDigits - 1 + kFarthestPower - at);
            all[at] = {power, power - static_cast<double>(power)};
        }
        return all;
    }();
    // The error of the power, and a generous bound on that of the sums below.
    constexpr double kDoubt = 4 * kLeastOfTooManyDigits * std::numeric_limits<long double>::epsilon() + 1e-6;
    const std::pair<double, double> power = powers[exponent + kFarthestPower];
    const double scaled = size * power.first;
    const auto whole = static_cast<std::int64_t>(scaled);
    const double part =
        scaled - static_cast<double>(whole) + lostIn(scaled, size, power.first) + size * power.second;
    return std::abs(part - 0.5) < kDoubt ? 0 : whole + (part > 0.5 ? 1 : 0);
}

}  // namespace

// std::to_chars would take most of a formula's time, so it is left only the doubtful cases.
char* writeReal(char* out, double value) {
    const double size = std::abs(value);
    if (size == 0) return std::ranges::fill_n(out, 1, '0');
    constexpr int kLog2 = 78913;  // log10(2) · 2^18
    int exponent = (static_cast<int>(std::bit_cast<std::uint64_t>(size) >> 52) - 1023) * kLog2 >> 18;
    std::int64_t whole = std::abs(exponent) < kFarthestPower ? leadingDigits(size, exponent) : 0;
    if (whole >= kLeastOfTooManyDigits) whole = leadingDigits(size, ++exponent);
    if (whole < kLeastOfTooManyDigits / 10 || whole >= kLeastOfTooManyDigits)
        return std::to_chars(out, out + kRealRoom, value, std::chars_format::general, kDigits).ptr;

    if (value < 0) *out++ = '-';
    const bool fixed = exponent >= -4 && exponent < kDigits;
    const int before = fixed ? exponent + 1 : 1;
    // The digits go where the decimals belong, and those before the point are then moved up.
    std::memcpy(out, "0.00000", sizeof "0.00000");
    char* const digits = out + (before > 0 ? 1 : 2 - before);
    char* end = DecimalWriter::writeShort(digits, whole);
    for (int at = 0; at < before; ++at) out[at] = std::exchange(digits[at], '.');
    while (end[-1] == '0') --end;
    out = end[-1] == '.' ? end - 1 : end;
    if (fixed) return out;
    for (const char c : {'e', exponent < 0 ? '-' : '+'}) *out++ = c;
    if (std::abs(exponent) < 10) *out++ = '0';
    return std::to_chars(out, out + 3, std::abs(exponent)).ptr;
}

std::string realText(double value) {
    char text[kRealRoom];
    return {text, writeReal(text, value)};
}

std::string fractionText(const Fraction& value) {
    if (value.get_den() == 1) return value.get_num().get_str();
    if (abs(value) < 1e12) return realText(toReal(value));
    std::string text = floorOf(value * 1000 + Fraction(1, 2)).get_str();
    return text.insert(text.size() - 3, ".");
}

Message briefNumber(const Fraction& value, bool real) {
    constexpr int kBrief = 5;
    if (real || (value.get_den() != 1 && value < 1e5)) return briefReal(toReal(value), kBrief);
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

/// 1.500 may be fifteen hundred, since whoever means one and a half leaves the zeros out.
static bool mayBeGrouped(std::string_view text) {
    const std::size_t point = text.find('.');
    return point >= 1 && point <= 3 && text.size() == point + 4 && text[0] != '0' && text.back() == '0';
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
    if (isReal && std::abs(real) < kLeastOfTooManyDigits && !mayBeGrouped(text)) return real;
    return parseInteger(text);
}

}  // namespace fliphop
