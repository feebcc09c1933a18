#include "app/export/handout.h"

#include <QObject>

#include "app/base/language.h"
#include "app/base/text.h"
#include "app/widgets/explanation_text.h"
#include "app/widgets/markdown.h"
#include "solver/catalog.h"
#include "solver/study/new_chapter.h"

namespace fliphop {
namespace {

QString paragraph(const QString& html) {
    return "<p style='margin: 3px 0'>" + html + "</p>";
}

QString escaped(const Message& text) {
    return translated(text).toHtmlEscaped();
}

/// The moves as a book prints them: in runs, each of which ends at a note or a variation.
QString movesHtml(const Chapter& chapter) {
    const Play& play = findGame(chapter.game).play;
    QString html;
    QStringList run;
    std::size_t depth = 0;
    const auto endRun = [&] {
        if (!run.isEmpty())
            html += QString("<p style='margin: 3px 0 3px %1px'>%2</p>")
                        .arg(14 * std::min<std::size_t>(depth, 5))
                        .arg(run.join(", "));
        run.clear();
    };
    for (const ListedMove& listed : listMoves(chapter)) {
        if (listed.number == 0) continue;
        if (listed.opensVariation || listed.depth != depth) endRun();
        depth = listed.depth;
        const Move& move = chapter.move(listed.number);
        run << QString("%1<i>%2.</i>&nbsp;%3")
                   .arg(listed.opensVariation ? "↳ " : "", QString::number(listed.ply),
                        escaped(play.wordMove(move.text)).replace(' ', "&nbsp;"));
        if (move.note.empty()) continue;
        endRun();
        html += QString("<div style='margin-left: %1px'>%2</div>")
                    .arg(QString::number(14 + 14 * std::min<std::size_t>(depth, 5)),
                         noteHtml(toQString(move.note)).replace("margin-left:0px;", ""));
    }
    endRun();
    return html;
}

QString answerLine(const Handout::Part& part) {
    const QString blank = QString(14, '_');
    switch (part.exercise->form) {
        case Exercise::Form::Winner:
            return QObject::tr("Tick one:  ☐ wins   ☐ loses");
        case Exercise::Form::Game:
            return QObject::tr("Play this one in FlipHop, or against a friend.");
        case Exercise::Form::Number:
            return QObject::tr("Answer: %1").arg(blank);
        case Exercise::Form::Move:
            return QObject::tr("Mark it on the picture, or tick:  ☐ none");
        default:
            return QObject::tr("Mark your answer on the picture.");
    }
}

/// On paper a picture takes half the width or all of it. On a phone it is drawn as narrow as it can be.
Card cardOf(const QString& above, const Picture& picture, const QString& below, bool paper) {
    const int least = std::max(kNarrowCard, qRound(picture.least.width()));
    const int width = paper && least > kNarrowCard ? kWideCard : least;
    return {above, Sheet::bare(picture, QSize(width, qRound(picture.least.height()))), below,
            asCaption({picture.title, picture.parameters})};
}

}  // namespace

std::vector<CardPair> cardsOf(const Handout& handout, bool paper) {
    std::vector<CardPair> cards;
    for (const Handout::Part& part : handout.parts) {
        const Chapter& chapter = part.chapter;
        const QString number = QString("<b>%1.</b> ").arg(cards.size() + 1);
        const bool titled =
            !chapter.title.empty() || !chapter.note.empty() || part.explanation || !part.exercise;
        QString above = titled ? paragraph(number + "<b>" + escaped(titleOf(chapter)) + "</b>") : QString();
        above += noteHtml(toQString(chapter.note));
        const QString explanation =
            part.explanation ? toHtml(*part.explanation, Theme::light(), false) : QString();
        if (!part.exercise) {
            if (chapter.isChart()) above += paragraph(part.picture.parameters.toHtmlEscaped());
            if (chapter.current != 0)
                above += paragraph(QObject::tr("The picture shows the position after move %1.")
                                       .arg(chapter.lineTo(chapter.current).size()));
            cards.push_back({cardOf(above, part.picture, explanation + movesHtml(chapter), paper)});
            continue;
        }
        above += explanation + paragraph((titled ? QString() : number) + escaped(part.exercise->given) +
                                         " <i>" + escaped(part.exercise->prompt) + "</i>");
        cards.push_back({cardOf(above, part.picture, paragraph(answerLine(part).toHtmlEscaped()), paper)});
        if (!handout.answers) continue;
        const QString solution = paragraph(number + escaped(part.exercise->solution));
        const QString moves = chapter.moves.empty() ? QString() : movesHtml(chapter);
        cards.back().answer =
            part.solved ? cardOf(solution, *part.solved, moves, paper) : Card{solution + moves};
        if (part.reason) cards.back().reason = toHtml(*part.reason, Theme::light(), false);
    }
    return cards;
}

QByteArray handoutHtml(const QString& title, const std::vector<CardPair>& cards, const RunContext& context) {
    const auto htmlOf = [&](const Card& card) {
        if (!card.picture) return card.above + card.below;

        const int width = card.picture->size().width();
        return card.above +
               QString("<img alt=\"%1\" style='max-width: %2px' src='data:image/svg+xml;base64,%3'>")
                   .arg(card.description.toHtmlEscaped(), QString::number(width * 4 / 3),
                        card.picture->toSvg(context.quiet()).toBase64()) +
               card.below;
    };
    QString html = QString(R"(<!DOCTYPE html>
<html lang="%2"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>%1</title><style>
body { font: 17px/1.45 system-ui, sans-serif; color: #1b2430; background: #fff; max-width: 760px; margin: 0 auto; padding: 0 14px 40px; overflow-wrap: anywhere; }
h1 { font-size: 1.5em; } section { border-top: 1px solid #c5ccd6; padding: 12px 0; } table { border-collapse: collapse; }
img { display: block; width: 100%; }
summary { color: #2463d6; font-weight: bold; padding: 10px 0; cursor: pointer; }
</style></head><body><h1>%1</h1>
)")
                       .arg(title.toHtmlEscaped(), language().replace('_', '-'));
    for (const CardPair& pair : cards) {
        context.advance(static_cast<double>(&pair - cards.data()) / cards.size());
        html.append("<section>").append(htmlOf(pair.asked));
        if (pair.answer)
            html.append("<details><summary>")
                .append(QObject::tr("Show the answer").toHtmlEscaped())
                .append("</summary>")
                .append(htmlOf(*pair.answer))
                .append(pair.reason)
                .append("</details>");
        html.append("</section>\n");
    }
    return (html + "</body></html>\n").toUtf8();
}

}  // namespace fliphop
