#include "solver/check/subject.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "solver/check/columns.h"
#include "solver/check/names.h"
#include "solver/core/integer_parser.h"
#include "solver/core/text.h"

namespace fliphop {
namespace {

using Kind = Parameter::Kind;

/// The options of a query that decide its values. A check has a file of its own.
std::vector<Parameter> optionsOf(const Query& query) {
    std::vector<Parameter> options = query.parameters;
    std::erase_if(options, [](const Parameter& parameter) {
        return parameter.kind == Kind::Positional || parameter.changesOnlyThePicture() ||
               !parameter.checked || parameter.name == "file";
    });
    return options;
}

bool takes(const Query& query, const std::string& option) {
    return std::ranges::contains(optionsOf(query), option, &Parameter::name);
}

std::string choicesOf(const Game& game) {
    std::vector<std::string> names = {game.table().name};
    for (const Query& query : game.queries)
        if (query.checker && &query != &game.table())
            names.push_back(query.name + (query.kind == Query::Kind::Position ? " LEVEL" : ""));
    return fmt::to_string(fmt::join(names, ", "));
}

Request subjectOf(const Game& game, std::span<const std::string_view> typed) {
    const std::string name = lowerCase(typed.empty() ? "" : typed.front());
    const auto query = std::ranges::find(game.queries, name, &Query::name);
    if (query == game.queries.end() || !query->checker)
        throw InputError(
            Message("values cannot be checked as %1: choose %2", inQuotes(name), choicesOf(game)));
    return {game.name, name, query->read(typed.subspan(1))};
}

}  // namespace

Query checkQuery(const Game& game) {
    Query check = {
        .name = "check",
        .kind = Query::Kind::Check,
        .summary = "Compare your own table of `n value` rows with the right one, and look for the cause",
        .example = "results.txt",
        .limits = "whatever table takes, and scattered rows up to the single queries' limits",
        .parameters = {{"file", Kind::Positional, Message("File"),
                        Message("Your table; - is standard input")},
                       {"as", Kind::Option, Message("Check as"),
                        Message("What the values are, unless the file says: %1", choicesOf(game))},
                       {"from", Kind::Option, Message("First n"),
                        Message("The file holds values alone, and the first is for this n")},
                       {"columns", Kind::Option, Message("Columns"),
                        Message("I,J: n is the I-th number of a row, and the value the J-th")},
                       {"all", Kind::Flag, Message("All"), Message("List every wrong row")}},
        .prepare = [game](const Arguments& arguments) {
            arguments.text("file");
            if (arguments.has("from") && arguments.has("columns"))
                throw InputError(Message("give --from or --columns, not both"));
            if (arguments.has("from"))
                arguments.read("from", [](std::string_view text) { return parseInteger(text); });
            if (arguments.has("columns")) arguments.read("columns", parseColumns);
            const Request subject = completed(
                game, askedSubject(game, arguments).value_or(Request{game.name, game.table().name, {}}),
                arguments);
            game.query(subject.query).checker(subject.arguments);
            return Report();
        }};
    for (const Query& query : game.queries) {
        if (!query.checker) continue;
        for (Parameter option : optionsOf(query)) {
            // Its default gives way to what the file says.
            if (!option.initial.empty())
                option.help = Message("%1 (default: %2)", option.help, std::exchange(option.initial, {}));
            check.parameters.push_back(option);
        }
    }
    return check;
}

std::optional<Request> askedSubject(const Game& game, const Arguments& arguments) {
    if (arguments.has("as"))
        return arguments.read("as", [&](std::string_view text) { return subjectOf(game, words(text)); });
    for (const Query& query : game.queries)
        for (const auto& given : arguments.values())
            if (query.checker && query.kind == Query::Kind::Chart && &query != &game.table() &&
                takes(query, given.first))
                return Request{game.name, query.name, {}};
    return std::nullopt;
}

Request subjectNamed(const Game& game, std::string_view typed) {
    const std::vector<std::string_view> all = words(typed);
    if (all.empty() || all.front() != game.name)
        throw InputError(Message("the table is of %1, and not of %2", inQuotes(typed), game.name));
    for (const char* option : {"--y", "--summary", "--histogram", "--fit", "--with"})
        if (std::ranges::contains(all, option))
            throw InputError(
                Message("the table was made with %1, so it does not hold the sequence itself", option));
    return subjectOf(game, std::span(all).subspan(1));
}

std::optional<Request> signedSubject(const Game& game, std::string_view heading, std::string_view row) {
    for (const std::string_view text : {row, heading}) {
        Tokens tokens;
        tokens.read(text);
        std::vector<std::string_view> signs;
        std::vector<std::string_view> all;
        for (const Token& token : tokens.all()) {
            if (!token.isWord()) continue;
            all.push_back(token.text);
            // One letter says something only as a function: s(k), but not 0.1 s.
            const std::string_view rest = text.substr(token.text.data() + token.text.size() - text.data());
            const bool call = rest.size() > 2 && (rest[0] == '(' || rest[0] == '[');
            if (token.text.size() > 1 || call) signs.push_back(token.text);
        }
        const std::string whole = fmt::to_string(fmt::join(all, " "));
        if (all.size() > 1) signs.emplace_back(whole);
        for (const Query& query : game.queries)
            for (const auto& sign : query.signs)
                if (std::ranges::any_of(signs,
                                        [&](std::string_view word) { return sameWord(word, sign.first); }))
                    return Request{game.name, query.name, sign.second};
    }
    return std::nullopt;
}

Request completed(const Game& game, const Request& subject, const Arguments& arguments) {
    const Query& query = game.query(subject.query);
    Arguments options;
    for (const auto& own : subject.arguments.values()) {
        const bool position =
            query.kind == Query::Kind::Position && own.first == query.parameters.front().name;
        if (position || takes(query, own.first)) options.set(own.first, own.second);
    }
    for (const auto& given : arguments.values()) {
        if (takes(query, given.first)) {
            options.set(given.first, given.second);
            continue;
        }
        for (const Query& other : game.queries)
            if (other.checker && takes(other, given.first))
                throw InputError(Message("--%1 goes with --as %2, but the values are taken as %3",
                                         given.first, other.name, query.name));
    }
    return {game.name, query.name, query.withDefaults(options)};
}

}  // namespace fliphop
