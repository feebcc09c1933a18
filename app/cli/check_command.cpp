#include "app/cli/check_command.h"

namespace fliphop {

Query checkQuery(const Game& game) {
    Query check = {"check",
                   "Compare your own table of `n value` rows with the right one",
                   "results.txt",
                   "whatever table takes, and scattered rows up to the single queries' limits",
                   {},
                   {{"file", Parameter::Kind::Positional, "File", "Your table; - is standard input"}},
                   {}};
    for (const Query& query : game.queries)
        for (const Parameter& parameter : query.parameters)
            if (query.name == "table" && parameter.kind == Parameter::Kind::Option)
                check.parameters.push_back(parameter);
    return check;
}

bool runCheck(const Command& /*command*/, const ByteSink& /*out*/, const RunContext& /*context*/) {
    throw InputError("check is not built yet");
}

}  // namespace fliphop
