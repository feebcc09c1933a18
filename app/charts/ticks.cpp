#include "app/charts/ticks.h"

#include <algorithm>
#include <array>

#include "app/base/text.h"
#include "solver/core/text.h"

namespace fliphop {
namespace {

constexpr std::size_t kLongestInFull = 30;
constexpr std::size_t kLongestPlain = 7;  ///< Digits. Round numbers with more become powers.
constexpr std::size_t kLongestMantissa = 4;

std::size_t significantDigits(std::string_view digits) {
    return digits.find_last_not_of('0') + 1;
}

std::string asPower(std::string_view digits) {
    constexpr std::array kRaised = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    std::string text(digits.substr(0, significantDigits(digits)));
    if (text.empty()) return "0";
    if (text.size() > 1) text.insert(1, ".");
    text = text == "1" ? "10" : text + "×10";
    for (const char digit : std::to_string(digits.size() - 1)) text += kRaised[digit - '0'];
    return text;
}

/// An axis uses powers for all its ticks or for none, apart from numbers of a digit or two.
std::vector<Tick> labelled(const std::vector<Integer>& values) {
    std::vector<std::string> magnitudes;
    bool anyLong = false;
    bool allRound = true;
    for (const Integer& value : values) {
        const std::string& digits = magnitudes.emplace_back(Integer(abs(value)).get_str());
        anyLong = anyLong || digits.size() > kLongestPlain;
        allRound = allRound && significantDigits(digits) <= kLongestMantissa;
    }
    std::vector<Tick> ticks;
    for (std::size_t at = 0; at < values.size(); ++at) {
        const bool power = anyLong && allRound && magnitudes[at].size() > 2;
        ticks.push_back({values[at], (values[at] < 0 ? "−" : "") +
                                         (power ? asPower(magnitudes[at]) : readable(magnitudes[at]))});
    }
    return ticks;
}

/// Zero, and every `stride`th power of ten times each factor, with both signs.
std::vector<Integer> powersWithin(const Integer& low, const Integer& high, const std::vector<int>& factors,
                                  unsigned stride) {
    std::vector<Integer> values = {0};
    Integer step;
    mpz_ui_pow_ui(step.get_mpz_t(), 10, stride);
    for (Integer power = 1; power <= high || -power >= low; power *= step)
        for (const int factor : factors) values.insert(values.end(), {factor * power, -factor * power});
    std::erase_if(values, [&](const Integer& value) { return value < low || value > high; });
    std::ranges::sort(values);
    return values;
}

}  // namespace

std::vector<Tick> wholeTicks(const Integer& low, const Integer& high, int most) {
    for (Integer power = 1;; power *= 10) {
        for (const int factor : {1, 2, 5}) {
            const Integer step = factor * power;
            if ((high - low) / step >= most) continue;
            Integer value;
            mpz_cdiv_q(value.get_mpz_t(), low.get_mpz_t(), step.get_mpz_t());
            std::vector<Integer> values;
            for (value *= step; value <= high; value += step) values.push_back(value);
            return labelled(values);
        }
    }
}

std::vector<Tick> logTicks(const Integer& low, const Integer& high, int most) {
    std::vector<Integer> values = powersWithin(low, high, {1, 2, 5}, 1);
    if (values.size() < 4) return wholeTicks(low, high, most);
    for (unsigned stride = 1; std::ssize(values) > std::max(most, 3); ++stride)
        values = powersWithin(low, high, {1}, stride);
    return labelled(values);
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
    return digits.size() > kLongestPlain && significantDigits(digits) <= kLongestMantissa ? asPower(digits)
                                                                                          : readable(digits);
}

}  // namespace fliphop
