#include "solver/check/user_table.h"
#include "tests/fuzz/fuzz.h"

void fliphop::fuzz(std::string_view text) {
    std::uint64_t lastLine = 0;
    const auto take = [&](const UserRow& row) {
        require(row.line > lastLine && row.key >= 0);
        lastLine = row.line;
    };
    readUserTable(givenText(std::string(text)), take, RunContext(1));
    require(lastLine > 0);
}
