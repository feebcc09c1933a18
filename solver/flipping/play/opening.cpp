#include "solver/flipping/play/opening.h"

#include "solver/core/text.h"
#include "solver/flipping/play/strategy.h"

namespace fliphop::flipping {
namespace {

Message nameOf(const Arguments& setup) {
    const std::string size = lowerCase(setup.brief("size"));
    const std::vector<std::string_view> sides = split(size, 'x');
    if (size.find("×") != std::string::npos) return Message("Flipping %1", size);
    return Message("Flipping %1×%2", sides.front(), sides.back());
}

}  // namespace

Play play() {
    return {.firstSetup = {{"size", "5"},
                           {"widths", Rule::squares().text()},
                           {"heights", Rule::triangular().text()}},
            .spellMove = [](std::string_view move) { return Rectangle::parse(move).text(); },
            .name = nameOf,
            .views = {kAnalysis, "no-stars", "no-values", "heat", "zoom", "corner", "preview", "hint"}};
}

Opening openWithWinningMoves(const Arguments& arguments, const RunContext& context) {
    Opening opening = {arguments, {{kAnalysis, {}}}};
    // The board marks every winning move.
    opening.setup.erase("limit");
    const Board board = startBoard(opening.setup, context);
    if (board.large() && board.winning()) {
        constexpr double kSide = 10;
        const Rectangle move = findWinningMove(board, context);
        opening.view["zoom"] = {move.x - kSide / 2, move.y - kSide / 2, kSide, kSide};
    }
    return opening;
}

}  // namespace fliphop::flipping
