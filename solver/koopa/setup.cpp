#include "solver/koopa/setup.h"

#include <limits>
#include <utility>

#include "solver/core/integer_parser.h"
#include "solver/core/text.h"
#include "solver/koopa/level_reader.h"
#include "solver/koopa/queries.h"

namespace fliphop::koopa {

Level firstLevel(const Arguments& setup, const RunContext& context) {
    setup.allowOnly({"level", "row", "cells", "density", "seed"});
    const bool random = setup.has("cells") || setup.has("density") || setup.has("seed");
    if (setup.has("level") + setup.has("row") + random != 1)
        throw InputError(
            Message("a Koopa game needs just one of a level, a row, or cells with a density and a seed"));
    if (random) {
        const std::int64_t cells = setup.number("cells", 1, kMostPlayCells);
        const int percent = setup.number("density", 0, 100);
        return Level::random(cells, percent,
                             setup.number("seed", 0, std::numeric_limits<std::uint64_t>::max()), context);
    }
    const bool row = setup.has("row");
    return setup.read(row ? "row" : "level", [&](std::string_view text) {
        return parseLevel(text, row ? Notation::Row : Notation::Number, kMostPlayCells);
    });
}

Arguments setupOf(const Arguments& request, const RunContext& context) {
    // What was typed on one line is kept as typed, so that 10^30 stays short.
    if (!request.has("file") && request.text("level").find_first_of("\r\n") == std::string::npos)
        return {{request.has("row") ? "row" : "level", std::string(trimmed(request.text("level")))}};
    return {{"row", requestedLevel(request, context, kMostPlayCells).row()}};
}

std::string editOf(std::int64_t cell) {
    return std::to_string(cell + 1);
}

std::int64_t cellOf(std::string_view edit, std::int64_t cells) {
    return parseBounded(edit, 1, cells) - 1;
}

Run editedRun(const Level& first, const Chapter& chapter) {
    std::vector<std::int64_t> cells = {0};
    try {
        while (cells.size() <= chapter.moves.size())
            cells.push_back(cellOf(chapter.move(cells.size()).text, first.cells()));
    } catch (const InputError& error) {
        throw InputError(Message("move %1: %2", cells.size(), error.message()));
    }
    std::vector<std::int64_t> edited;
    for (const std::size_t edit : chapter.lineTo(chapter.current)) edited.push_back(cells[edit]);
    Run run(first.toggled(edited));
    if (std::cmp_greater(chapter.frame, run.lastFrame()))
        throw InputError(Message("there is no frame %1: the run ends at %2", chapter.frame, run.lastFrame()));
    return run;
}

}  // namespace fliphop::koopa
