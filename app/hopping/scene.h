#pragma once

#include <QRectF>

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "solver/core/topic.h"
#include "solver/hopping/sequence.h"
#include "solver/study/chapter.h"

namespace fliphop::hopping {

/// The stones from which the player to move loses, within a stretch.
struct Losers {
    double from = 0;
    double to = 0;
    std::vector<std::int64_t> offsets;
};

/// All that a picture of the game shows. Every place is an offset from the stone that the game started on, so
/// it stays small however long the counter is.
struct Scene {
    Scene(std::int32_t longestHop, const Integer& startStone);

    /// Takes its path from a chapter of this game, whose moves are legal.
    void follow(const Chapter& chapter);

    std::int64_t counter() const { return path.back(); }
    int sideToMove() const { return static_cast<int>((path.size() - 1) % 2); }

    /// The indices of the stones within reach; first > last once the game is over.
    std::int64_t firstReachable() const { return indexAt(counter()) + 1; }
    std::int64_t lastReachable() const { return indexAt(counter() + n); }
    bool reachable(std::int64_t offset) const { return offset > counter() && offset <= counter() + n; }

    /// The last stone at or below an offset, or stone 0; and the nearest stone.
    std::int64_t indexAt(double offset) const;
    std::int64_t indexNear(double offset) const;

    /// What the marks, or else the analysis, say of landing on a stone.
    enum class Sign { None, Star, Cross };
    Sign signAt(std::int64_t offset) const;
    bool starred(std::int64_t offset) const { return signAt(offset) == Sign::Star; }
    /// Whether the analysis is on show, which it is not while stars are being placed one at a time.
    bool showsAnalysis() const { return losers && findMark(marks, "bare") == nullptr; }
    bool showsOnlyCounters() const { return findMark(marks, "counters") != nullptr; }
    /// The first counter that a question keeps back.
    std::int64_t firstHidden() const;
    /// Takes the marks, and a hint among them.
    void setMarks(Marks given);
    /// Where the winning hop lands, if there is one and a hint or the analysis has shown it.
    std::optional<std::int64_t> winningStone() const;

    /// What a view shows until the user moves it: what the marks ask for, or all of an endgame, or else the
    /// counter's surroundings.
    QRectF usualStretch() const;
    /// The stretch played, with room to look ahead and behind.
    QRectF played() const;
    /// All that a view can go to.
    QRectF world() const;
    /// The stretch whose stars a view needs. From afar that is only the close-up's.
    QRectF inSight(const QRectF& seen) const;
    /// The analysis of a stretch.
    std::shared_ptr<const Losers> findLosers(const QRectF& stretch, const RunContext& context) const;
    /// Moves the close-up into a view, if it is outside.
    void magnifyWithin(const QRectF& seen);

    std::int32_t n;
    Stones stones;
    std::int64_t lowest;              ///< Stone 0, or else a place further back than any view goes.
    std::optional<std::int64_t> end;  ///< The last stone, when a game can get that far.

    std::vector<std::int64_t> path = {0};  ///< Where the counter has been, up to now.
    std::int64_t farthest = 0;             ///< In any variation.
    double flight = 1;                     ///< How much of the last hop is behind the counter, 0..1.

    /// The analysis, while it is shown, and the winning hop's stone, which may lie outside it.
    std::shared_ptr<const Losers> losers;
    std::optional<std::int64_t> winner;
    Marks marks;  ///< solver/hopping/teach/stars.h lists them.
    std::optional<std::int64_t> hint;
    std::optional<std::int64_t> selected;  ///< Under the pointer or the keyboard's cursor.
    std::int64_t magnified = 0;            ///< The middle of the close-up.

private:
    double naturalSpan() const;
};

/// The share of a view that lies behind the counter.
constexpr double kShareBehind = 0.4;
/// In pixels for each step of the counter.
constexpr double kLargestScale = 200;

}  // namespace fliphop::hopping
