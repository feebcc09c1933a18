#pragma once

#include <functional>
#include <optional>

#include "app/export/sheet.h"
#include "solver/core/run_context.h"

namespace fliphop {

class JobRunner;
struct Handout;

enum class PictureFormat { Png, Svg, Pdf, Gif, Html };

/// By the path's ending, in either case. Throws InputError for any other.
PictureFormat formatOf(const QString& path);

/// Throws InputError for an unknown ending, a size too large for the format, or a place that cannot be
/// written.
void requireExportable(const QString& path, const ExportOptions& options);

/// Draws and saves a picture, on any thread, and returns what the user should be told, if anything: that an
/// animation was sampled. The file is replaced whole or not at all. Throws InputError with the cause.
using ExportJob = std::function<Message(const RunContext&)>;

/// The one way from a drawing to a file, for the window and for `fliphop export`. Call it on the GUI
/// thread. Throws InputError at once for a file that cannot be made, such as a GIF of what does not move.
ExportJob prepareExport(const Drawing& drawing, const QString& path, const ExportOptions& options);

/// The same for a handout, whose path ends in .pdf or .html.
ExportJob prepareExport(const Handout& handout, const QString& path);

/// Draws a picture on the runner, puts it on the clipboard, and calls `done`.
void copyPicture(const Picture& picture, const ExportOptions& options, JobRunner& runner,
                 const std::function<void()>& done);

}  // namespace fliphop
