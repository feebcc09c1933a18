#include "solver/flipping/rule.h"

#include <algorithm>

#include "solver/flipping/board_size.h"
#include "tests/fuzz/fuzz.h"

void fliphop::fuzz(std::string_view text) {
    using namespace flipping;
    // Text that starts with a colon is a board size.
    if (text.starts_with(':')) {
        const BoardSize size = BoardSize::parse(text.substr(1));
        return require(size.columns >= 1 && size.rows >= 1 && BoardSize::parse(size.text()) == size);
    }
    const Rule rule = Rule::parse(text);
    const Lengths lengths = rule.lengthsUpTo(1000);
    require(Rule::parse(rule.text()) == rule);
    require(std::ranges::adjacent_find(lengths, std::greater_equal()) == lengths.end());
    require(lengths.empty() || (lengths.front() >= 1 && lengths.back() <= 1000));
}
