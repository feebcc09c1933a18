#include "solver/core/integer_parser.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <optional>

#include "solver/core/errors.h"
#include "solver/core/text.h"

namespace fliphop {
namespace {

constexpr std::size_t kWordDigits = 20;

/// Thrown instead of an InputError, so that each entry point can state its own limit.
struct TooLong {};

long double log10Of(const Integer& value) {
    const auto exponent = static_cast<int>(bitLength(value));
    const long double mantissa = scaledDown(value, exponent);
    return exponent < 1000 ? std::log10(std::ldexp(mantissa, exponent))
                           : std::log10(mantissa) + exponent * std::log10(2.0L);
}

Integer raised(const Integer& base, const Integer& exponent, std::size_t mostDigits) {
    if (exponent == 0) return 1;
    if (base <= 1) return base;
    if (exponent.get_d() * log10Of(base) >= mostDigits) throw TooLong();
    return toPower(base, toUnsigned(exponent));
}

/// sum := product (("+" | "-") product)*;  product := [tower times] tower;  tower := term ("^" term)*;
///  term := 0b… | 0x… | digits [. digits] [e digits]
class Parser {
public:
    explicit Parser(std::string_view text) : m_text(trimmed(text)) {}

    Integer number(std::size_t mostDigits, bool sums) const {
        if (m_text.empty()) throw InputError(Message("a number is needed here"));
        if (m_text.starts_with('-') || m_text.starts_with("−"))
            throw InputError(Message("%1 is negative", quoted()));
        const std::string_view text = m_text.substr(m_text.starts_with('+') ? 1 : 0);
        if (!sums || (nextSign(text, 0) == kNowhere && !text.contains("**") && !text.contains("−")))
            return product(text, mostDigits);
        std::string plain(text);
        for (const auto& [other, usual] :
             {std::pair<std::string_view, std::string_view>("**", "^"), {"−", "-"}})
            for (std::size_t at = 0; (at = plain.find(other, at)) != kNowhere;)
                plain.replace(at, other.size(), usual);
        return sum(plain, mostDigits);
    }

private:
    Message quoted() const { return inQuotes(m_text); }

    /// The sign in 1e+6 is part of its term, but that in 0x1e+6 is not.
    static std::size_t nextSign(std::string_view text, std::size_t start) {
        const std::size_t sign = text.find_first_of("+-", start);
        const bool exponent = sign != kNowhere && sign > start &&
                              (text[sign - 1] == 'e' || text[sign - 1] == 'E') &&
                              text.substr(start, sign - start).find_first_of("xX") == kNowhere;
        return exponent ? nextSign(text, sign + 1) : sign;
    }

    Integer sum(std::string_view text, std::size_t mostDigits) const {
        // Each term may be as much work as the longest number.
        constexpr int kMostTerms = 20;
        Integer total;
        int terms = 0;
        for (std::size_t start = 0, end = 0; end != kNowhere; start = end + 1) {
            if (++terms > kMostTerms)
                throw InputError(Message("%1 has too many terms: the limit is %2", quoted(), kMostTerms));
            end = nextSign(text, start);
            // 10^6-1 has fewer digits than its first term.
            const Integer value = product(trimmed(text.substr(start, end - start)), mostDigits + 1);
            total += start != 0 && text[start - 1] == '-' ? -value : value;
        }
        if (total < 0) throw InputError(Message("%1 is negative", quoted()));
        if (mpz_sizeinbase(total.get_mpz_t(), 10) > mostDigits &&
            total >= raised(10, mostDigits, mostDigits + 1))
            throw TooLong();
        return total;
    }

    Integer product(std::string_view text, std::size_t mostDigits) const {
        for (const std::string_view times : std::array{"·", "*"}) {
            const std::size_t at = text.find(times);
            if (at == kNowhere) continue;
            const Integer left = tower(text.substr(0, at), mostDigits);
            const Integer right = tower(text.substr(at + times.size()), mostDigits);
            if (left != 0 && right != 0 && log10Of(left) + log10Of(right) >= mostDigits) throw TooLong();
            return left * right;
        }
        return tower(text, mostDigits);
    }

    /// Powers bind from the right, as in print.
    Integer tower(std::string_view text, std::size_t mostDigits) const {
        std::optional<Integer> exponent;
        for (;;) {
            const std::size_t caret = text.rfind('^');
            const std::size_t room = caret == kNowhere ? mostDigits : kWordDigits;
            Integer value = term(trimmed(text.substr(caret + 1)), room);
            if (exponent) value = raised(value, *exponent, room);
            if (caret == kNowhere) return value;
            exponent = value;
            text = text.substr(0, caret);
        }
    }

