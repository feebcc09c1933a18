#include "solver/catalog.h"

#include <algorithm>

#include "solver/core/chart_choices.h"
#include "solver/flipping/queries.h"
#include "solver/hopping/queries.h"
#include "solver/koopa/queries.h"

namespace fliphop {
namespace {

Game withCheck(Game game) {
    Query check = {.name = "check",
                   .kind = Query::Kind::Check,
                   .summary = "Compare your own table of `n value` rows with the right one",
                   .example = "results.txt",
                   .limits = "whatever table takes, and scattered rows up to the single queries' limits",
                   .parameters = {{"file", Parameter::Kind::Positional, Message("File"),
                                   Message("Your table; - is standard input")}},
                   .prepare = [checker = game.table().checker](const Arguments& arguments) {
                       arguments.text("file");
                       checker(arguments);
                       return Report();
                   }};
    for (const Parameter& parameter : game.table().parameters)
        if (parameter.kind == Parameter::Kind::Option) check.parameters.push_back(parameter);
    game.queries.push_back(check);
    return game;
}

}  // namespace

const std::vector<Game>& catalog() {
    static const std::vector<Game> games = {withCheck(koopa::game()), withCheck(flipping::game()),
                                            withCheck(hopping::game())};
    return games;
}

const Game& findGame(std::string_view name) {
    const auto found = std::ranges::find(catalog(), name, &Game::name);
    if (found == catalog().end()) throw InputError(Message("there is no game %1", inQuotes(name)));
    return *found;
}

const Query& findQuery(const Request& request) {
    return findGame(request.game).query(request.query);
}

Report prepare(const Request& request) {
    const Query& query = findQuery(request);
    const std::vector<Parameter> accepted = query.accepted();
    for (const auto& given : request.arguments.values())
        if (std::ranges::find(accepted, given.first, &Parameter::name) == accepted.end())
            throw InputError(
                Message("%1 is not a parameter of %2 %3", inQuotes(given.first), request.game, query.name));
    readChartChoices(request.arguments);
    Report report = query.prepare(query.withDefaults(request.arguments));
    if (report.chartRefusal)
        report.chart = [refusal = *report.chartRefusal](const RunContext&) -> Chart {
            throw InputError(refusal);
        };
    return report;
}

}  // namespace fliphop
