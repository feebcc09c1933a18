#include "solver/flipping/board_size.h"

#include <fmt/format.h>

#include <algorithm>

#include "solver/core/errors.h"
#include "solver/core/integer_parser.h"
#include "solver/core/text.h"

namespace fliphop::flipping {
namespace {

/// 5*3 is a number, but whoever types it as a size means two sides. 4*10^6 and 2**10 mean one.
bool looksLikeTwoSides(std::string_view side) {
    const std::size_t times = std::min(side.find('*'), side.find("·"));
    if (times == kNowhere || side.substr(times).starts_with("**")) return false;
    return side.find('^') < times || (!side.contains('^') && !side.contains("**"));
}

}  // namespace

LongSize LongSize::parse(std::string_view text, std::uint64_t mostColumns, std::uint64_t mostRows) {
    std::string spelled = lowerCase(text);
    // The last two are Cyrillic, for a keyboard with no x.
    for (const std::string_view times : {"×", "х", "Х"})
        if (const std::size_t at = spelled.find(times); at != std::string::npos)
            spelled.replace(at, times.size(), "x");
    const std::vector<std::string_view> sides = split(spelled, 'x');
    const auto blank = [](std::string_view side) { return trimmed(side).empty(); };
    if (sides.size() > 2 || std::ranges::any_of(sides, blank) ||
        std::ranges::any_of(sides, looksLikeTwoSides))
        throw InputError(Message("%1 is not a size: write N or COLUMNSxROWS, such as 5x3", inQuotes(text)));
    if (sides.size() == 2 && trimmed(sides.front()) == "0")
        throw InputError(
            Message("%1 has 0 columns: in a size, x always separates the sides", inQuotes(text)));
    return {parseBounded(sides.front(), 1, mostColumns), parseBounded(sides.back(), 1, mostRows)};
}

BoardSize BoardSize::parse(std::string_view text, std::uint32_t mostSide) {
    const LongSize size = LongSize::parse(text, mostSide, mostSide);
    return {static_cast<std::uint32_t>(size.columns), static_cast<std::uint32_t>(size.rows)};
}

std::string LongSize::text() const {
    return columns == rows ? std::to_string(columns) : fmt::format("{}x{}", columns, rows);
}

}  // namespace fliphop::flipping
