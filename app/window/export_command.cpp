#include "app/window/export_command.h"

#include <QCoreApplication>
#include <QTimer>

#include <algorithm>
#include <cstdio>

#include "app/cli/terminal.h"
#include "app/export/export.h"
#include "app/widgets/controls.h"
#include "app/widgets/job_runner.h"
#include "app/window/pages.h"
#include "solver/catalog.h"
#include "solver/core/input_file.h"

namespace fliphop {
namespace {

void awaitJobs(const ProgressSink& progress) {
    QTimer wakeUp;
    wakeUp.start(100);
    const std::vector<JobRunner*>& busy = JobMonitor::instance().busyRunners();
    for (QCoreApplication::processEvents(); !busy.empty();
         QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents))
        if (progress) progress(busy.front()->progress());
}

/// Refuses at once what a page would not: it fills in a missing word from its form, and works out a headline
/// before it turns to the chart.
void requireDrawable(const Request& request) {
    if (pageKindOf(request) == PageKind::Charts) {
        const std::stop_source stop;
        stop.request_stop();
        try {
            prepare(request).chart(RunContext(1, stop.get_token()));
        } catch (const Cancelled&) {
            return;
        }
    }
    const auto missing = [&](const Parameter& parameter) {
        if (!request.arguments.has(parameter.name)) return parameter.kind == Parameter::Kind::Positional;
        return parameter.kind == Parameter::Kind::Option && request.arguments.text(parameter.name).empty();
    };
    // The query words the refusal. A file, which may be standard input, must not be read twice.
    if (std::ranges::any_of(findGame(request.game).query(request.query).parameters, missing) &&
        !request.arguments.has("file"))
        prepare(request);
}

/// The page that shows the command's query or saved game, with all its work done.
std::unique_ptr<Page> finishedPage(const Command& command, const ProgressSink& progress) {
    std::optional<SavedGame> saved;
    if (!command.request) saved = parseSavedGame(readFile(command.savedGame, kMostSavedBytes, RunContext()));
    std::unique_ptr<Page> page =
        saved ? makePage(findGame(saved->game), PageKind::Play)
              : makePage(findGame(command.request->game), pageKindOf(*command.request));
    QString refusal;
    QString faulty;
    const QObject listener;
    QObject::connect(page.get(), &Page::refused, &listener,
                     [&](const QString& message, const QString& parameter) {
                         refusal = message;
                         faulty = parameter;
                     });
    if (saved)
        static_cast<PlayPage&>(*page).load(*saved);
    else
        page->open(*command.request);
    awaitJobs(progress);
    if (!refusal.isEmpty()) throw InputError(refusal.toStdString(), faulty.toStdString());
    return page;
}

}  // namespace

void runExport(const Command& command) {
    const QString path = toQString(*command.exportTo);
    const ExportOptions options = {parsePictureSize(command.exportSize), command.exportDark};
    // Before the work, which may take minutes.
    requireExportable(path, options);
    if (command.request) requireDrawable(*command.request);

    ProgressLine progress;
    const std::unique_ptr<Page> page = finishedPage(command, progress.sink());
    const std::optional<Picture> picture = page->picture();
    if (!picture) throw InputError("there is nothing to draw");
    const auto animation = formatOf(path) == PictureFormat::Gif ? page->animation() : std::nullopt;
    const QString note =
        prepareExport(*picture, animation, path, options)(RunContext(command.threads, {}, progress.sink()));
    progress.erase();
    if (!note.isEmpty()) std::fprintf(stderr, "fliphop: %s\n", qUtf8Printable(note));
}

}  // namespace fliphop
