#include "app/study/study_file.h"

#include <QCryptographicHash>
#include <QFileInfo>

#include "app/base/save_file.h"
#include "solver/core/input_file.h"
#include "solver/core/integer.h"

namespace fliphop {
namespace {

constexpr auto kHash = QCryptographicHash::Sha1;

}  // namespace

OpenedStudy readStudy(const QString& path, const RunContext& context) {
    const std::string text = readFile(exactPath(path), kMostStudyBytes, context);
    return {parseStudy(text, context), {path, QCryptographicHash::hash(text, kHash)}};
}

QByteArray digestOfFile(const QString& path) {
    // A pipe would keep us waiting.
    if (!QFileInfo(path).isFile()) return {};
    const auto lock = holdOffSaving();
    QFile file(path);
    QCryptographicHash hash(kHash);
    return file.open(QFile::ReadOnly) && hash.addData(&file) ? hash.result() : QByteArray();
}

StudyFile::StudyFile(Study& study, QObject* parent) : QObject(parent), m_study(study) {
    connect(&study, &Study::workChanged, this, &StudyFile::follow);
}

void StudyFile::follow() {
    const Study::File& file = m_study.file();
    if (file.path == m_followed.path && file.digest == m_followed.digest) return;
    m_followed = file;
    checkSoon();
}

void StudyFile::checkSoon() {
    m_checker.stop();
    const QString path = m_study.file().path;
    if (path.isEmpty()) return;
    if (!m_watcher) {
        m_watcher = std::make_unique<QFileSystemWatcher>();
        connect(m_watcher.get(), &QFileSystemWatcher::fileChanged, this, &StudyFile::checkSoon,
                Qt::QueuedConnection);
    }
    // A file that is replaced whole is another file to the watcher.
    if (!m_watcher->files().isEmpty()) m_watcher->removePaths(m_watcher->files());
    if (QFileInfo::exists(path)) m_watcher->addPath(path);
    m_checker.start(
        {}, [path](const RunContext&) { return digestOfFile(path); },
        [this](const QByteArray& digest) { report(digest); });
}

void StudyFile::check() {
    m_checker.stop();
    if (!m_study.file().path.isEmpty()) report(digestOfFile(m_study.file().path));
}

void StudyFile::report(const QByteArray& digest) {
    const bool differs = digest != m_study.file().digest;
    if (differs && !m_study.file().differs) emit changedElsewhere();
    m_study.setFileDiffers(differs);
}

bool StudyFile::saveWouldOverwrite() {
    check();
    return m_study.file().differs && QFileInfo::exists(m_study.file().path);
}

void StudyFile::save(const QString& path) {
    SavedStudy contents = m_study.contents()();
    const bool passing = m_study.showsVisit() && m_study.size() > 1;
    if (passing) {
        contents.chapters.pop_back();
        --contents.shown;
    }
    const std::string text = toFileText(contents);
    if (text.size() > kMostStudyBytes)
        throw InputError(Message(
            "the study would take %1 bytes, and the limit for a file is %2; delete or shorten a chapter",
            text.size(), roundNumber(kMostStudyBytes)));
    saveFile(path, text);
    if (!passing) m_study.keepDraft();
    m_study.markSaved({path, QCryptographicHash::hash(text, kHash)});
    checkSoon();
}

}  // namespace fliphop
