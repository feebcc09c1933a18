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

bool runCheck(const Command& command, const ByteSink& out, const RunContext& context) {
    prepare(*command.request);
    const Game& game = findGame(command.request->game);
    const Arguments arguments = findQuery(*command.request).withDefaults(command.request->arguments);
    const Findings findings =
        checkTable(fileText(arguments.text("file")), game.table().checker(arguments), context);
    if (command.format != TableFormat::Text)
        writeTable(asReport(findings), command.format, game.name + " check", out, context);
    else
        out(summaryOf(findings).english() + '\n' +
            (findings.wrong != 0 ? describe(findings.listed.front()).english() + '\n' : ""));
    return findings.wrong == 0;
}

}  // namespace fliphop
