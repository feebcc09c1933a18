#include "app/study/recovery.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

#include <algorithm>
#include <utility>

#include "app/base/save_file.h"
#include "app/base/text.h"
#include "app/study/study_file.h"
#include "solver/core/input_file.h"
#include "solver/core/text.h"

// A record is a study's text after one remark, which says where it belongs:
//     # {"file": PATH, "digest": HEX, "unsaved": BOOL, "draft": BOOL, "closed": BOOL}

namespace fliphop {
namespace {

using namespace std::chrono_literals;

constexpr auto kAfterWork = 400ms;
/// An animation changes the place with every frame.
constexpr auto kAfterLooking = 2s;
/// On Windows a write fails while any program, such as a virus scanner, has the old record open. So one
/// failure is not worth a message. The wait doubles, as a full disk stays full.
constexpr auto kAfterFailing = 1s;
constexpr int kMostDoublings = 6;

QJsonObject headerOf(const Study::File& file, bool unsaved, bool draft, bool closed) {
    return {{"file", file.path},
            {"digest", QString(file.digest.toHex())},
            {"unsaved", unsaved},
            {"draft", draft},
            {"closed", closed}};
}

void writeRecord(const QString& path, const QJsonObject& header, const SavedStudy& contents) {
    saveFile(path, [&](const ByteSink& out) {
        out("# " + QJsonDocument(header).toJson(QJsonDocument::Compact).toStdString() + '\n');
        out(toFileText(contents));
    });
}

/// Empty if the record is damaged.
QJsonObject readHeader(const QString& path) {
    QFile file(path);
    return file.open(QFile::ReadOnly) ? QJsonDocument::fromJson(file.readLine().mid(1)).object()
                                      : QJsonObject();
}

/// Null if a window holds it.
std::unique_ptr<QLockFile> lockOn(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    // Only the end of its process frees a lock, however old it is.
    lock->setStaleLockTime(0);
    if (!lock->tryLock()) lock.reset();
    return lock;
}

}  // namespace

QString Recovery::usualFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/fliphop/recovery";
}

Recovery::Recovery(Study& study, const QString& folder, QObject* parent)
    : QObject(parent), m_study(study), m_folder(folder) {
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::write);
    connect(&study, &Study::workChanged, this, [this] { schedule(kAfterWork); });
    for (const auto signal : {&Study::changed, &Study::placeChanged})
        connect(&study, signal, this, [this] { schedule(kAfterLooking); });
}

void Recovery::schedule(std::chrono::milliseconds delay) {
    if (!m_timer.isActive() || m_timer.remainingTimeAsDuration() > delay) m_timer.start(delay);
}

std::function<void()> Recovery::recording() {
    if (!m_lock) {
        QDir().mkpath(m_folder);
        QFile::setPermissions(m_folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        m_path = m_folder + '/' + QUuid::createUuid().toString(QUuid::Id128) + '.' + kStudyEnding;
        m_lock = lockOn(m_path);
    }
    return [folder = m_folder, path = m_path, contents = m_study.contents(),
            header = headerOf(m_study.file(), m_study.modified(), m_study.showsDraft(), false)] {
        QDir().mkpath(folder);
        writeRecord(path, header, contents());
    };
}

void Recovery::write() {
    if (!m_writer) {
        m_writer.emplace();
        connect(&*m_writer, &JobRunner::failed, this, [this](const QString& cause) {
            schedule(kAfterFailing * (1 << std::min(m_failures, kMostDoublings)));
            if (++m_failures == 2) emit failed(cause);
        });
    }
    // One at a time, or an older record could land on a newer one.
    if (m_writer->busy()) return schedule(50ms);
    m_writer->start(
        {},
        [record = recording()](const RunContext&) {
            record();
            return 0;
        },
        [this](int failures) { m_failures = failures; });
}

bool Recovery::writeNow(const std::function<void()>& writing) {
    m_timer.stop();
    m_writer.reset();
    try {
        writing();
        m_failures = 0;
        return true;
    } catch (const std::exception& error) {
        emit failed(translated(describe(error)));
        return false;
    }
}

void Recovery::flush() {
    if (!writeNow(recording())) schedule(kAfterFailing);
}

void Recovery::close(const Chapter& instead) {
    recording();
    writeNow([&] {
        if (!m_study.modified())
            return writeRecord(m_path, headerOf(m_study.file(), false, m_study.showsDraft(), true),
                               m_study.contents()());
        // With no digest the file is read again, as it was saved.
        writeRecord(m_path, headerOf({m_study.file().path}, false, true, true), {{instead}});
    });
    m_study.disconnect(this);
}

Recovery::Outcome Recovery::restore(const QString& file) {
    struct Record {
        QString path;
        std::unique_ptr<QLockFile> lock;
        bool unsaved = false;
    };
    std::vector<Record> records;
    for (const QFileInfo& entry :
         QDir(m_folder).entryInfoList({QString("*.") + kStudyEnding}, QDir::Files, QDir::Time)) {
        auto lock = lockOn(entry.filePath());
        if (!lock || !QFile::exists(entry.filePath())) continue;
        const QJsonObject header = readHeader(entry.filePath());
        const bool unsaved = header["unsaved"].toBool(true);
        if (file.isEmpty() || (unsaved && QFileInfo(header["file"].toString()) == QFileInfo(file)))
            records.push_back({entry.filePath(), std::move(lock), unsaved});
    }
    std::ranges::stable_partition(records, &Record::unsaved);

    Outcome outcome;
    for (Record& record : records) {
        if (m_lock && record.unsaved) {
            outcome.moreUnsaved = true;
        } else if (m_lock) {
            QFile::remove(record.path);
        } else if (show(record.path) || !record.unsaved) {
            m_path = record.path;
            m_lock = std::move(record.lock);
        } else if (const QString aside = record.path + ".damaged"; QFile::rename(record.path, aside)) {
            outcome.problem =
                tr("Some unsaved work could not be read back. Its text is kept in %1.").arg(aside);
        }
    }
    m_study.history().clear();
    m_timer.stop();
    return outcome;
}

/// Returns false if it cannot be read.
bool Recovery::show(const QString& path) {
    try {
        const QJsonObject header = readHeader(path);
        const Study::File file = {header["file"].toString(),
                                  QByteArray::fromHex(header["digest"].toString().toLatin1())};
        // The copy of a file that has gone comes back, and counts as unsaved.
        const bool there = QFileInfo(file.path).isFile();
        if (header["closed"].toBool() && !file.path.isEmpty() && !there && file.digest.isEmpty())
            return false;
        if (header["closed"].toBool() && there && digestOfFile(file.path) != file.digest) {
            const OpenedStudy opened = readStudy(file.path, RunContext());
            m_study.replace({}, opened.contents, opened.file);
            return true;
        }
        const std::string record =
            readFile(path.toStdString(), std::numeric_limits<std::size_t>::max(), RunContext());
        std::string_view text = record;
        if (!header.isEmpty()) takeLine(text);
        m_study.replace({}, parseStudy(text), file, header["draft"].toBool());
        if (header["unsaved"].toBool(true)) m_study.markUnsaved();
        return true;
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace fliphop
