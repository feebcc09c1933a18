#include "app/widgets/files.h"

#include <QFileDialog>
#include <QSettings>

#include <algorithm>

namespace fliphop {
namespace {

constexpr auto kFolderKey = "files/folder";

QString filterOf(const FileType& type) {
    return QString("%1 (*.%2)").arg(type.name, type.ending);
}

std::optional<QString> ask(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty()) return std::nullopt;
    QString path = dialog.selectedFiles().constFirst();
    QSettings().setValue(kFolderKey, QFileInfo(path).absolutePath());
    return path;
}

bool mayReplace(QWidget* parent, const QString& path) {
    const auto box =
        makeMessageBox(parent, QMessageBox::Warning,
                       QObject::tr("%1 already exists. Replace it?").arg(QFileInfo(path).fileName()),
                       QMessageBox::Yes | QMessageBox::No);
    box->setDefaultButton(QMessageBox::No);
    return box->exec() == QMessageBox::Yes;
}

}  // namespace

std::unique_ptr<QMessageBox> makeMessageBox(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                                            QMessageBox::StandardButtons buttons) {
    auto box = std::make_unique<QMessageBox>(icon, QString(), QString(), buttons, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    return box;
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
        if (!QFileInfo::exists(*path) || mayReplace(parent, *path)) return path;
    }
    return std::nullopt;
}

std::optional<QString> askOpenPath(QWidget* parent, const QString& title, const QString& filter) {
    QFileDialog dialog(parent, title, QSettings().value(kFolderKey).toString(), filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return ask(dialog);
}

}  // namespace fliphop
