#pragma once

#include <QSize>
#include <QString>

#include <optional>

#include "solver/core/arguments.h"

namespace fliphop {

/// Qt's own, in which the files of vectors are drawn.
constexpr int kDotsPerInch = 96;
constexpr double kPointsPerInch = 72;
constexpr double kMillimetresPerInch = 25.4;

struct ExportOptions {
    QSize size = {1600, 900};  ///< In pixels.
    bool dark = false;
    bool transparent = false;
    /// In inches, if a physical size or a resolution was asked for.
    std::optional<QSizeF> paper = {};
    std::optional<double> fontPoints = {};
    std::optional<QString> title = {};  ///< In place of the picture's own.

    QSizeF inches() const { return paper.value_or(QSizeF(size) / kDotsPerInch); }
};

/// Reads those of the arguments that are among figureParameters(). Throws InputError, with the limits.
ExportOptions readExportOptions(const Arguments& arguments);

}  // namespace fliphop
