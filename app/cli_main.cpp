#include <unistd.h>

#include "app/cli/check_command.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "solver/catalog.h"
#include "solver/study/new_chapter.h"

namespace fliphop {
namespace {

int run(const Command& command) {
    if (!command.reply.empty()) {
        writeOutput(command.reply);
        return 0;
    }
    ProgressLine progress;
    const RunContext context(command.threads, {}, progress.sink());
    const ByteSink out = [&progress, sharesScreen = isatty(STDOUT_FILENO) != 0](std::string_view bytes) {
        if (sharesScreen) progress.erase();
        writeOutput(bytes);
    };
    const Request& request = *command.request;
    const Query& query = findQuery(request);
    if (query.kind == Query::Kind::Check) return runCheck(command, out, context) ? 0 : 1;
    if (query.kind == Query::Kind::Study) {
        if (command.format != TableFormat::Text)
            throw InputError(Message("a study is written only as text"), "format");
        out(toFileText(studyOf(request, context)));
        return 0;
    }
    writeTable(prepare(request), command.format, request.game + ' ' + query.spell(request.arguments), out,
               context);
    return 0;
}

}  // namespace
}  // namespace fliphop

int main(int argc, char** argv) {
    using namespace fliphop;
    return runProgram("fliphop-cli", [&] {
        return run(parseCommand(Program::Text, {argv + 1, argv + argc}));
    });
}
