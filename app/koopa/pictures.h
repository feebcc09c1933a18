#pragma once

#include "app/koopa/stage_painter.h"
#include "app/widgets/picture.h"

namespace fliphop::koopa {

/// The Play page, frozen for export.
struct Snapshot {
    QString levelName;
    RunPtr run;
    std::int64_t frame = 0;
    Camera stage;
    Viewport diagram;
};

/// The ring at the snapshot's frame, over the space-time diagram of the whole run.
Picture pictureOf(const Snapshot& snapshot);

/// The run from start to end, with its diagram growing beneath it.
Animation animationOf(const Snapshot& snapshot);

}  // namespace fliphop::koopa
