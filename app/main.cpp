#include <QApplication>
#include <QLoggingCategory>
#include <QProcess>

#include <clocale>
#include <cstdlib>

#include "app/base/job_runner.h"
#include "app/base/language.h"
#include "app/base/text.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/window/appearance.h"
#include "app/window/export_command.h"
#include "app/window/main_window.h"
#include "app/window/workspace.h"

namespace fliphop {
namespace {

void useNoDisplay() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Settings meant for the screen must not change a file.
    for (const char* name :
         {"QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS", "QT_FONT_DPI", "QT_QPA_PLATFORMTHEME"})
        qunsetenv(name);
    // Standard error is for the one line that names a failure, not for Qt's remarks on the desktop.
    QLoggingCategory::setFilterRules("*.warning=false");
}

/// When Qt can open no display it warns of the cause, says much else, and aborts.
void refuseWithoutDisplay(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    static const std::string cause = message.section('\n', 0, 0).trimmed().toStdString();
    if (type != QtFatalMsg) return;
    writeRemark("there is no display for the window (" + cause +
                "); fliphop export and fliphop-cli need none");
    std::_Exit(2);
}

/// Counts the words that are Qt's: the program's name, and what an X11 desktop adds to restore it at login.
/// Given any more, Qt would swallow options of ours.
int wordsForQt(std::span<char*> words) {
    std::size_t count = 1;
    while (count + 1 < words.size() &&
           (words[count] == std::string_view("-session") || words[count] == std::string_view("-name")))
        count += 2;
    return static_cast<int>(count);
}

int run(std::span<char*> words) {
    int qtWords = wordsForQt(words);
    const Command command = parseCommand(Program::Window, {words.begin() + qtWords, words.end()});
    if (command.reply) {
        writeOutput(*command.reply);
        return 0;
    }
    if (command.exportTo) useNoDisplay();
    const QtMessageHandler usual = qInstallMessageHandler(refuseWithoutDisplay);
    const QApplication application(qtWords, words.data());
    qInstallMessageHandler(usual);
    // Qt has set the user's locale, of which only the encoding may stay.
    const std::string encoding = std::setlocale(LC_CTYPE, nullptr);
    std::setlocale(LC_ALL, "C");
    std::setlocale(LC_CTYPE, encoding.c_str());
    setUpApplication();
    JobMonitor::instance().setThreads(command.threads);
    if (command.exportTo) {
        useLanguage(toQString(command.language.value_or(kEnglish)), false);
        runExport(command);
        return 0;
    }

    useLanguage(command.language ? toQString(*command.language) : preferredLanguage());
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
    return fliphop::runProgram("fliphop", [&] { return fliphop::run({argv, argv + argc}); });
}
