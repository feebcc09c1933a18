#pragma once

#include <QRectF>

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "solver/hopping/sequence.h"
#include "solver/study/chapter.h"

namespace fliphop::hopping {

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

    /// Whether the analysis shows that landing here wins.
    bool starred(std::int64_t offset) const;
    /// Where the winning hop lands, if there is one and a hint or the analysis has shown it.
    std::optional<std::int64_t> winningStone() const;

    /// How much of the line a view shows until the user zooms.
    double naturalSpan() const;
    /// The stretch played, with room to look ahead and behind.
    QRectF world() const;
    /// A little more, as the close-up may show some stones past either end.
    QRectF inSight() const;
    /// The analysis of all that is in sight up to an offset.
    std::shared_ptr<const std::vector<std::int64_t>> findLosers(double until,
                                                                const RunContext& context) const;
    /// Moves the close-up into a view, if it is outside.
    void magnifyWithin(const QRectF& seen);

    std::int32_t n;
    Stones stones;
    std::int64_t lowest;              ///< Stone 0, or else a place further back than any view goes.
    std::optional<std::int64_t> end;  ///< The last stone, when a game can get that far.

    std::vector<std::int64_t> path = {0};  ///< Where the counter has been, up to now.
    std::int64_t farthest = 0;             ///< In any variation.
    double flight = 1;                     ///< How much of the last hop is behind the counter, 0..1.

    /// The analysis, while it is shown: the stones from which the player to move loses, all over the world.
    std::shared_ptr<const std::vector<std::int64_t>> losers;
    std::optional<std::int64_t> hint;
    std::optional<std::int64_t> selected;  ///< Under the pointer or the keyboard's cursor.
    std::int64_t magnified = 0;            ///< The middle of the close-up.
};

/// The share of a view that lies behind the counter.
constexpr double kShareBehind = 0.4;
/// In pixels for each step of the counter.
constexpr double kLargestScale = 200;

}  // namespace fliphop::hopping
