#include "solver/study/chapter.h"

#include <algorithm>
#include <utility>

#include "solver/core/text.h"

namespace fliphop {
namespace {

/// Keeps these moves, in this order. Precondition: they include the current one and each one's parent.
void renumber(Chapter& chapter, const std::vector<std::size_t>& order) {
    std::vector<std::size_t> numbers(chapter.moves.size() + 1);
    std::vector<Move> moves;
    moves.reserve(order.size());
    for (const std::size_t number : order) {
        Move& move = moves.emplace_back(chapter.move(number));
        move.parent = numbers[move.parent];
        numbers[number] = moves.size();
    }
    chapter.moves = SharedList(std::move(moves));
    chapter.current = numbers[chapter.current];
}

}  // namespace

std::vector<std::size_t> Chapter::lineTo(std::size_t number) const {
    std::vector<std::size_t> line;
    for (; number != 0; number = move(number).parent) line.push_back(number);
    std::ranges::reverse(line);
    return line;
}

std::size_t Chapter::moveAfter(std::size_t parent, std::string_view text) const {
    for (std::size_t number = parent + 1; number <= moves.size(); ++number)
        if (move(number).parent == parent && (text.empty() || move(number).text == text)) return number;
    return 0;
}

bool Chapter::onMainLine(std::size_t number) const {
    std::size_t main = 0;
    for (std::size_t next = 1; next <= number; ++next)
        if (move(next).parent == main) main = next;
    return main == number;
}

void Chapter::goTo(std::size_t number) {
    if (std::exchange(current, number) != number) frame = 0;
}

void Chapter::addMove(std::string text) {
    moves.append({current, std::move(text)});
    goTo(moves.size());
}

void Chapter::setNote(std::size_t number, std::string_view text) {
    std::string lines;
    const bool endsInBreak = text.ends_with('\n') || text.ends_with('\r');
    while (!text.empty()) lines.append(takeLine(text)).append(text.empty() && !endsInBreak ? "" : "\n");
    std::erase(lines, '\0');
    if (number == 0)
        note = std::move(lines);
    else
        moves.set(number - 1, {move(number).parent, move(number).text, std::move(lines)});
}

void Chapter::setTitle(std::string text) {
    std::erase(text, '\0');
    title = singleSpaced(text);
}

void Chapter::deleteFrom(std::size_t number) {
    std::vector<bool> deleted(moves.size() + 1);
    std::vector<std::size_t> kept;
    for (std::size_t other = 1; other <= moves.size(); ++other) {
        deleted[other] = other == number || deleted[move(other).parent];
        if (!deleted[other]) kept.push_back(other);
    }
    if (deleted[current]) goTo(move(number).parent);
    renumber(*this, kept);
}

void Chapter::makeMainLine(std::size_t number) {
    const std::vector<std::size_t> line = lineTo(number);
    std::vector<std::size_t> order = line;
    for (std::size_t other = 1; other <= moves.size(); ++other)
        if (!std::ranges::binary_search(line, other)) order.push_back(other);
    renumber(*this, order);
}

std::vector<ListedMove> listMoves(const Chapter& chapter) {
    std::vector<std::size_t> firstChild(chapter.moves.size() + 1);
    std::vector<std::size_t> nextSibling(firstChild.size());
    for (std::size_t number = chapter.moves.size(); number > 0; --number)
        nextSibling[number] = std::exchange(firstChild[chapter.move(number).parent], number);

    // Each move on the stack is listed already, unless it opens a variation.
    std::vector<ListedMove> listed = {ListedMove()};
    listed.reserve(firstChild.size());
    std::vector<ListedMove> stack = listed;
    while (!stack.empty()) {
        const ListedMove top = stack.back();
        stack.pop_back();
        if (top.opensVariation) {
            listed.push_back(top);
            if (nextSibling[top.number] != 0)
                stack.push_back({nextSibling[top.number], top.ply, top.depth, true});
        }
        const std::size_t main = firstChild[top.number];
        if (main == 0) continue;
        stack.push_back(listed.emplace_back(ListedMove{main, top.ply + 1, top.depth}));
        if (nextSibling[main] != 0) stack.push_back({nextSibling[main], top.ply + 1, top.depth + 1, true});
    }
    return listed;
}

}  // namespace fliphop
