#include <QApplication>
#include <QLoggingCategory>
#include <QProcess>

#include <clocale>

#include "app/base/job_runner.h"
#include "app/base/text.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/window/appearance.h"
#include "app/window/export_command.h"
#include "app/window/main_window.h"
#include "app/window/workspace.h"

namespace fliphop {
namespace {

/// Qt aborts when it finds no display, so that is settled before it starts.
void choosePlatform(bool exporting) {
    if (exporting) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // Settings meant for the screen must not change a file.
        for (const char* name :
             {"QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS", "QT_FONT_DPI", "QT_QPA_PLATFORMTHEME"})
            qunsetenv(name);
        // Standard error is for the one line that names a failure, not for Qt's remarks on the desktop.
        QLoggingCategory::setFilterRules("*.warning=false");
    } else if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
               qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        throw InputError(
            Message("there is no display for the window; fliphop export and fliphop-cli need none"));
    }
}

int run(const Command& command, char** argv) {
    if (!command.reply.empty()) {
        writeOutput(command.reply);
        return 0;
    }
    choosePlatform(command.exportTo.has_value());
    // Qt is given the program's name only, as it would swallow options of its own.
    int argc = 1;
    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    std::setlocale(LC_MESSAGES, "C");
    setUpApplication();
    JobMonitor::instance().setThreads(command.threads);
    if (command.exportTo) {
        runExport(command);
        return 0;
    }

    MainWindow window;
    if (!command.request && window.restore(toQString(command.studyFile)))
        QProcess::startDetached(QApplication::applicationFilePath(), {});
    if (command.request) window.workspace().open(*command.request);

    window.show();
    return QApplication::exec();
}

}  // namespace
}  // namespace fliphop

int main(int argc, char** argv) {
    using namespace fliphop;
    return runProgram("fliphop", [&] {
        return run(parseCommand(Program::Window, {argv + 1, argv + argc}), argv);
    });
}
