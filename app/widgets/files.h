#pragma once

#include <QMessageBox>
#include <QString>

#include <memory>
#include <optional>
#include <vector>

namespace fliphop {

/// A message box that never takes its text for HTML.
std::unique_ptr<QMessageBox> makeMessageBox(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                                            QMessageBox::StandardButtons buttons);

struct FileType {
    QString name;    ///< "PNG picture"
    QString ending;  ///< "png"
};

/// Asks where to save. The path always ends in one of the types' endings: a name typed without gets the
/// chosen type's, and the user is asked before that file is overwritten.
std::optional<QString> askSavePath(QWidget* parent, const QString& title, const QString& suggestedName,
                                   const std::vector<FileType>& types);

std::optional<QString> askOpenPath(QWidget* parent, const QString& title, const QString& filter);

}  // namespace fliphop
