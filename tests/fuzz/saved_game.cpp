#include "solver/core/saved_game.h"

#include <utility>

#include "solver/core/game_tree.h"
#include "solver/core/integer_parser.h"
#include "solver/flipping/play/board.h"
#include "solver/hopping/hop_position.h"
#include "solver/koopa/setup.h"
#include "tests/fuzz/fuzz.h"

void fliphop::fuzz(std::string_view text) {
    const SavedGame game = parseSavedGame(text);
    require(parseSavedGame(toFileText(game)) == game && parseSavedGame(toLine(game)) == game);

    // Large games are as valid, but too slow to replay by the million.
    const RunContext context(1);
    StartPosition start;
    if (game.game == "flipping") {
        flipping::BoardSize::parse(game.setup.text("size"), 200);
        start = flipping::startPosition;
    } else if (game.game == "hopping") {
        game.setup.number("n", 1, 200);
        start = hopping::startPosition;
    } else {
        if (game.setup.has("cells")) game.setup.number("cells", 1, 10'000);
        if (game.setup.has("level")) parseInteger(game.setup.text("level"), 1000);
        return require(std::cmp_less_equal(game.frame, koopa::restore(game, context).lastFrame()));
    }
    const GameTree tree(game, start, context);
    const Position& now = *tree.current().position;
    require(tree.outline().size() == tree.size() && start(now.setup(), context)->winning() == now.winning());
    if (now.winning()) require(!now.after(now.winningMove(context), context)->winning());
}
