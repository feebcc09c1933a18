#pragma once

#include <QRectF>
#include <QString>

#include <memory>
#include <optional>
#include <span>

#include "app/widgets/viewport.h"
#include "solver/core/topic.h"
#include "solver/flipping/play/survey.h"

namespace fliphop::flipping {

/// Which parts of the analysis are on show.
struct Layers {
    bool winningMoves = false;
    bool heatMap = false;
    bool values = false;

    bool needSurvey() const { return winningMoves || heatMap; }
};

/// All that a picture of the board shows. It is a value, and cheap to copy.
struct Scene {
    std::shared_ptr<const Board> board;
    std::shared_ptr<const Outline> outline;  ///< The board's.
    Layers layers;
    std::shared_ptr<const Survey> survey;  ///< Null until it is ready, and while no layer needs it.

    bool surveyIsInView = true;  ///< False for a sample of a board that is too large.
    std::optional<Rectangle> lastMove;
    std::optional<Rectangle> turning;  ///< Discs on their way to the colours that the board gives them,
    double turned = 0;                 ///< and how far they have come, 0..1.

    std::optional<Disc> cursor;
    std::optional<Disc> corner;  ///< The chosen upper right disc.
    std::optional<Rectangle> preview;
    bool previewIllegal = false;
    std::optional<Rectangle> hint;

    Marks marks;  ///< solver/flipping/teach/topics.h lists them.

    /// Takes the marks, and a hint among them.
    void setMarks(Marks given);
    bool showsStrips() const { return layers.values || findMark(marks, "strips") != nullptr; }
    /// A board of one row has no use for a strip that says 1.
    bool showsRowStrip() const {
        return showsStrips() && (board->whole().height > 1 || board->rules().strips.up.total() != 1);
    }
    bool showsValues() const { return layers.values || findMark(marks, "values") != nullptr; }
    bool showsGallery() const { return findMark(marks, "gallery") != nullptr; }

    /// The move that the explanation is about: the previewed one if it is legal, else the hint.
    std::optional<Rectangle> explained() const { return preview && !previewIllegal ? preview : hint; }

    /// The winning moves that are on show and few enough to mark one by one: the chosen corner's, or else
    /// all.
    std::vector<Rectangle> markedMoves() const;
};

/// In pixels a disc: from this size up, single discs can be aimed at and carry marks of their own.
constexpr double kDistinctDisc = 12;
constexpr double kLargestDisc = 200;

/// The world has one unit to a disc, and the board's lower left corner at its origin.
QRectF worldRect(const Rectangle& discs);

QRectF screenRect(const Viewport& view, const Rectangle& discs);
QRectF screenRect(const Viewport& view, Disc disc);

/// The part of the screen that shows the board.
QRectF boardArea(const Viewport& view);

/// The disc of the board that is nearest to a pixel.
Disc nearestDisc(const Viewport& view, QPointF pixel);

/// The discs that are at least partly in view.
Rectangle visibleDiscs(const Viewport& view);

/// Where to look for winning moves: the whole board, or on a large one the discs in view, once they are few
/// enough.
std::optional<Rectangle> surveyRegion(const Board& board, const Viewport& view);

/// The survey of that region. With none, it is of a patch that has winning moves, so that some are always
/// marked.
Survey surveyOf(const Board& board, const std::optional<Rectangle>& region, const RunContext& context);

/// The discs that are in both.
std::optional<Rectangle> overlap(const Rectangle& one, const Rectangle& other);

std::uint32_t nearestLength(std::span<const std::uint32_t> lengths, std::uint32_t wanted);

/// The discs of a mark that has four numbers, or the disc of one that has two.
Rectangle discsOf(const Mark& mark);

/// The line under the board: the position's value, or what a move in question does to it.
QString explanation(const Scene& scene);

}  // namespace fliphop::flipping
