#include <algorithm>
#include <map>

#include "solver/flipping/play/strategy.h"
#include "solver/flipping/play/survey.h"
#include "solver/flipping/teach/topics.h"

namespace fliphop::flipping {
namespace {

/// a ⊗ b = c for a rectangle, with each number leading on.
EntryRow productRow(const Board& board, const Rectangle& discs) {
    const Line columns(board, true);
    const Line rows(board, false);
    return {
        columns.entry(discs.x, discs.width), Entry::sign("⊗"), rows.entry(discs.y, discs.height),
        Entry::sign("="),
        Entry::strong(
            board.value(discs),
            {"product", {columns.strip.run(discs.x, discs.width), rows.strip.run(discs.y, discs.height)}})};
}

Marks runMarks(const Board& board, const Rectangle& discs) {
    const Strips& strips = board.rules().strips;
    return {{"strips"},
            {"columns", {discs.x, discs.width, strips.across.run(discs.x, discs.width)}},
            {"rows", {discs.y, discs.height, strips.up.run(discs.y, discs.height)}},
            topicOf("frame", discs)};
}

Entry discEntry(const Board& board, Disc disc) {
    return Entry::of(board.value(Rectangle::spanning(disc, disc)), {"disc", {disc.x, disc.y}});
}

/// Equal values cancel in pairs, so only those that an odd number of discs have are left to add.
void addTally(Explanation& explanation, const Board& board, const std::vector<Disc>& discs,
              const RunContext& context) {
    std::map<Nimber, std::pair<std::size_t, Disc>> tally;
    std::vector<Nimber> all;
    for (const Disc disc : discs) {
        if (all.size() % 4096 == 0) context.checkpoint();
        all.push_back(board.value(Rectangle::spanning(disc, disc)));
        if (tally.size() <= kMostExplainedRows) ++tally.try_emplace(all.back(), 0, disc).first->second.first;
    }
    if (tally.size() > kMostExplainedRows) {
        addXor(explanation, all, {});
        return;
    }
    explanation.say(Message("Two discs of equal value cancel, so only an odd count leaves anything."));
    std::vector<EntryRow> rows = {{Entry::heading(Message("Value")), Entry::heading(Message("White discs")),
                                   Entry::heading(Message("Left over"))}};
    std::vector<Nimber> left;
    EntryRow entries;
    for (const auto& entry : tally) {
        const auto [count, example] = entry.second;
        rows.push_back({discEntry(board, example), Entry::of(count), Entry::of(count % 2)});
        if (count % 2 == 0) continue;
        left.push_back(entry.first);
        entries.push_back(discEntry(board, example));
    }
    explanation.table(std::move(rows));
    if (left.size() > 1) addXor(explanation, left, entries);
}

void addRectangles(Explanation& explanation, const Board& board) {
    const std::vector<Rectangle> rectangles = board.discs().rectangles();
    explanation.say(Message::counted("The white discs are %1 rectangle.",
                                     "Flipping %1 rectangles on a black board gives this position. A disc in "
                                     "two of them counts twice and cancels, so XOR the rectangles' values.",
                                     rectangles.size()));
    std::vector<Nimber> values;
    EntryRow entries;
    for (const Rectangle& rectangle : rectangles) {
        values.push_back(board.value(rectangle));
        if (rectangles.size() <= kMostExplainedRows)
            entries.push_back(Entry::of(values.back(), topicOf("flip", rectangle)));
    }
    addXor(explanation, values, entries);
}

/// The moves of a position that is worth 0, by the value that each leaves.
void addLosingMoves(Explanation& explanation, const Board& board, const RunContext& context) {
    constexpr std::uint64_t kMostTried = 200'000;
    const Strips& strips = board.rules().strips;
    Random random(1);
    const Rectangle region = patchAround(pickRandomMove(board, random, context).upperRight(), board);
    const std::vector<Disc> corners = whiteDiscs(board, region);
    std::map<Nimber, std::pair<std::uint64_t, Rectangle>> tally;
    std::uint64_t tried = 0;
    for (auto corner = corners.rbegin(); corner != corners.rend() && tried <= kMostTried; ++corner)
        for (const std::uint32_t width : lengthsEndingAt(strips.across, corner->x))
            for (const std::uint32_t height : lengthsEndingAt(strips.up, corner->y)) {
                if (++tried > kMostTried) break;
                const Rectangle move = {corner->x, corner->y, width, height};
                ++tally.try_emplace(board.value(move), 0, move).first->second.first;
            }
    explanation.say(tried <= kMostTried && region == board.whole()
                        ? Message::counted("There is %1 move here, and it does not leave 0.",
                                           "There are %1 moves here, and none of them leaves 0.", tried)
                        : Message::counted("Here is %1 of the moves.",
                                           "Here are %1 of the moves, by the value that they leave.",
                                           std::min(tried, kMostTried)));
    std::vector<EntryRow> rows = {{Entry::heading(Message("Leaves")), Entry::heading(Message("Moves")),
                                   Entry::heading(Message("Such as"))}};
    for (auto entry = tally.begin(); entry != tally.end() && rows.size() <= kMostExplainedRows; ++entry) {
        const auto [count, example] = entry->second;
        rows.push_back(
            {Entry::of(entry->first), Entry::of(count), {example.words(), topicOf("flip", example)}});
    }
    explanation.table(std::move(rows));
    if (tally.size() > kMostExplainedRows) explanation.say(Message("The others leave larger values still."));
}

}  // namespace

Explanation explainDisc(const Board& board, Disc disc) {
    const Rectangle alone = Rectangle::spanning(disc, disc);
    Explanation explanation = {
        .title = Message("Disc (%1, %2) is worth %3", disc.x, disc.y, board.value(alone)),
        .marks = runMarks(board, alone),
        .askable = true};
    explanation.say(Message("A disc is worth the nim product (⊗) of its column's value and its row's."));
    explanation.formula(productRow(board, alone));
    if (!board.discs().isWhite(disc))
        explanation.say(Message("While it is black, it adds nothing to the position."));
    return explanation;
}

Explanation explainFlip(const Board& board, const Rectangle& flip) {
    const Nimber left = board.value() ^ board.value(flip);
    Explanation explanation = {
        .title = Message("Flipping %1 changes the value by %2", flip.words(), board.value(flip)),
        .marks = runMarks(board, flip),
        .askable = true};
    explanation.say(
        Message("XOR the values of its columns, and then those of its rows. The nim product of the two is "
                "the XOR of all its discs, white or black."));
    explanation.formula(productRow(board, flip));
    explanation.say(Message("Flipping them XORs that into the position's value."));
    explanation.formula({Entry::of(board.value(), {"value"}), Entry::sign("⊕"), Entry::of(board.value(flip)),
                         Entry::sign("="), Entry::strong(left, {"xor", {board.value(), board.value(flip)}})});
    if (const std::optional<Message> objection = board.objection(flip)) {
        explanation.say(Message("It is not a legal move: %1.", *objection));
        return explanation;
    }
    explanation.say(left == 0 ? Message("It leaves 0, so it wins.")
                              : Message("It does not leave 0, so it loses."));
    explanation.move = flip.text();
    return explanation;
}

Explanation explainValue(const Board& board, const RunContext& context) {
    constexpr std::size_t kMostListed = 6;
    Explanation explanation = {.title = Message("The position is worth %1", board.value()),
                               .marks = {{"strips"}, {"values"}},
                               .askable = true};
    explanation.say(Message("A position is worth the XOR (⊕) of its white discs' values."));
    const Rectangle whole = board.whole();
    const Outline outline = board.discs().outline();
    if (outline.empty()) {
        explanation.say(Message("No disc is white, so that is 0."));
    } else if (outline == Outline{whole.upperRight()} && whole.height > 1) {
        explanation.say(
            Message("Every disc is white, so there is a short cut. Px is the XOR of all the columns' values, "
                    "and Py that of all the rows'. The board is worth Px\u00A0⊗\u00A0Py."));
        explanation.formula(productRow(board, whole));
        explanation.marks = joined(explanation.marks, runMarks(board, whole));
    } else if (patchAround({1, 1}, board) != whole) {
        addRectangles(explanation, board);
    } else if (const std::vector<Disc> discs = whiteDiscs(board, whole); discs.size() > kMostListed) {
        addTally(explanation, board, discs, context);
    } else {
        std::vector<Nimber> values;
        EntryRow entries;
        for (const Disc disc : discs) {
            values.push_back(board.value(Rectangle::spanning(disc, disc)));
            entries.push_back(discEntry(board, disc));
        }
        addXor(explanation, values, entries);
    }
    explanation.link(
        board.winning() ? Message("Why does %1 win?", board.value()) : Message("Why does 0 lose?"),
        {"winner"});
    return explanation;
}

Explanation explainWinner(const Board& board, const RunContext& context) {
    Explanation explanation = {
        .title = board.winning() ? Message("The player to move wins") : Message("The player to move loses"),
        .marks = {{"strips"}, {"values"}}};
    explanation.link(Message("The position is worth %1.", board.value()), {"value"});
    if (board.finished()) {
        explanation.say(Message("There is no move left, so the game is lost."));
    } else if (board.winning()) {
        const Rectangle move = findWinningMove(board, context);
        explanation.say(
            Message("A value is the least number that no move leaves. So some move leaves each smaller "
                    "number, and one of those is 0."));
        explanation.link(Message("The move %1 leaves 0.", move.words()), topicOf("flip", move));
        explanation.say(
            Message("From 0 every reply leaves something else, and you go back to 0 again. The all-black "
                    "board is worth 0, so the last move is yours."));
        explanation.link(Message("Show all the winning moves."), {"moves"});
        explanation.marks.push_back(topicOf("frame", move));
        explanation.move = move.text();
    } else {
        explanation.say(
            Message("A value is the least number that no move leaves, so from 0 no move leaves 0."));
        addLosingMoves(explanation, board, context);
        explanation.say(
            Message("Whichever you play, the other player goes back to 0. The all-black board is worth 0, so "
                    "the last move is theirs."));
    }
    return explanation;
}

Explanation explainMoves(const Board& board, std::uint64_t skipped, std::uint64_t count,
                         const RunContext& context) {
    if (!board.winning()) return explainWinner(board, context);
    const Rectangle region = patchAround(findWinningMove(board, context).upperRight(), board);
    const Survey survey = surveyWinningMoves(board, region, context);
    if (skipped >= survey.total) skipped = 0;

    Explanation explanation = {region == board.whole()
                                   ? Message::counted("%1 move wins", "%1 moves win", survey.total)
                                   : Message::counted("%1 move wins from the %2×%3 discs up to (%4, %5)",
                                                      "%1 moves win from the %2×%3 discs up to (%4, %5)",
                                                      survey.total, region.width, region.height, region.x,
                                                      region.y)};
    explanation.illustrated = true;
    // In the order of the query "moves".
    std::uint64_t passed = 0;
    for (std::uint32_t x = region.lowerLeft().x; x <= region.x; ++x)
        for (std::uint32_t y = region.lowerLeft().y; y <= region.y && passed < skipped + count; ++y) {
            const std::uint32_t here = survey.at({x, y});
            if (here == 0 || passed + here <= skipped) {
                passed += here;
                continue;
            }
            std::vector<Rectangle> moves = winningMovesAt(board, {x, y}, here);
            std::ranges::sort(moves);
            for (const Rectangle& move : moves)
                if (const std::uint64_t index = passed++; index >= skipped && index < skipped + count)
                    explanation.marks.push_back(topicOf("gallery", move));
        }
    const std::uint64_t end = skipped + explanation.marks.size();
    explanation.say(
        Message("Each small board shows the position after a winning move, whose discs are framed. Each such "
                "move flips discs worth %1 together, and so leaves 0.",
                board.value()));
    if (explanation.marks.size() < survey.total)
        explanation.say(Message("These are moves %1 to %2.", skipped + 1, end));
    const auto page = [count](std::uint64_t first) {
        return Topic{"moves", {static_cast<std::int64_t>(first), static_cast<std::int64_t>(count)}};
    };
    if (end < survey.total) explanation.link(Message("Show the next ones."), page(end));
    if (skipped > 0)
        explanation.link(Message("Show the ones before."), page(skipped - std::min(skipped, count)));
    return explanation;
}

}  // namespace fliphop::flipping
