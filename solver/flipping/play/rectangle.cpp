#include "solver/flipping/play/rectangle.h"

#include <fmt/format.h>

#include <algorithm>

#include "solver/core/errors.h"
#include "solver/core/integer_parser.h"
#include "solver/core/text.h"
#include "solver/flipping/rule.h"

namespace fliphop::flipping {

Rectangle Rectangle::parse(std::string_view text) {
    const std::vector<std::string_view> numbers = fliphop::words(text);
    if (numbers.size() != 4)
        throw InputError(
            Message("%1 is not a rectangle: write x y width height, such as 4 3 1 3", inQuotes(text)));
    const auto number = [&](int index) -> std::uint32_t {
        return parseBounded(numbers[index], 1, kMostSide);
    };
    return {number(0), number(1), number(2), number(3)};
}

Rectangle Rectangle::spanning(Disc one, Disc other) {
    const auto [left, right] = std::minmax(one.x, other.x);
    const auto [bottom, top] = std::minmax(one.y, other.y);
    return {right, top, right - left + 1, top - bottom + 1};
}

Message Rectangle::words() const {
    return Message("%1×%2 at (%3, %4)", width, height, x, y);
}

std::string Rectangle::text() const {
    return fmt::format("{} {} {} {}", x, y, width, height);
}

}  // namespace fliphop::flipping
