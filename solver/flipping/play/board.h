#pragma once

#include <memory>
#include <optional>
#include <string>

#include "solver/core/position.h"
#include "solver/flipping/board_rules.h"
#include "solver/flipping/play/discs.h"

namespace fliphop::flipping {

/// The longest side of a board that can be played, under the standard rules.
constexpr std::uint32_t kMostPlayedSide = 1'000'000;

/// A board with a longer side than this is large: its winning moves are counted a region at a time,
constexpr std::uint32_t kMostSurveyedSide = 1000;

/// and a game on it has at most this many moves.
constexpr std::uint32_t kMostMovesOnLargeBoard = 10'000;

/// The most rectangles in a set-up, which is enough for any position on a board that is not large.
constexpr std::uint32_t kMostSetUpFlips = kMostSurveyedSide * kMostSurveyedSide;

/// What all positions of a game share.
struct Rules : BoardRules {
    BoardSize size;
    Strips strips;
};

/// A position of the flipping game. Moves are written "x y width height".
class Board : public Position {
public:
    /// The start of a game: an all-white board on which `flips`, which must fit, have been flipped.
    Board(std::shared_ptr<const Rules> rules, std::vector<Rectangle> flips, const RunContext& context);

    PositionPtr after(std::string_view move, const RunContext& context) const override;
    bool finished() const override { return m_finished; }
    bool winning() const override { return m_value != 0; }
    std::string winningMove(const RunContext& context) const override;
    std::string randomMove(Random& random, const RunContext& context) const override;
    Arguments setup() const override;

    const Rules& rules() const { return *m_rules; }
    const Discs& discs() const { return m_discs; }
    Rectangle whole() const;
    bool large() const;

    /// The XOR of the values of the white discs.
    Nimber value() const { return m_value; }

    /// The XOR of the values of a rectangle's discs, a ⊗ b: what flipping it does to value().
    Nimber value(const Rectangle& rectangle) const;

    /// The disc nearest the lower left that can be the corner of a move; off the board if no move fits.
    Disc leastCorner() const;

    /// Why no move has this upper right disc, or nothing when one has.
    std::optional<Message> objection(Disc corner) const;

    /// Why the move is illegal, or nothing when it is legal.
    std::optional<Message> objection(const Rectangle& move) const;

    /// The board with any rectangle on it flipped, whatever the rules say.
    Board flipped(const Rectangle& rectangle) const;

    /// This position as the start of a game.
    Board restarted() const;

    /// The start of a game under the same rules, with every disc white or every disc black.
    Board filled(bool white) const;

private:
    std::shared_ptr<const Rules> m_rules;
    Discs m_discs;
    Nimber m_value = 0;
    std::uint32_t m_flips = 0;  ///< Since the start of the game.
    bool m_finished = false;
};

/// The Board that a set-up describes: "size", and optionally "widths", "heights" and "flipped", which lists
/// rectangles to flip on the all-white board, as in "4 3 1 3, 2 2 2 1". Throws InputError.
Board startBoard(const Arguments& setup, const RunContext& context);
PositionPtr startPosition(const Arguments& setup, const RunContext& context);

}  // namespace fliphop::flipping
