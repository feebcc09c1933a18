#include "app/window/export_command.h"

#include <QRegularExpression>

#include <cstdio>

#include "app/base/text.h"
#include "app/charts/chart_picture.h"
#include "app/cli/terminal.h"
#include "app/export/export.h"
#include "app/window/games.h"
#include "solver/catalog.h"
#include "solver/check/subject.h"
#include "solver/core/input_file.h"
#include "solver/study/new_chapter.h"

namespace fliphop {
namespace {

Chapter chapterToDraw(const Command& command, const RunContext& context) {
    if (command.request) return chapterOf(*command.request, context);
    const SavedStudy study = parseStudy(
        command.position ? *command.position : readFile(command.studyFile, kMostStudyBytes, context),
        context);
    const std::size_t number = command.chapter.value_or(study.shown + 1);
    if (number > study.chapters.size())
        throw InputError(Message::counted("the study has only %1 chapter", "the study has only %1 chapters",
                                          study.chapters.size()),
                         "chapter");
    return study.chapters[number - 1];
}

Drawing drawChecked(const Chapter& chapter, const std::string& table, const RunContext& context) {
    const Game& game = findGame(chapter.game);
    CheckOptions options = {completed(game, chapter.request(), {}).arguments};
    options.arguments.set("as", chapter.chart);
    const auto findings =
        std::make_shared<const Findings>(checkTable(fileText(table), game, options, context.phase(0, 0.5)));
    ChartScene scene = sceneOf(chapter, seriesOf(prepare(chapter.request()), context.phase(0.5, 1)));
    scene.findings = findings;
    return {pictureOf(scene)};
}

QString quoted(QString word) {
    static const QRegularExpression plain(R"(\A[\w+,./:=@%-]+\z)");
    return plain.match(word).hasMatch() ? word : '\'' + word.replace('\'', R"('\'')") + '\'';
}

}  // namespace

void runExport(const Command& command) {
    const QString path = toQString(*command.exportTo);
    const ExportOptions options = {parsePictureSize(command.exportSize), command.exportDark};
    // Before the work, which may take minutes.
    requireExportable(path, options);

    ProgressLine progress;
    const RunContext context(command.threads, {}, progress.sink());
    const Chapter chapter = chapterToDraw(command, context.phase(0, 0.1));
    const RunContext solving = context.phase(0.1, 0.6);
    const Drawing drawing = command.checkedTable ? drawChecked(chapter, *command.checkedTable, solving)
                                                 : drawChapter(chapter, solving);
    const QString note = prepareExport(drawing, path, options)(context.phase(0.6, 1));
    progress.erase();
    if (!note.isEmpty()) std::fprintf(stderr, "fliphop: %s\n", qUtf8Printable(note));
}

QString exportLine(const Study& study, const Chapter& seen, const QString& checkedFile) {
    QStringList words = {"--position", toQString(toLine(seen))};
    if (seen.isChart()) {
        words = {toQString(seen.game)};
        for (const std::string& word : findQuery(seen.request()).words(seen.setup)) words << toQString(word);
        if (!checkedFile.isEmpty()) words << "--check" << checkedFile;
    }
    // Linux takes no word of more than 128 KiB.
    constexpr qsizetype kLongest = 100'000;
    if (words.join(' ').toUtf8().size() > kLongest) {
        if (study.modified() || study.showsDraft())
            throw InputError(Message(
                "this is too long for a command, which can name the study's file once you have saved it"));
        words = {study.file().path, "--chapter", QString::number(study.shown() + 1)};
    }
    for (QString& word : words) word = quoted(word);
    return "fliphop export picture.png " + words.join(' ');
}

}  // namespace fliphop
