#pragma once

#include "app/export/sheet.h"
#include "solver/study/chapter.h"
#include "solver/teach/lesson.h"

namespace fliphop {

/// A study with all that its handout shows worked out.
struct Handout {
    struct Part {
        Chapter chapter;
        Picture picture;
        std::optional<Exercise> exercise = {};
        std::optional<Explanation> explanation = {};  ///< The one that the chapter has open.
        // These are for the answer key, and empty without it.
        std::optional<Picture> solved = {};
        std::optional<Explanation> reason = {};
    };

    QString title;
    std::vector<Part> parts;
    bool answers = false;
};

/// A picture between two pieces of HTML, which stay together if they can.
struct Card {
    QString above;
    std::optional<Sheet> picture = {};
    QString below = {};
    QString description = {};  ///< Of the picture, for someone who cannot see it.
};

/// A chapter's card, and its answer's if the handout has a key.
struct CardPair {
    Card asked;
    std::optional<Card> answer = {};
    QString reason = {};  ///< The working, which only a web page has room for.
};

/// The width of a page's text, and of a narrow card, in a picture's units.
constexpr int kWideCard = 720;
constexpr int kNarrowCard = 348;

/// GUI thread only.
std::vector<CardPair> cardsOf(const Handout& handout, bool paper);

/// A4 pages, with the answers on pages of their own at the end.
QByteArray handoutPdf(const QString& title, const std::vector<CardPair>& cards, const RunContext& context);
/// One page that needs no other file and no script, with each answer folded away.
QByteArray handoutHtml(const QString& title, const std::vector<CardPair>& cards, const RunContext& context);

}  // namespace fliphop