    Integer term(std::string_view text, std::size_t mostDigits) const {
        const std::string prefix = lowerCase(text.substr(0, 2));
        if (prefix == "0b") return inBase(text.substr(2), 2, mostDigits);
        if (prefix == "0x") return inBase(text.substr(2), 16, mostDigits);

        const std::size_t e = std::min(text.find('e'), text.find('E'));
        const std::string_view mantissa = text.substr(0, e);
        const std::size_t point = mantissa.find('.');
        std::string digits = ungrouped(mantissa.substr(0, point));
        const std::string fraction = point == kNowhere ? "" : ungrouped(mantissa.substr(point + 1));
        if (e == kNowhere && point != kNowhere)
            throw InputError(
                fraction.size() == 3
                    ? Message("%1 is ambiguous: a point may be a decimal point or group digits; leave it out",
                              quoted())
                    : Message("%1 has a decimal point, but a whole number is needed", quoted()));
        if (e == kNowhere) return scaled(std::move(digits), 0, mostDigits);

        if (point == kNowhere && std::ranges::count(mantissa, ',') == 1)
            throw InputError(Message(
                "%1 is ambiguous: the comma may be a decimal comma or group digits; leave it out", quoted()));

        std::string_view exponent = text.substr(e + 1);
        if (exponent.starts_with('-'))
            throw InputError(Message("%1 has a negative exponent, but a whole number is needed", quoted()));
        if (exponent.starts_with('+')) exponent.remove_prefix(1);
        const Integer zeros = scaled(ungrouped(exponent), 0, kWordDigits) - fraction.size();
        return scaled(digits + fraction, zeros, mostDigits);
    }

    /// digits × 10^zeros
    Integer scaled(std::string digits, Integer zeros, std::size_t mostDigits) const {
        digits.erase(0, digits.find_first_not_of('0'));
        if (digits.empty()) return 0;
        for (; zeros < 0; ++zeros, digits.pop_back())
            if (digits.back() != '0') throw InputError(Message("%1 is not a whole number", quoted()));
        if (zeros + digits.size() > mostDigits) throw TooLong();
        return Integer(digits, 10) * raised(10, zeros, mostDigits);
    }

    /// Underscores may stand between any digits; commas or spaces only between groups of three.
    std::string ungrouped(std::string_view text) const {
        std::string digits;
        std::string_view separator;
        for (;;) {
            const std::size_t group = std::ranges::find_if_not(text, isDigit) - text.begin();
            digits += text.substr(0, group);
            text.remove_prefix(group);
            const std::size_t blank = leadingBlank(text);
            const std::string_view next = text.substr(0, blank != 0 ? blank : 1);
            if (group == 0 || (blank == 0 && !next.empty() && next != "," && next != "_"))
                throw InputError(Message("%1 is not a number; write it like 1000000, 1e6 or 10^6", quoted()));
            if (next == "\n" || next == "\r" || next == "\t")
                throw InputError(Message("%1 holds more than one number", quoted()));
            const bool inThrees = separator.empty()
                                      ? next.empty() || next == "_" || (group <= 3 && digits[0] != '0')
                                      : separator == "_" || group == 3;
            const bool mixed = !separator.empty() && !next.empty() && next != separator;
            if (!inThrees || mixed)
                throw InputError(Message(
                    "%1 is not a whole number: commas or spaces must group its digits in threes", quoted()));
            if (next.empty()) return digits;
            separator = next;
            text.remove_prefix(next.size());
        }
    }

    Integer inBase(std::string_view text, int base, std::size_t mostDigits) const {
        std::string digits(text);
        std::erase_if(digits, [](char c) { return c == '_' || c == ' '; });
        if (digits.empty() ||
            digits.find_first_not_of(base == 2 ? "01" : "0123456789abcdefABCDEF") != kNowhere)
            throw InputError(base == 2 ? Message("%1 is not a binary number", quoted())
                                       : Message("%1 is not a hexadecimal number", quoted()));
        const std::size_t length = digits.size() - std::min(digits.find_first_not_of('0'), digits.size() - 1);
        if ((length - 1) * std::log10(base) >= mostDigits) throw TooLong();
        return Integer(digits, base);
    }

    std::string_view m_text;
};

/// Bare digits that fit a word are nearly all that tables and studies hold, and need no grammar.
std::optional<std::uint64_t> plainWord(std::string_view text) {
    std::uint64_t value = 0;
    const auto read = std::from_chars(text.data(), text.data() + text.size(), value);
    if (read.ec != std::errc() || read.ptr != text.data() + text.size()) return std::nullopt;
    return value;
}

Integer parse(std::string_view text, std::size_t mostDigits, bool sums) {
    if (const auto word = plainWord(text); word && text.size() <= mostDigits) return *word;
    try {
        return Parser(text).number(mostDigits, sums);
    } catch (const TooLong&) {
        throw InputError(Message("%1 is too large: the limit is %2 decimal digits", inQuotes(trimmed(text)),
                                 roundNumber(mostDigits)));
    }
}

}  // namespace

Integer parseInteger(std::string_view text, std::size_t mostDigits) {
    return parse(text, mostDigits, true);
}

Integer parseWritten(std::string_view text, std::size_t mostDigits) {
    return parse(text, mostDigits, false);
}

std::uint64_t parseBounded(std::string_view text, std::uint64_t least, std::uint64_t most) {
    std::optional<std::uint64_t> value = plainWord(text);
    try {
        if (!value)
            if (const Integer number = Parser(text).number(kWordDigits, true);
                number >= 0 && bitLength(number) <= 64)
                value = toUnsigned(number);
    } catch (const TooLong&) {
        value.reset();
    }
    if (!value || *value > most)
        throw InputError(
            Message("%1 is too large: the limit is %2", inQuotes(trimmed(text)), roundNumber(most)));
    if (*value < least)
        throw InputError(Message("%1 is too small: the least is %2", inQuotes(trimmed(text)), least));
    return *value;
}

}  // namespace fliphop
