#include "solver/series/formula.h"

#include "solver/catalog.h"
#include "solver/core/query_words.h"
#include "tests/fuzz/fuzz.h"

void fliphop::fuzz(std::string_view text) {
    // Text that starts with a colon is a query's options.
    if (text.starts_with(':')) {
        const Request request = parseRequest("table 0 9 " + std::string(text.substr(1)), "koopa");
        return require(splitQuoted(spellRequest(request)).size() >= 4);
    }
    try {
        Formula formula(text);
        Points points = {0, NumberColumn({0, 1, 5})};
        formula.apply(points, RunContext(1));
        require(points.heights.size() == 3 &&
                !formula.written(Message::plain("n"), Message::plain("a")).empty());
    } catch (const FormulaError& error) {
        require(error.place() <= text.size());
        throw;
    }
}
