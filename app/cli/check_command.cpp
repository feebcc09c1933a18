#include "app/cli/check_command.h"

#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

#include "solver/catalog.h"
#include "solver/check/check.h"
#include "solver/core/text.h"
#include "solver/platform/platform.h"

namespace fliphop {
namespace {

/// Lines that have to wait for the summary, kept on disk, as there may be any number.
class Spool {
public:
    void add(const std::string& line) {
        if (!m_file) m_file.reset(platform::temporaryFile());
        if (!m_file || std::fputs((line + '\n').c_str(), m_file.get()) < 0) fail();
    }

    void forEach(const std::function<void(std::string_view)>& take) {
        if (!m_file) return;
        if (std::fflush(m_file.get()) != 0 || std::fseek(m_file.get(), 0, SEEK_SET) != 0) fail();
        LineCutter lines([&](std::uint64_t, std::string_view line) { take(line); });
        std::vector<char> piece(1 << 16);
        while (const std::size_t count = std::fread(piece.data(), 1, piece.size(), m_file.get()))
            lines.feed({piece.data(), count});
        if (std::ferror(m_file.get()) != 0) fail();
    }

private:
    [[noreturn]] static void fail() {
        throw std::system_error(errno, std::generic_category(), "cannot keep the list of wrong rows");
    }

    std::unique_ptr<std::FILE, int (*)(std::FILE*)> m_file{nullptr, std::fclose};
};

/// The cells line, n, found and expected, with tabs between them.
std::string cellsOf(const WrongRow& wrong) {
    const bool frames = !wrong.row.frame.empty() || !wrong.expectedFrame.empty();
    const auto cell = [frames](const std::string& frame, const Integer& value) {
        return !frames ? value.get_str() : value < 0 ? frame : frame + ' ' + value.get_str();
    };
    return std::to_string(wrong.row.line) + '\t' + wrong.row.key.get_str() + '\t' +
           cell(wrong.row.frame, wrong.row.value) + '\t' + cell(wrong.expectedFrame, wrong.expected);
}

}  // namespace

bool runCheck(const Command& command, const ByteSink& out, const RunContext& context) {
    const Request& request = *command.request;
    prepare(request);
    const bool text = command.format == TableFormat::Text;
    const auto lineOf = [text](const WrongRow& wrong) {
        return text ? describe(wrong).english() : cellsOf(wrong);
    };
    Spool spool;
    CheckOptions options = {request.arguments};
    if (request.arguments.has("all"))
        options.eachWrong = [&](const WrongRow& wrong) { spool.add(lineOf(wrong)); };
    const Findings findings =
        checkTable(fileText(request.arguments.text("file")), findGame(request.game), options, context);

    // The smallest wrong n comes first, wherever it stood.
    const auto forEachLine = [&](const std::function<void(std::string_view)>& take) {
        const std::string first = lineOf(findings.listed.front());
        bool skipped = false;
        take(first);
        spool.forEach([&](std::string_view line) {
            if (skipped || line != first) take(line);
            skipped = skipped || line == first;
        });
    };
    if (!text) {
        const auto rows = [&](const RowSink& sink, const RunContext&) {
            const auto give = [&](std::string_view cells) {
                Chunk chunk = {TextColumn{std::to_string(findings.checked)},
                               TextColumn{std::to_string(findings.wrong)}};
                for (const std::string_view cell : split(cells, '\t'))
                    chunk.emplace_back(TextColumn{std::string(cell)});
                sink(chunk);
            };
            findings.wrong == 0 ? give("\t\t\t") : forEachLine(give);
        };
        writeTable({{"checked", "wrong", "line", "n", "found", "expected"}, rows}, command.format,
                   request.game + " check", out, context);
        return findings.wrong == 0;
    }

    std::string lines = summaryOf(findings).english() + '\n';
    if (findings.wrong != 0) {
        forEachLine([&](std::string_view line) {
            if (lines.append(line).append("\n").size() > 1 << 16) out(std::exchange(lines, {}));
        });
    }
    if (!findings.cause.empty()) lines += "likely cause: " + findings.cause.english() + '\n';
    if (!findings.special.empty()) lines += "note: " + findings.special.english() + '\n';
    if (findings.inferred)
        lines += "checked as: " + findQuery(findings.subject).spell(findings.subject.arguments) + '\n';
    out(lines);
    return findings.wrong == 0;
}

}  // namespace fliphop
