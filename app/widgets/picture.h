#pragma once

#include <QRectF>
#include <QString>

#include <functional>
#include <optional>

#include "app/widgets/theme.h"
#include "solver/core/message.h"
#include "solver/core/run_context.h"

namespace fliphop {

/// A part of a picture that has been worked out, and is quick to draw.
using Layer = std::function<void(QPainter&)>;

/// What a chapter shows, frozen for export. It owns all that it draws, so it may be painted on any thread.
struct Picture {
    QString title;       ///< "Flipping game". The exporter prints these two above the drawing, as plain text.
    QString parameters;  ///< "N runs from 1 to 100. Widths are squares."
    /// Draws into `area`, on the theme's canvas colour, antialiased. The exporter has scaled the painter so
    /// that the whole picture is about 1000 units wide, so use the same sizes for text and lines as on
    /// screen. SVG ignores clipping: draw nothing outside `area`. A large picture is drawn in bands, each
    /// with its own clip.
    std::function<void(QPainter&, const QRectF& area, const Theme&)> paint;
    /// Optional, and not for an animation. Draws beneath `paint`, quickly and on the GUI thread, which Qt
    /// Charts cannot leave.
    std::function<void(QPainter&, const QRectF& area, const Theme&)> paintBackdrop = {};
    /// Optional. Works out what lies between the two, once for all bands and heeding a stop.
    std::function<Layer(const QPainter&, const QRectF& area, const Theme&, const RunContext&)> prepareLayer =
        {};
    /// The least area in which it reads well, for a handout.
    QSizeF least = {560, 340};
    /// It lays itself out in a far smaller area too, and its heading may take several lines.
    bool reflows = false;
};

/// The size of a picture's labels, in its units.
constexpr int kLabelPixels = 13;

/// Pictures in time, for a GIF.
struct Animation {
    int frames = 0;
    int frameMilliseconds = 0;
    std::function<Picture(int frame)> picture;
    /// Not empty when the run was too long and was sampled: the sentence that tells the user.
    Message samplingNote;
};

/// All that can be exported of a chapter.
struct Drawing {
    Picture picture;
    std::optional<Animation> animation = {};
};

}  // namespace fliphop
