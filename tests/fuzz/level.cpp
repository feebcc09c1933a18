#include "solver/koopa/level_reader.h"
#include "tests/fuzz/fuzz.h"

void fliphop::fuzz(std::string_view text) {
    using namespace koopa;
    const Level level = parseLevel(text, text.size() % 2 == 0 ? Notation::Row : Notation::Number, 10'000);
    require(level.cells() <= 10'000 && parseLevel(level.row(), Notation::Row) == level);
}
