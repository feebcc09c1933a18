#include "solver/catalog.h"
#include "solver/check/check.h"
#include "tests/fuzz/fuzz.h"

// The first byte picks the way of reading. Koopa's rows are quick at any n.
void fliphop::fuzz(std::string_view text) {
    static const std::vector<Arguments> ways = {{{"from", "1"}}, {{"columns", "3,1"}}, {{"as", "trace 39"}}};
    const bool picked = !text.empty() && static_cast<unsigned char>(text[0]) < ways.size();
    const CheckOptions options = {picked ? ways[text[0]] : Arguments(), {}, true};
    const Findings findings = checkTable(givenText(std::string(text.substr(picked ? 1 : 0))),
                                         findGame("koopa"), options, RunContext(1));
    require(findings.checked > 0 && findings.wrong <= findings.checked + 1 && findings.leastKey >= 0);
    require(findings.subject.query == "trace" || findings.rows.all().size() == findings.checked);
}
