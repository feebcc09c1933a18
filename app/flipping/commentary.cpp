#include "app/flipping/commentary.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <QObject>

#include "app/widgets/controls.h"

namespace fliphop::flipping {
namespace {

QString describeDisc(const Scene& scene, Disc disc) {
    const Board& board = *scene.board;
    QStringList sentences = {(board.discs().isWhite(disc) ? QObject::tr("Disc (%1, %2) is white.")
                                                          : QObject::tr("Disc (%1, %2) is black."))
                                 .arg(disc.x)
                                 .arg(disc.y)};
    if (scene.showsValues())
        sentences << QObject::tr("Its value is %1 ⊗ %2 = %3.")
                         .arg(board.rules().strips.across.value(disc.x))
                         .arg(board.rules().strips.up.value(disc.y))
                         .arg(board.value(Rectangle::spanning(disc, disc)));
    if (const std::uint32_t count = scene.survey ? scene.survey->at(disc) : 0; count != 0)
        sentences << translated(Message::counted("It is the corner of %1 winning move.",
                                                 "It is the corner of %1 winning moves.", count));
    return sentences.join(' ') + ' ';
}

Message listed(const Lengths& lengths) {
    constexpr std::size_t kMostListed = 5;
    if (lengths.empty()) return Message("none fits");
    if (lengths.size() <= kMostListed) return Message::plain(fmt::to_string(fmt::join(lengths, ", ")));
    return Message::plain(fmt::format("{}, {}, {} … {}", lengths[0], lengths[1], lengths[2], lengths.back()));
}

}  // namespace

QString prompt(const Scene& scene, BoardView::Mode mode) {
    const Board& board = *scene.board;
    QString disc = scene.cursor ? describeDisc(scene, *scene.cursor) : QString();
    if (mode == BoardView::Mode::Look) return disc;
    if (mode == BoardView::Mode::Ask)
        return scene.showsGallery() ? QObject::tr("Click a small board to see why its move wins.")
                                    : disc + QObject::tr(
                                                 "Click any number, or drag a rectangle, to have it "
                                                 "explained. Esc goes back to the game.");
    if (mode == BoardView::Mode::SetUp)
        return disc + QObject::tr("Click a disc or drag a rectangle to flip it. Press Set up again to play.");
    if (board.finished())
        return scene.outline->empty()
                   ? QObject::tr("The board is all black.")
                   : QObject::tr("No rectangle fits at any of the white discs that are left.");
    if (const std::optional<Rectangle>& move = scene.preview) {
        if (const auto why = board.objection(*move)) return asSentence(translated(*why));
        if (board.whole().height == 1)
            return QObject::tr("Click or press Enter to flip the framed discs, or Esc to let go.");
        return QObject::tr("This flips %1. Click or press Enter to play it, or Esc to let go.")
            .arg(translated(move->words()));
    }
    const bool row = board.whole().height == 1;
    if (scene.corner && row) return QObject::tr("Now click the run's left end, or press Esc to let go.");
    if (scene.corner) return QObject::tr("Now choose the lower left disc, or press Esc to let go.");
    if (scene.layers.values && scene.cursor) return disc + QObject::tr("Right-click it to see why.");
    if (row)
        return QObject::tr(
            "Whoever makes the last move wins. Click a run's right end, which must be white, and then its "
            "left end.");
    if (!scene.cursor)
        return QObject::tr(
            "Whoever makes the last move wins. Click a white disc as the upper right corner, or drag a "
            "rectangle.");
    return disc + QObject::tr("Click a white disc as the upper right corner, or drag a rectangle.");
}

std::vector<Fact> boardFacts(const Scene& scene, bool analysing, bool surveying) {
    const Board& board = *scene.board;
    const Rules& rules = board.rules();
    const Fact lengths{Message("Allowed sides"),
                       {},
                       Message("widths %1\nheights %2", listed(rules.strips.across.lengths()),
                               listed(rules.strips.up.lengths()))};
    const Fact goal = {Message("How to win"),
                       {},
                       board.leastCorner() == Disc{1, 1} ? Message("Turn the board all black.")
                                                         : Message("Make the last move.")};
    if (!analysing)
        return {{Message("Board"), fmt::format("{}×{}", rules.size.columns, rules.size.rows)}, goal, lengths};

    Fact count{board.large() ? Message("Winning moves from corners in view") : Message("Winning moves"),
               "0",
               {},
               {"moves"}};
    if (board.winning()) count.value = surveying || !scene.survey ? "…" : std::to_string(scene.survey->total);
    if (board.large() && scene.survey && !surveying && !scene.surveyIsInView)
        count.name = Message("Winning moves from the corners near (%1, %2)", scene.survey->region.x,
                             scene.survey->region.y);
    return {count,
            {board.winning() ? Message("Value: the player to move wins")
                             : Message("Value: the player to move loses"),
             std::to_string(board.value()),
             {},
             {"value"}},
            lengths};
}

}  // namespace fliphop::flipping
