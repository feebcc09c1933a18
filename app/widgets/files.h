#pragma once

#include <QString>

#include <functional>
#include <optional>
#include <vector>

#include "solver/core/table_writer.h"

class QWidget;

namespace fliphop {

/// Saves what `produce` writes, all or nothing: on any failure or exception the old file stays as it was.
/// Throws InputError with the path and the cause. Safe on any thread.
void saveFile(const QString& path, const std::function<void(const ByteSink&)>& produce);
void saveFile(const QString& path, const QByteArray& bytes);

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
