#include "solver/check/cell.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <string>

#include "solver/core/errors.h"
#include "solver/core/integer_parser.h"
#include "solver/core/text.h"

namespace fliphop {
namespace {

/// How long a number written as a power may grow, so that work stays in step with the length of the text.
constexpr std::size_t kMostExpandedDigits = 1000;

bool allDigits(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, isDigit);
}

/// Rewrites the spreadsheets' ways with points, commas and apostrophes that can mean only one whole number.
std::string plainSpelling(std::string_view text) {
    std::string number(text);
    // In scientific notation the comma is a decimal one: 3,139E+03.
    if (number.find(',') == 1 && number.find_first_of("eE") != kNowhere) number[1] = '.';
    if (const std::size_t mark = number.find_last_of(".,"); mark != kNowhere) {
        const std::string_view fraction = text.substr(mark + 1);
        const bool onlyOfItsKind = number.find(number[mark]) == mark;
        const bool couldGroup = fraction.size() == 3 && mark <= 3;
        if (onlyOfItsKind && !couldGroup && !fraction.empty() &&
            fraction.find_first_not_of('0') == kNowhere) {
            const bool pointsGroup = number[mark] == ',';
            number.resize(mark);
            if (pointsGroup) std::ranges::replace(number, '.', ',');
        }
    }
    if (number.contains(',')) return number;
    if (std::ranges::count(number, '.') >= 2) std::ranges::replace(number, '.', ',');
    std::string grouped;
    for (std::string_view rest = number; !rest.empty();) {
        const std::size_t apostrophe = rest.starts_with("’") ? std::string_view("’").size() : rest[0] == '\'';
        grouped += apostrophe != 0 ? ',' : rest.front();
        rest.remove_prefix(std::max<std::size_t>(apostrophe, 1));
    }
    return grouped;
}

/// Whether text is in scientific notation and spells out fewer digits than the number has. People type round
/// numbers that way too, but without the sign that programs give the exponent; and R writes 1e+05.
bool lostDigits(std::string_view text, bool mayBeRound) {
    const std::size_t e = text.find_first_of("eE");
    if (e == kNowhere) return false;
    std::string_view exponent = text.substr(e + 1);
    const bool printed = exponent.starts_with('+');
    exponent.remove_prefix(printed ? 1 : 0);
    const std::string_view mantissa = text.substr(0, e);
    const std::size_t point = std::min(mantissa.find_first_of(".,"), mantissa.size());
    if (!allDigits(exponent) || !allDigits(mantissa.substr(0, point)) ||
        (mayBeRound && (!printed || point == mantissa.size())))
        return false;
    std::size_t zeros = kNowhere;
    std::from_chars(exponent.data(), exponent.data() + exponent.size(), zeros);
    return zeros > 0 && zeros >= mantissa.size() - point;
}

Integer readNumber(std::string_view text, bool mayBeRound) {
    const std::size_t mostDigits = std::clamp(2 * text.size(), kMostExpandedDigits, kMostDigits);
    if (allDigits(text)) return parseWritten(text, mostDigits);
    if (lostDigits(text, mayBeRound))
        throw InputError(Message("%1 has been rounded, as spreadsheets do; save the table with every digit",
                                 inQuotes(text)));
    return parseWritten(plainSpelling(text), mostDigits);
}

/// Nearly every cell of a long table is digits that fit a word, at most with a fraction of .0, and needs no
/// grammar.
bool readWord(std::string_view text, Integer& number) {
    std::uint64_t word = 0;
    const auto read = std::from_chars(text.data(), text.data() + text.size(), word);
    const std::string_view rest(read.ptr, text.data() + text.size());
    if (read.ec != std::errc() || !(rest.empty() || rest == ".0")) return false;
    number = word;
    return true;
}

}  // namespace

std::string_view unquoted(std::string_view cell) {
    // The last two are how spreadsheets are told to keep a long number as text.
    constexpr std::array<std::array<std::string_view, 2>, 6> kQuotes = {
        {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"=\"", "\""}, {"'", ""}}};
    cell = trimmed(cell);
    if (cell.empty() || isDigit(cell.front())) return cell;
    for (const auto& [open, close] : kQuotes)
        if (cell.size() >= open.size() + close.size() && cell.starts_with(open) && cell.ends_with(close))
            return trimmed(cell.substr(open.size(), cell.size() - open.size() - close.size()));
    return cell;
}

void readKeyCell(std::string_view cell, Integer& key) {
    if (readWord(cell, key)) return;
    // A square board is known by its side: 5x5.
    for (const std::string_view by : {"x", "×"})
        if (const std::size_t at = cell.find(by); at != kNowhere &&
                                                  cell.substr(0, at) == cell.substr(at + by.size()) &&
                                                  readWord(cell.substr(0, at), key))
            return;
    key = readNumber(cell, true);
}

void readValueCell(std::string_view cell, Integer& value) {
    const std::size_t minus = cell.starts_with('-')   ? 1
                              : cell.starts_with("−") ? std::string_view("−").size()
                                                      : 0;
    const bool negative = minus != 0 && cell.size() > minus && isDigit(cell[minus]);
    if (negative) cell.remove_prefix(minus);
    if (!readWord(cell, value)) value = readNumber(cell, false);
    if (negative) mpz_neg(value.get_mpz_t(), value.get_mpz_t());
}

}  // namespace fliphop
