#include "app/flipping/commentary.h"

#include <fmt/format.h>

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
    if (scene.layers.values)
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

QString prompt(const Scene& scene, bool settingUp) {
    const Board& board = *scene.board;
    QString disc = scene.cursor ? describeDisc(scene, *scene.cursor) : QString();
    if (settingUp)
        return disc + QObject::tr("Click a disc or drag a rectangle to flip it. Press Set up again to play.");
    if (board.finished())
        return scene.outline->empty()
                   ? QObject::tr("The board is all black.")
                   : QObject::tr("No rectangle fits at any of the white discs that are left.");
    if (const std::optional<Rectangle>& move = scene.preview) {
        if (const auto why = board.objection(*move)) return asSentence(translated(*why));
        return QObject::tr("Move %1 flips %2×%3 discs. Click or press Enter to play it, or Esc to let go.")
            .arg(toQString(move->text()))
            .arg(move->width)
            .arg(move->height);
    }
    if (scene.corner) return QObject::tr("Now choose the lower left disc, or press Esc to let go.");
    if (scene.layers.values && scene.cursor) return disc;
    return disc + QObject::tr("Click a white disc as the upper right corner, or drag a rectangle.");
}

std::vector<Fact> boardFacts(const Scene& scene, bool analysing, bool surveying) {
    const Board& board = *scene.board;
    const Rules& rules = board.rules();
    const Fact lengths{Message("Allowed sides"),
                       {},
                       Message("widths %1\nheights %2", listed(rules.strips.across.lengths()),
                               listed(rules.strips.up.lengths()))};
    if (!analysing)
        return {{Message("Board"), fmt::format("{}×{}", rules.size.columns, rules.size.rows)}, lengths};

    Fact count{board.large() ? Message("Winning moves from corners in view") : Message("Winning moves"), "0",
               Message("zoom in")};
    if (board.winning())
        count.value = surveying ? "…" : scene.survey ? std::to_string(scene.survey->total) : "";
    return {count,
            {board.winning() ? Message("Value: the player to move wins")
                             : Message("Value: the player to move loses"),
             std::to_string(board.value())},
            lengths};
}

}  // namespace fliphop::flipping
