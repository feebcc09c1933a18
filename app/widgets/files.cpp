#include "app/widgets/files.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSaveFile>
#include <QSettings>

#include <algorithm>
#include <cerrno>

#include "solver/core/errors.h"

namespace fliphop {
namespace {

constexpr auto kFolderKey = "files/folder";

QString filterOf(const FileType& type) {
    return QString("%1 (*.%2)").arg(type.name, type.ending);
}

std::optional<QString> ask(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty()) return std::nullopt;
    const QString path = dialog.selectedFiles().constFirst();
    QSettings().setValue(kFolderKey, QFileInfo(path).absolutePath());
    return path;
}

bool mayReplace(QWidget* parent, const QString& title, const QString& path) {
    QMessageBox box(QMessageBox::Warning, title, {}, QMessageBox::Yes | QMessageBox::No, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(QObject::tr("%1 already exists. Replace it?").arg(QFileInfo(path).fileName()));
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

}  // namespace

void saveFile(const QString& path, const std::function<void(const ByteSink&)>& produce) {
    QSaveFile file(path);
    const auto require = [&](bool done) {
        if (done) return;
        // After a short write Qt has no cause of its own.
        QString cause = file.isOpen() ? qt_error_string(errno) : file.errorString();
        if (const QDir folder = QFileInfo(path).absoluteDir(); !folder.exists())
            cause = "the folder " + folder.path() + " does not exist";
        throw InputError(QString("cannot save %1: %2").arg(path, cause).toStdString());
    };
    require(file.open(QFile::WriteOnly));
    // commit() alone reports success after a short write.
    produce([&](std::string_view bytes) {
        require(file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes));
    });
    require(file.flush() && file.commit());
}

void saveFile(const QString& path, const QByteArray& bytes) {
    saveFile(path, [&](const ByteSink& out) { out({bytes.begin(), bytes.end()}); });
}

std::optional<QString> askSavePath(QWidget* parent, const QString& title, const QString& suggestedName,
                                   const std::vector<FileType>& types) {
    QFileDialog dialog(parent, title, QSettings().value(kFolderKey).toString());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    // The dialog would ask about the name as typed, which may not be the name that is written.
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    QStringList filters;
    for (const FileType& type : types) filters << filterOf(type);
    dialog.setNameFilters(filters);
    dialog.selectFile(suggestedName);
    while (std::optional<QString> path = ask(dialog)) {
        const auto endsRight = [&](const FileType& type) {
            return path->endsWith('.' + type.ending, Qt::CaseInsensitive);
        };
        if (std::ranges::none_of(types, endsRight))
            *path += '.' + types[std::max<qsizetype>(0, filters.indexOf(dialog.selectedNameFilter()))].ending;
        if (!QFileInfo::exists(*path) || mayReplace(parent, title, *path)) return path;
    }
    return std::nullopt;
}

std::optional<QString> askOpenPath(QWidget* parent, const QString& title, const QString& filter) {
    QFileDialog dialog(parent, title, QSettings().value(kFolderKey).toString(), filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return ask(dialog);
}

}  // namespace fliphop
