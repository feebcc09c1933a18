#include "app/base/save_file.h"

#include <QDir>
#include <QSaveFile>

#include <mutex>

#include "solver/core/errors.h"

namespace fliphop {
namespace {

std::shared_mutex replacing;

}  // namespace

std::shared_lock<std::shared_mutex> holdOffSaving() {
    return std::shared_lock(replacing);
}

std::string exactPath(const QString& path) {
    if (path.contains(QChar::ReplacementCharacter))
        throw InputError(
            Message("the name %1 is not UTF-8 text; rename the file or its folder", path.toStdString()));
    return path.toStdString();
}

void saveFile(const QString& path, const std::function<void(const ByteSink&)>& produce) {
    const std::string name = exactPath(path);
    QSaveFile file(path);
    const auto require = [&](bool done) {
        if (done) return;
        // After a short write Qt has no cause of its own.
        const QString cause = file.isOpen() ? qt_error_string() : file.errorString();
        if (const QDir folder = QFileInfo(path).absoluteDir(); !folder.exists())
            throw InputError(
                Message("cannot save %1: the folder %2 does not exist", name, folder.path().toStdString()));
        throw InputError(Message("cannot save %1: %2", name, systemCause(cause.toStdString())));
    };
    require(file.open(QFile::WriteOnly));
    // commit() alone reports success after a short write.
    produce([&](std::string_view bytes) {
        require(file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes));
    });
    require(file.flush());
    const std::unique_lock lock(replacing);
    require(file.commit());
}

void saveFile(const QString& path, QByteArrayView bytes) {
    saveFile(path, [&](const ByteSink& out) { out({bytes.begin(), bytes.end()}); });
}

}  // namespace fliphop
