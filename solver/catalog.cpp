#include "solver/catalog.h"

#include <algorithm>

#include "solver/check/subject.h"
#include "solver/core/query_words.h"
#include "solver/core/text.h"
#include "solver/core/text_source.h"
#include "solver/flipping/queries.h"
#include "solver/hopping/queries.h"
#include "solver/koopa/queries.h"
#include "solver/series/chart_choices.h"
#include "solver/series/inquiry.h"
#include "solver/teach/practice.h"

namespace fliphop {
namespace {

Game withSharedQueries(Game game) {
    for (Query& query : game.queries)
        if (query.kind == Query::Kind::Chart) query.shared = sharedParameters(query.shape);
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
                    [&](const Chunk& result) { sink({TextColumn{typed}, result.front()}); }, quiet);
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

/// One of the series that `chart` is drawn with.
Request otherSeries(std::string_view line, const Request& chart) {
    Request other = parseRequest(line, chart.game);
    const Query& query = findQuery(other);
    if (query.kind != Query::Kind::Chart || query.shape == Query::Shape::Grid)
        throw InputError(Message("%1 %2 is not a series", other.game, other.query));
    for (const Parameter& parameter : query.shared)
        if (parameter.changesOnlyThePicture() && parameter.name != "label" && parameter.name != "style" &&
            other.arguments.has(parameter.name))
            throw InputError(
                Message("%1 is for the whole chart, and not for one series", parameter.option()));
    // Counts of values cannot share axes with the values themselves.
    if (chart.arguments.has("histogram") && query.shape != Query::Shape::Sequence)
        throw InputError(Message("%1 %2 has no histogram", other.game, other.query));
    if (chart.arguments.has("histogram")) other.arguments.set("histogram", chart.arguments.text("histogram"));
    if (other.arguments.has("histogram") && !chart.arguments.has("histogram"))
        throw InputError(Message("a histogram can be drawn only with another histogram"));
    if (const std::optional<InputError> refusal = prepare(other).chartRefusal) throw InputError(*refusal);
    return other;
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

Request parseRequest(std::string_view line, std::string_view game) {
    const std::vector<std::string> all = splitQuoted(line);
    std::span<const std::string> rest = all;
    if (!rest.empty() && std::ranges::contains(catalog(), rest.front(), &Game::name)) {
        game = rest.front();
        rest = rest.subspan(1);
    }
    if (rest.empty()) throw InputError(Message("the name of a query is needed"));
    return {std::string(game), rest.front(), readWords(findGame(game).query(rest.front()), rest.subspan(1))};
}

std::string spellRequest(const Request& request) {
    return request.game + ' ' + joinQuoted(findQuery(request).words(request.arguments));
}

std::vector<Request> seriesRequests(const Request& chart) {
    std::vector<Request> all = {chart};
    all.front().arguments.erase("with");
    if (!chart.arguments.has("with")) return all;
    const std::vector<std::string_view> lines = split(chart.arguments.text("with"), '\n');
    if (lines.size() >= kMostSeries)
        throw InputError(Message("there are too many series: the limit is %1", kMostSeries), "with");
    for (const std::string_view line : lines) {
        try {
            all.push_back(otherSeries(line, chart));
        } catch (const InputError& error) {
            throw InputError(Message("in series %1, %2", all.size() + 1, error.message()), "with");
        }
    }
    return all;
}

Report prepare(const Request& request) {
    const Query& query = findQuery(request);
    const std::vector<Parameter> accepted = query.accepted();
    for (const auto& given : request.arguments.values())
        if (!std::ranges::contains(accepted, given.first, &Parameter::name))
            throw InputError(
                Message("%1 is not a parameter of %2 %3", inQuotes(given.first), request.game, query.name));
    readChartChoices(request.arguments);
    seriesRequests(request);
    const Inquiry inquiry = readInquiry(request.arguments);
    Arguments arguments = query.withDefaults(request.arguments);
    if (!inquiry.empty() && !query.sequenceFlag.empty()) arguments.set(query.sequenceFlag, {});
    const std::string& first = query.parameters.front().name;
    Report report = query.takesMany && arguments.has(first) && arguments.text(first) == "-"
                        ? answerEachLine(query, arguments)
                        : query.prepare(arguments);
    if (!inquiry.empty()) report = inquire(report, inquiry);
    if (report.chartRefusal)
        report.chart = [refusal = *report.chartRefusal](const RunContext&) -> Chart {
            throw InputError(refusal);
        };
    return report;
}

}  // namespace fliphop
