#include "app/charts/ticks.h"

#include <algorithm>
#include <array>

#include "app/base/text.h"
#include "solver/core/text.h"

namespace fliphop {
namespace {

constexpr std::size_t kLongestInFull = 30;
constexpr std::size_t kLongestMantissa = 4;

/// The powers of ten between which round numbers are written out.
struct Plain {
    int least;
    int most;
};
constexpr Plain kEven = {-4, 6};
constexpr Plain kLogarithmic = {-4, 4};

std::size_t significantDigits(std::string_view digits) {
    return digits.find_last_not_of('0') + 1;
}

/// These three take a number as digits · 10^exponent.
int powerOf(std::string_view digits, int exponent) {
    return static_cast<int>(digits.size()) - 1 + exponent;
}

std::string asPower(std::string_view digits, int exponent) {
    std::string text(digits.substr(0, significantDigits(digits)));
    if (text.size() > 1) text.insert(1, ".");
    return (text == "1" ? "10" : text + "×10") + raised(std::to_string(powerOf(digits, exponent)));
}

std::string writtenOut(std::string digits, int exponent, bool trim) {
    if (exponent >= 0) return readable(digits.append(exponent, '0'));
    digits.insert(0, std::max(0, -powerOf(digits, exponent)), '0');
    std::string decimals = digits.substr(digits.size() + exponent);
    if (trim) decimals.resize(significantDigits(decimals));
    return readable(digits.substr(0, digits.size() + exponent)) + (decimals.empty() ? "" : ".") + decimals;
}

/// An axis uses powers for all its ticks or for none, apart from whole numbers of a digit or two.
std::vector<Tick> labelled(const std::vector<Integer>& values, int exponent, bool logarithmic) {
    const Plain plain = logarithmic ? kLogarithmic : kEven;
    bool anyLong = false;
    bool allRound = true;
    for (const Integer& value : values) {
        const std::string digits = Integer(abs(value)).get_str();
        const int power = powerOf(digits, exponent);
        anyLong = anyLong || (value != 0 && (power < plain.least || power > plain.most));
        allRound = allRound && significantDigits(digits) <= kLongestMantissa;
    }
    const Fraction unit = powerOfTen(exponent);
    std::vector<Tick> ticks;
    for (const Integer& value : values) {
        const std::string digits = Integer(abs(value)).get_str();
        const int power = powerOf(digits, exponent);
        const bool asPowers = anyLong && allRound;
        const std::string size = value == 0 ? "0"
                                 : asPowers && power != 0 && power != 1
                                     ? asPower(digits, exponent)
                                     : writtenOut(digits, exponent, logarithmic || asPowers);
        ticks.push_back({value * unit, (value < 0 ? "−" : "") + size});
    }
    return ticks;
}

/// Zero, and every `stride`th power of ten from the highest down, times each factor, with both signs.
std::vector<Integer> powersWithin(const Integer& low, const Integer& high, const std::vector<int>& factors,
                                  int stride) {
    const Integer largest = std::max<Integer>(high, -low);
    const int top = powerOf(largest.get_str(), 0);
    const Integer step = powerOfTen(stride).get_num();
    std::vector<Integer> values = {0};
    for (Integer power = powerOfTen(top % stride).get_num(); power <= largest; power *= step)
        for (const int factor : factors) values.insert(values.end(), {factor * power, -factor * power});
    std::erase_if(values, [&](const Integer& value) { return value < low || value > high; });
    std::ranges::sort(values);
    return values;
}

}  // namespace

Fraction powerOfTen(int exponent) {
    const Integer power = toPower(10, std::abs(exponent));
    return exponent < 0 ? Fraction(1, power) : Fraction(power);
}

std::vector<Tick> evenTicks(const Fraction& low, const Fraction& high, int most, bool whole) {
    const Fraction span = high - low;
    const auto length = [](const Integer& number) {
        return static_cast<int>(mpz_sizeinbase(number.get_mpz_t(), 10));
    };
    const int finest = length(span.get_num()) - length(span.get_den()) - 4;
    for (int exponent = whole ? std::max(0, finest) : finest;; ++exponent) {
        for (const int factor : {1, 2, 5}) {
            const Fraction step = factor * powerOfTen(exponent);
            const Integer first = ceilingOf(low / step);
            const Integer last = floorOf(high / step);
            if (last - first >= most) continue;
            std::vector<Integer> values;
            for (Integer multiple = first; multiple <= last; ++multiple)
                values.emplace_back(factor * multiple);
            return labelled(values, exponent, false);
        }
    }
}

std::vector<Tick> logTicks(const Fraction& low, const Fraction& high, int most, int leastPower) {
    const Integer first = ceilingOf(low / powerOfTen(leastPower));
    const Integer last = floorOf(high / powerOfTen(leastPower));
    std::vector<Integer> values = powersWithin(first, last, {1, 2, 5}, 1);
    if (values.size() < 4) return {};
    for (int stride = 1; std::ssize(values) > std::max(most, 3); stride += 1 + stride / 8)
        values = powersWithin(first, last, {1}, stride);
    return labelled(values, leastPower, true);
}

QString figureText(const Message& message) {
    return translated(message, [](std::string_view value) {
        return std::ranges::all_of(value, isDigit) ? readable(value) : std::string(value);
    });
}

std::string readable(std::string_view digits) {
    if (digits.starts_with('-')) return "−" + readable(digits.substr(1));
    if (digits.size() > kLongestInFull) return translated(shortened(digits, kLongestInFull)).toStdString();
    if (digits.size() <= 4 || !std::ranges::all_of(digits, isDigit)) return std::string(digits);
    std::string text;
    for (std::size_t at = 0; at < digits.size(); ++at) {
        if (at != 0 && (digits.size() - at) % 3 == 0) text += "\u202F";
        text += digits[at];
    }
    return text;
}

std::string readableRound(std::string_view digits) {
    return powerOf(digits, 0) > kEven.most && significantDigits(digits) <= kLongestMantissa
               ? asPower(digits, 0)
               : readable(digits);
}

}  // namespace fliphop
