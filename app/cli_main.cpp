#include "app/cli/check_command.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "solver/catalog.h"
#include "solver/platform/platform.h"
#include "solver/series/inquiry.h"
#include "solver/series/listing.h"
#include "solver/study/new_chapter.h"

namespace fliphop {
namespace {

void requireSequence(const Request& request) {
    const Query& query = findQuery(request);
    if (query.shape != Query::Shape::Sequence || !readInquiry(request.arguments).listsPoints())
        throw InputError(Message("a b-file holds a sequence, and this answer is not one"), "format");
}

Report reportFor(const Command& command, const RunContext& context) {
    Request request = *command.request;
    if (const std::string& flag = findQuery(request).sequenceFlag; command.bFile && !flag.empty())
        request.arguments.set(flag, {});
    Report report = prepare(request);
    if (command.plotted) {
        const auto chart = std::make_shared<const Chart>(report.chart(context));
        report = reportOf({std::make_shared<const Listing>(chart)});
    }
    return command.bFile ? asBFile(report, request.arguments.has("only")) : report;
}

int run(const Command& command) {
    if (command.reply) {
        writeOutput(*command.reply);
        return 0;
    }
    ProgressLine progress;
    const RunContext context(command.threads, {}, progress.sink(), [&progress](const Message& caution) {
        progress.erase();
        writeRemark(caution.english());
    });
    const ByteSink out =
        [&progress, sharesScreen = platform::isTerminal(platform::Stream::Output)](std::string_view bytes) {
            if (sharesScreen) progress.erase();
            writeOutput(bytes);
        };
    const Request& request = *command.request;
    const Query& query = findQuery(request);
    if (command.bFile) requireSequence(request);
    if (query.kind == Query::Kind::Check) return runCheck(command, out, context) ? 0 : 1;
    if (query.kind == Query::Kind::Study) {
        if (command.format != TableFormat::Text)
            throw InputError(Message("a study is written only as text"), "format");
        out(toFileText(studyOf(request, context)));
        return 0;
    }
    writeTable(reportFor(command, context), command.format,
               request.game + ' ' + query.spell(request.arguments), out, context);
    return 0;
}

}  // namespace
}  // namespace fliphop

int main(int argc, char** argv) {
    using namespace fliphop;
    return runProgram("fliphop-cli",
                      [&] { return run(parseCommand(Program::Text, {argv + 1, argv + argc})); });
}
