#pragma once

#include "solver/flipping/play/board.h"
#include "solver/teach/explanation.h"

// The marks that the board draws:
//   strips, values                     the strips' values, and each disc's
//   hide-columns X, hide-rows Y        a question mark for this strip value, and nothing for those after it
//   columns X W [N], rows Y H [N]      a bar along this run, with the number N
//   frame, hint, gallery X Y W H       a rectangle that is spoken of, that wins, or that gets a small board
//   corner X Y                         the disc at which a winning move ends
namespace fliphop::flipping {

/// One of a board's two strips, with the names of its topics and marks.
struct Line {
    Line(const Board& board, bool isAcross)
        : strip(isAcross ? board.rules().strips.across : board.rules().strips.up), across(isAcross) {}

    Topic one(std::uint32_t disc) const { return {across ? "column" : "row", {disc}}; }
    Topic run(std::uint32_t disc, std::uint32_t length) const {
        return {across ? "columns" : "rows", {disc, length}};
    }
    /// The value of a run, leading to its explanation.
    Entry entry(std::uint32_t disc, std::uint32_t length) const {
        if (length == 0) return Entry::of(0);
        return Entry::of(strip.run(disc, length), length == 1 ? one(disc) : run(disc, length));
    }
    /// A bar for the move that flips a run, with what it leaves of the position that is its last disc alone.
    Mark leaving(std::uint32_t disc, std::uint32_t length) const {
        return {across ? "columns" : "rows", {disc, length, strip.run(disc - 1, length - 1)}};
    }

    const Strip& strip;
    bool across;
};

inline Topic topicOf(const char* kind, const Rectangle& rectangle) {
    return {kind, {rectangle.x, rectangle.y, rectangle.width, rectangle.height}};
}

/// The rectangle of a topic "KIND X Y W H", or the disc of "KIND X Y". Throws InputError unless it is on the
/// board.
Rectangle rectangleOf(const Topic& topic, const Board& board);
/// The numbers of a topic that does arithmetic. Throws InputError.
std::vector<Nimber> nimbersOf(const Topic& topic);
/// The white discs of a region, row by row from the bottom.
std::vector<Disc> whiteDiscs(const Board& board, const Rectangle& region);

// What a question gives.
Message allowedSides(const Board& board);
/// Empty if the board needs none but the smallest, or too many to list.
Message neededProducts(const Board& board);

// Arithmetic.
/// Adds the numbers in binary columns, and returns their XOR. `entries` may be empty for a long list.
Nimber addXor(Explanation& explanation, const std::vector<Nimber>& values, const EntryRow& entries);
Explanation explainXor(const std::vector<Nimber>& values);
Explanation explainProduct(Nimber a, Nimber b);

// One strip.
/// The lengths of the runs that an explanation of this disc lists.
std::vector<std::uint32_t> listedRuns(const Strip& strip, std::uint32_t disc);
Explanation explainStripValue(const Line& line, std::uint32_t disc);
Explanation explainRun(const Line& line, std::uint32_t disc, std::uint32_t length);

// The board.
Explanation explainDisc(const Board& board, Disc disc);
Explanation explainFlip(const Board& board, const Rectangle& flip);
Explanation explainValue(const Board& board, const RunContext& context);
Explanation explainWinner(const Board& board, const RunContext& context);

constexpr std::int64_t kGalleryPage = 12;
constexpr std::int64_t kMostGalleryMoves = 1000;
/// The gallery of `count` winning moves, after the first `skipped`.
Explanation explainMoves(const Board& board, std::uint64_t skipped, std::uint64_t count,
                         const RunContext& context);

}  // namespace fliphop::flipping
