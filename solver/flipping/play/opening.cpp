#include "solver/flipping/play/opening.h"

#include "solver/core/text.h"
#include "solver/flipping/play/strategy.h"
#include "solver/flipping/play/survey.h"
#include "solver/flipping/teach/teacher.h"
#include "solver/flipping/teach/topics.h"
#include "solver/study/replay.h"

namespace fliphop::flipping {
namespace {

Message nameOf(const Arguments& setup) {
    const std::string size = lowerCase(setup.brief("size"));
    const std::vector<std::string_view> sides = split(size, 'x');
    if (size.contains("×")) return Message("Flipping %1", size);
    return Message("Flipping %1×%2", sides.front(), sides.back());
}

std::shared_ptr<const Board> currentBoard(const Chapter& chapter, const RunContext& context) {
    return std::static_pointer_cast<const Board>(
        Replay().of(chapter, startPosition, context).after(chapter.current));
}

Topic wholeGallery(const Board& board, const Arguments& arguments, const RunContext& context) {
    if (patchAround({1, 1}, board) != board.whole())
        throw InputError(Message("a gallery's board may have up to %1 discs", roundNumber(kMostSetUpFlips)),
                         "size");
    if (arguments.has("limit"))
        return {"moves", {0, static_cast<std::int64_t>(arguments.number("limit", 1, kMostGalleryMoves))}};
    if (const std::uint64_t moves = surveyWinningMoves(board, board.whole(), context).total;
        moves > kMostGalleryMoves)
        throw InputError(Message("%1 winning moves are too many for a gallery; add a --limit of at most %2",
                                 moves, kMostGalleryMoves),
                         "size");
    return {"moves", {0, kMostGalleryMoves}};
}

}  // namespace

Play play() {
    return {.firstSetup = {{"size", "5"},
                           {"widths", Rule::squares().text()},
                           {"heights", Rule::triangular().text()}},
            .spellMove = [](std::string_view move) { return Rectangle::parse(move).text(); },
            .name = nameOf,
            .views = {kAnalysis, "no-stars", "no-values", "heat", "zoom", "corner", "preview", "hint"},
            .wordMove = [](std::string_view move) { return Rectangle::parse(move).words(); },
            .questions = {{Message("Find a Winning Move"), {"move"}},
                          {Message("Say Who Wins"), {"winner"}},
                          {Message("Work Out the Value"), {"value"}},
                          {Message("Beat the Computer"), {"win"}}},
            .teacher =
                [](const Chapter& chapter, const RunContext& context) {
                    return teacherOf(currentBoard(chapter, context), !chapter.view.contains("no-values"));
                },
            .exercise = exercise};
}

Opening openWithWinningMoves(const Arguments& arguments, const RunContext& context) {
    Opening opening = {arguments, {{kAnalysis, {}}}};
    // The board marks every winning move.
    opening.setup.erase("limit");
    opening.setup.erase("gallery");
    const Board board = startBoard(opening.setup, context);
    if (arguments.has("gallery")) {
        opening.why = wholeGallery(board, arguments, context);
    } else if (board.large() && board.winning()) {
        constexpr double kSide = 10;
        const Rectangle move = findWinningMove(board, context);
        opening.view["zoom"] = {move.x - kSide / 2, move.y - kSide / 2, kSide, kSide};
    }
    return opening;
}

}  // namespace fliphop::flipping
