#include "app/cli/check_command.h"

#include "solver/catalog.h"
#include "solver/check/check.h"

namespace fliphop {
namespace {

/// One row: the counts, and the smallest wrong n, whose cells are empty when there is none.
Report asReport(const Findings& findings) {
    std::vector<std::string> cells = {std::to_string(findings.checked), std::to_string(findings.wrong)};
    if (findings.wrong != 0) {
        const auto& [row, expected] = findings.listed.front();
        cells.insert(cells.end(),
                     {std::to_string(row.line), row.key.get_str(), row.value.get_str(), expected.get_str()});
    }
    Report report = {{"checked", "wrong", "line", "n", "found", "expected"}, {}};
    cells.resize(report.columns.size());
    Chunk chunk;
    for (const std::string& cell : cells) chunk.emplace_back(TextColumn{cell});
    report.rows = [chunk](const RowSink& sink, const RunContext&) { sink(chunk); };
    return report;
}

}  // namespace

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

bool runCheck(const Command& command, const ByteSink& out, const RunContext& context) {
    const Game& game = findGame(command.request->game);
    const Arguments arguments = checkQuery(game).withDefaults(command.request->arguments);
    const Findings findings = checkTable(fileText(arguments.text("file")), game.checker(arguments), context);
    if (command.format != TableFormat::Text)
        writeTable(asReport(findings), command.format, game.name + " check", out, context);
    else
        out(summaryOf(findings) + '\n' +
            (findings.wrong != 0 ? describe(findings.listed.front()) + '\n' : ""));
    return findings.wrong == 0;
}

}  // namespace fliphop
