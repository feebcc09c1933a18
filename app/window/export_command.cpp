#include "app/window/export_command.h"

#include <QFileInfo>
#include <QRegularExpression>

#include "app/base/language.h"
#include "app/base/text.h"
#include "app/charts/chart_picture.h"
#include "app/cli/terminal.h"
#include "app/export/export.h"
#include "app/window/games.h"
#include "solver/catalog.h"
#include "solver/check/subject.h"
#include "solver/core/input_file.h"
#include "solver/core/query_words.h"
#include "solver/platform/platform.h"
#include "solver/series/inquiry.h"
#include "solver/study/new_chapter.h"

namespace fliphop {
namespace {

SavedStudy studyToDraw(const Command& command, const RunContext& context) {
    SavedStudy study =
        command.request ? studyOf(*command.request, context)
                        : parseStudy(command.position ? *command.position
                                                      : readFile(command.studyFile, kMostStudyBytes, context),
                                     context);
    if (command.chapter > study.chapters.size())
        throw InputError(Message::counted("the study has only %1 chapter", "the study has only %1 chapters",
                                          study.chapters.size()),
                         "chapter");
    if (command.chapter) study = {{study.chapters[*command.chapter - 1]}};
    for (Chapter& chapter : study.chapters) {
        // A query is a question to the program, so its picture has the answer.
        if (command.request && !chapter.isChart()) chapter.view[kAnalysis];
        if (command.exportPlain) chapter = positionAlone(chapter);
        if (command.exportPlain && command.request) chapter.view.erase("zoom");
    }
    return study;
}

bool wantsHandout(const Command& command, PictureFormat format) {
    const bool study = command.request ? findQuery(*command.request).kind == Query::Kind::Study
                                       : !command.position && !command.chapter;
    const bool handout =
        format == PictureFormat::Html || (format == PictureFormat::Pdf && (study || command.exportAnswers));
    if (command.exportAnswers && !handout)
        throw InputError(Message("only a handout has an answer key: end its name in .pdf or .html"),
                         "answers");
    if (command.exportAnswers && command.exportPlain)
        throw InputError(Message("give --answers or --plain, not both"));
    if (handout && (!command.figure.values().empty() || command.checkedTable))
        throw InputError(
            Message("a handout is made for paper, and takes no --check and none of a picture's options, such "
                    "as --size"));
    return handout;
}

Drawing drawChecked(const Chapter& chapter, const std::string& table, const RunContext& context) {
    const Inquiry inquiry = readInquiry(chapter.setup);
    if (inquiry.formula || inquiry.bins != 0 || chapter.setup.has("fractal"))
        throw InputError(
            Message("wrong rows are marked among the values themselves, and not on a formula or a histogram"),
            "check");
    const Game& game = findGame(chapter.game);
    CheckOptions options = {completed(game, chapter.request(), {}).arguments};
    options.arguments.set("as", chapter.chart);
    const auto findings =
        std::make_shared<const Findings>(checkTable(fileText(table), game, options, context.phase(0, 0.5)));
    return {pictureOf(loadChart(chapter.request(), {}, context.phase(0.5, 1)),
                      readChartChoices(chapter.setup), findings)};
}

/// The command's options, over those that a chart has kept.
ExportOptions optionsFor(const Chapter& chapter, const Command& command) {
    Arguments figure = chapter.isChart() ? chapter.setup : Arguments();
    for (const auto& given : command.figure.values()) figure.set(given.first, given.second);
    return readExportOptions(figure);
}

/// As Windows programs read their words: backslashes are doubled only before a quotation mark.
std::string joinDoubleQuoted(const std::vector<std::string>& words) {
    static const QRegularExpression harmless(R"(^[\w-]+$)");
    static const QRegularExpression beforeQuote(R"((\\+)("|$))");
    QStringList quoted;
    for (const std::string& each : words) {
        QString word = toQString(each);
        quoted << (word.contains(harmless)
                       ? word
                       : '"' + word.replace(beforeQuote, R"(\1\1\2)").replace('"', R"(\")") + '"');
    }
    return quoted.join(' ').toStdString();
}

}  // namespace

void runExport(const Command& command) {
    const QString path = toQString(*command.exportTo);

    // Before the work, which may take minutes.
    requireExportable(path, readExportOptions(command.figure));

    const bool handout = wantsHandout(command, formatOf(path));

    ProgressLine progress;
    const RunContext context(command.threads, {}, progress.sink());
    const SavedStudy study = studyToDraw(command, context.phase(0, 0.1));
    const Chapter& chapter = study.chapters[study.shown];
    const RunContext solving = context.phase(0.1, 0.6);
    const QString title = command.studyFile.empty()
                              ? handoutTitle(study)
                              : QFileInfo(toQString(command.studyFile)).completeBaseName();
    const ExportJob job =
        handout ? prepareExport(drawHandout(study, title, command.exportAnswers, solving), path)
                : prepareExport(command.checkedTable ? drawChecked(chapter, *command.checkedTable, solving)
                                                     : drawChapter(chapter, solving),
                                path, optionsFor(chapter, command));
    const Message note = job(context.phase(0.6, 1));
    progress.erase();
    if (!note.empty()) writeRemark(note.english());
}

QString exportLine(const Study& study, const Chapter& seen, const QString& checkedFile) {
    const auto lineOf = [](std::vector<std::string> words) {
        if (language() != kEnglish) words.insert(words.end(), {"--lang", language().toStdString()});
        return "fliphop export picture.png " +
               (platform::shell().doubleQuotes ? joinDoubleQuoted(words) : joinQuoted(words));
    };
    std::vector<std::string> words = {"--position", toLine(seen)};
    if (seen.isChart() && seen.question.empty()) {
        words = splitQuoted(spellRequest(seen.request()));
        if (!checkedFile.isEmpty()) words.insert(words.end(), {"--check", checkedFile.toStdString()});
    }
    if (const std::string line = lineOf(words); line.size() <= platform::shell().longestCommand)
        return toQString(line);
    if (study.modified() || study.showsDraft())
        throw InputError(Message(
            "this is too long for a command, which can name the study's file once you have saved it"));
    return toQString(
        lineOf({study.file().path.toStdString(), "--chapter", std::to_string(study.shown() + 1)}));
}

}  // namespace fliphop
