#include "solver/koopa/setup.h"

#include <fmt/core.h>

#include <limits>
#include <utility>

#include "solver/core/integer_parser.h"
#include "solver/core/text.h"
#include "solver/koopa/level_reader.h"
#include "solver/koopa/queries.h"

namespace fliphop::koopa {
namespace {

Level firstLevel(const Arguments& setup, const RunContext& context) {
    setup.allowOnly({"level", "row", "cells", "density", "seed"});
    const bool random = setup.has("cells") || setup.has("density") || setup.has("seed");
    if (setup.has("level") + setup.has("row") + random != 1)
        throw InputError("a Koopa game needs just one of a level, a row, or cells with a density and a seed");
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

}  // namespace

Arguments setupOf(const Arguments& request, const RunContext& context) {
    // What was typed on one line is kept as typed, so that 10^30 stays short.
    if (!request.has("file") && request.text("level").find_first_of("\r\n") == std::string::npos)
        return {{request.has("row") ? "row" : "level", std::string(trimmed(request.text("level")))}};
    return {{"row", requestedLevel(request, context, kMostPlayCells).row()}};
}

std::string editOf(std::int64_t cell) {
    return std::to_string(cell + 1);
}

std::int64_t cellOf(const SavedMove& edit, std::int64_t cells) {
    return parseBounded(edit.text, 1, cells) - 1;
}

Run restore(const SavedGame& game, const RunContext& context) {
    const Level first = firstLevel(game.setup, context);
    std::vector<std::int64_t> edited;
    for (const SavedMove& edit : game.moves) {
        context.checkpoint();
        try {
            if (edit.parent != edited.size()) throw InputError("each edit must follow the one before it");
            edited.push_back(cellOf(edit, first.cells()));
        } catch (const InputError& error) {
            throw InputError(fmt::format("move {}: {}", edited.size() + 1, error.what()));
        }
    }
    edited.resize(game.current);
    Run run(first.toggled(edited));
    if (std::cmp_greater(game.frame, run.lastFrame()))
        throw InputError(
            fmt::format("there is no frame {}: the run ends at {}", game.frame, run.lastFrame()));
    return run;
}

}  // namespace fliphop::koopa
