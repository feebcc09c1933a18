#pragma once

#include <QString>

#include <functional>
#include <shared_mutex>

#include "solver/core/table_writer.h"

namespace fliphop {

/// Hold this while reading a file in the background: saveFile then waits, since Windows cannot replace a file
/// that is open.
std::shared_lock<std::shared_mutex> holdOffSaving();

/// The bytes of a path. Throws InputError for one that was not UTF-8, whose true bytes Qt has lost.
std::string exactPath(const QString& path);

/// Saves what `produce` writes, all or nothing: on any failure or exception the old file stays as it was.
/// Throws InputError with the path and the cause. Safe on any thread.
void saveFile(const QString& path, const std::function<void(const ByteSink&)>& produce);
void saveFile(const QString& path, QByteArrayView bytes);

}  // namespace fliphop
