#include "solver/core/integer_parser.h"
#include "tests/fuzz/fuzz.h"

void fliphop::fuzz(std::string_view text) {
    constexpr std::size_t kDigits = 1000;
    const Integer value = parseInteger(text, kDigits);
    const std::string digits = value.get_str();
    // Binary and hexadecimal lengths are judged a digit or two generously.
    require(value >= 0 && digits.size() <= kDigits + 2 && parseInteger(digits) == value);
    require(parseBounded(text, 0, 1'000'000'000) == value);
}
