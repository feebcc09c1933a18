#pragma once

#include "solver/core/game.h"
#include "solver/study/chapter.h"
#include "solver/study/study_text.h"

namespace fliphop {

/// A game's Play page, or its Charts page, as it first looks.
Chapter firstChapter(const Game& game, bool chart);

/// The position or the chart that a request asks for. It is checked by the catalog, and may take as long as
/// setting the game up. Throws InputError. Precondition: the query is a position or a chart.
Chapter chapterOf(const Request& request, const RunContext& context);

/// The same for any query but a check: its one chapter, or its many.
SavedStudy studyOf(const Request& request, const RunContext& context);

/// Values that have been accepted, fit for a file: each line break becomes the blank that it was read as.
Arguments onOneLine(const Arguments& arguments);

/// Its title, or a few words on its set-up.
Message titleOf(const Chapter& chapter);

}  // namespace fliphop
