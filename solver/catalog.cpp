#include "solver/catalog.h"

#include <algorithm>

#include "solver/check/subject.h"
#include "solver/core/chart_choices.h"
#include "solver/core/text.h"
#include "solver/core/text_source.h"
#include "solver/flipping/queries.h"
#include "solver/hopping/queries.h"
#include "solver/koopa/queries.h"
#include "solver/teach/practice.h"

namespace fliphop {
namespace {

Game withSharedQueries(Game game) {
    game.queries.push_back(practiceQuery());
    game.queries.push_back(checkQuery(game));
    return game;
}

/// A row for each line of standard input: the argument as it was typed, and its result.
Report answerEachLine(const Query& query, const Arguments& arguments) {
    const Parameter& positional = query.parameters.front();
    Arguments first = arguments;
    first.set(positional.name, "1");
    const auto rows = [&query, name = positional.name, arguments](const RowSink& sink,
                                                                  const RunContext& context) {
        const RunContext quiet = context.quiet(context.threads());
        Arguments one = arguments;
        LineCutter lines([&](std::uint64_t number, std::string_view line) {
            line = trimmed(line);
            if (line.empty()) return;
            one.set(name, std::string(line));
            std::string typed;
            for (const std::string_view word : words(line.substr(line.starts_with('+') ? 1 : 0)))
                typed += word;
            std::erase(typed, ',');
            try {
                query.prepare(one).rows(
                    [&](const Chunk& result) {
                        sink({TextColumn{typed}, result.front()});
                    },
                    quiet);
            } catch (const InputError& error) {
                refuseLine(number, error.message());
            }
        });
        fileText("-")([&](std::string_view piece) { lines.feed(piece); }, context);
        lines.finish();
    };
    return {
        .columns = {positional.name, query.prepare(first).columns.front()},
        .rows = rows,
        .chartRefusal = InputError(
            Message("a picture needs one value, and cannot read them from standard input"), positional.name)};
}

}  // namespace

const std::vector<Game>& catalog() {
    static const std::vector<Game> games = {withSharedQueries(koopa::game()),
                                            withSharedQueries(flipping::game()),
                                            withSharedQueries(hopping::game())};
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
    const Arguments arguments = query.withDefaults(request.arguments);
    const std::string& first = query.parameters.front().name;
    Report report = query.takesMany && arguments.has(first) && arguments.text(first) == "-"
                        ? answerEachLine(query, arguments)
                        : query.prepare(arguments);
    if (report.chartRefusal)
        report.chart = [refusal = *report.chartRefusal](const RunContext&) -> Chart {
            throw InputError(refusal);
        };
    return report;
}

}  // namespace fliphop
