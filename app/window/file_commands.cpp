#include "app/window/file_commands.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

#include "app/base/text.h"
#include "app/export/export.h"
#include "app/widgets/files.h"
#include "app/window/games.h"
#include "app/window/workspace.h"
#include "solver/core/text.h"
#include "solver/study/new_chapter.h"

namespace fliphop {
namespace {

constexpr auto kRecentKey = "files/recent";

void addRecent(const QString& path) {
    constexpr qsizetype kMostRecent = 10;
    QStringList recent = FileCommands::recentFiles();
    recent.removeAll(path);
    recent.prepend(path);
    QSettings().setValue(kRecentKey, recent.mid(0, kMostRecent));
}

QString nameOf(const QString& path) {
    return QFileInfo(path).fileName();
}

}  // namespace

FileCommands::FileCommands(Study& study, Workspace& workspace)
    : m_study(study), m_workspace(workspace), m_file(study) {
    connect(&m_reader, &JobRunner::failed, this,
            [this](const QString& cause) { complain(m_failure, cause); });
    connect(&m_drawer, &JobRunner::failed, this,
            [this](const QString& cause) { complain(tr("The handout is not saved."), cause); });
    connect(&m_file, &StudyFile::changedElsewhere, this, [this] {
        emit remarked(tr("%1 has been changed or deleted elsewhere. This window still holds it as it was.")
                          .arg(nameOf(m_study.file().path)));
    });
}

QStringList FileCommands::recentFiles() {
    return QSettings().value(kRecentKey).toStringList();
}

void FileCommands::complain(const QString& what, const QString& cause) {
    QMessageBox* box =
        makeMessageBox(&m_workspace, QMessageBox::Warning, what + "\n\n" + asSentence(cause), QMessageBox::Ok)
            .release();
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void FileCommands::newStudy() {
    if (!mayDropWork()) return;
    m_study.replace(Message("New Study"), {{firstChapter(m_workspace.game(), m_study.chapter().isChart())}},
                    {}, true);
    m_workspace.resetPanel();
}

void FileCommands::read(const QString& failure, const std::function<OpenedStudy(const RunContext&)>& reading,
                        const std::function<void(const OpenedStudy&, const std::function<void()>&)>& take) {
    m_failure = failure;
    m_reader.start(tr("Reading the study"), reading, [this, take](const OpenedStudy& opened) {
        const Chapter& shown = opened.contents.chapters[opened.contents.shown];
        const bool alone = opened.contents.chapters.size() == 1;
        const auto check = [shown, alone, load = m_workspace.pageFor(shown).loader()](
                               const RunContext& context) -> Page::Install {
            try {
                return load(shown, context);
            } catch (const InputError&) {
                // One unsound chapter must not lock the others away. Its page will give the cause.
                if (alone) throw;
                return [] {};
            }
        };
        m_reader.start(tr("Setting up the game"), check,
                       [opened, take](const Page::Install& install) { take(opened, install); });
    });
}

void FileCommands::askAndOpen() {
    const QString filter = tr("FlipHop studies (*.%1);;All files (*)").arg(kStudyEnding);
    if (const auto path = askOpenPath(&m_workspace, tr("Open a Study"), filter)) open(*path);
}

void FileCommands::open(const QString& path) {
    read(
        tr("Cannot open %1.").arg(nameOf(path)),
        [whole = QFileInfo(path).absoluteFilePath()](const RunContext& context) {
            return readStudy(whole, context);
        },
        [this](const OpenedStudy& opened, const std::function<void()>& install) {
            const QByteArray before = m_study.file().digest;
            if (!mayDropWork()) return;
            // The user has just saved over what was read.
            if (m_study.file().digest != before && m_study.file().path == opened.file.path) return;
            install();
            const bool fromNothing =
                !m_study.history().canUndo() && m_study.size() == 1 && m_study.showsDraft();
            m_study.replace(Message("Open Study"), opened.contents, opened.file);
            if (fromNothing) m_study.history().clear();
            m_workspace.resetPanel();
            addRecent(opened.file.path);
            emit remarked(tr("Opened %1.").arg(opened.file.path));
        });
}

void FileCommands::openCourse(const SavedStudy& course) {
    if (!mayDropWork()) return;
    m_study.replace(Message("Open Course"), course, {});
    // A learner who presses Undo means a move, and must not be taken out of the course.
    m_study.history().clear();
    m_workspace.resetPanel();
    m_workspace.page().setFocus();
}

void FileCommands::exportHandout(bool answers) {
    m_workspace.page().finishTyping();
    SavedStudy contents = m_study.contents()();
    if (m_study.showsVisit() && m_study.size() > 1) contents.chapters.pop_back();
    const QString named = QFileInfo(m_study.file().path).completeBaseName();
    const QString name = named.isEmpty() ? toQString(contents.chapters.front().game) : named;
    const auto path =
        askSavePath(&m_workspace, tr("Export a Handout"), answers ? tr("%1 with answers").arg(name) : name,
                    {{tr("PDF, for printing"), "pdf"}, {tr("Web page, for a phone"), "html"}});
    if (!path) return;
    m_drawer.start(
        tr("Drawing the handout"),
        [contents, answers, title = named.isEmpty() ? handoutTitle(contents) : named](
            const RunContext& context) { return drawHandout(contents, title, answers, context); },
        [this, path](const Handout& handout) {
            try {
                m_drawer.start(tr("Writing the handout"), prepareExport(handout, *path),
                               [this, path](const Message&) { emit remarked(tr("Saved %1.").arg(*path)); });
            } catch (const InputError& error) {
                emit m_drawer.failed(translated(error.message()), {});
            }
        });
}

void FileCommands::paste(const QString& text) {
    read(
        tr("Cannot paste the position."),
        [text](const RunContext& context) {
            return OpenedStudy{parseStudy(text.toStdString(), context), {}};
        },
        [this](const OpenedStudy& pasted, const std::function<void()>& install) {
            install();
            m_study.add(Message("Paste"), pasted.contents);
        });
}

bool FileCommands::save() {
    m_workspace.page().finishTyping();
    const QString path = m_study.file().path;
    if (path.isEmpty()) return saveAs();
    if (!m_file.saveWouldOverwrite()) return write(path);
    const auto box = makeMessageBox(&m_workspace, QMessageBox::Warning,
                                    tr("%1 has been changed elsewhere since it was opened or saved here. If "
                                       "you replace it, those changes are lost.")
                                        .arg(nameOf(path)),
                                    QMessageBox::Cancel);
    QPushButton* replace = box->addButton(tr("&Replace"), QMessageBox::DestructiveRole);
    QPushButton* beside = box->addButton(tr("Save &As…"), QMessageBox::AcceptRole);
    box->setDefaultButton(beside);
    box->exec();
    return box->clickedButton() == replace ? write(path) : box->clickedButton() == beside && saveAs();
}

bool FileCommands::saveAs() {
    m_workspace.page().finishTyping();
    const QString& now = m_study.file().path;
    const QString suggested = !now.isEmpty() ? now : toQString(m_study.chapter(0).game) + '.' + kStudyEnding;
    const auto path =
        askSavePath(&m_workspace, tr("Save the Study"), suggested, {{tr("FlipHop study"), kStudyEnding}});
    return path && write(*path);
}

bool FileCommands::write(const QString& path) {
    try {
        m_file.save(path);
    } catch (const std::exception& error) {
        complain(tr("The study is not saved."), translated(describe(error)));
        return false;
    }
    addRecent(path);
    emit remarked(tr("Saved %1.").arg(path));
    return true;
}

QString FileCommands::unsavedTitles() const {
    constexpr std::size_t kMostListed = 6;
    const std::size_t count = m_study.size() - (m_study.showsDraft() ? 1 : 0);
    QStringList lines;
    for (std::size_t index = 0; index < std::min(count, kMostListed); ++index)
        lines << "•  " + toQString(cutShort(translated(titleOf(m_study.chapter(index))).toStdString(), 100));
    if (count > kMostListed)
        lines << translated(Message::counted("There is %1 more chapter.", "There are %1 more chapters.",
                                             count - kMostListed));
    return lines.join('\n');
}

bool FileCommands::mayDropWork() {
    m_workspace.page().finishTyping();
    m_file.check();
    if (!m_study.modified()) return true;
    const Study::File& file = m_study.file();
    const QString question =
        file.path.isEmpty() ? tr("Do you want to save this work?")
        : !QFileInfo::exists(file.path)
            ? tr("%1 is no longer on the disk. Do you want to save it again?").arg(nameOf(file.path))
        : file.differs ? tr("%1 has been changed elsewhere. Do you want to save what this window holds?")
                             .arg(nameOf(file.path))
                       : tr("Do you want to save the changes to %1?").arg(nameOf(file.path));
    const auto box =
        makeMessageBox(&m_workspace, QMessageBox::Question, (question + "\n\n" + unsavedTitles()).trimmed(),
                       QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box->setDefaultButton(QMessageBox::Save);
    const int answer = box->exec();
    return answer == QMessageBox::Save ? save() : answer == QMessageBox::Discard;
}

}  // namespace fliphop
