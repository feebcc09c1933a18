#include "solver/flipping/play/board.h"

#include <algorithm>
#include <utility>

#include "solver/core/integer.h"
#include "solver/core/text.h"
#include "solver/flipping/play/strategy.h"

namespace fliphop::flipping {
namespace {

std::vector<Rectangle> with(std::vector<Rectangle> rectangles, const Rectangle& more) {
    rectangles.push_back(more);
    return rectangles;
}

std::optional<Message> misfit(const Rectangle& rectangle, BoardSize size) {
    if (rectangle.x > size.columns || rectangle.y > size.rows)
        return Message("disc (%1, %2) is off the %3×%4 board", rectangle.x, rectangle.y, size.columns,
                       size.rows);
    if (rectangle.width > rectangle.x)
        return Message("a width of %1 from column %2 runs off the left edge", rectangle.width, rectangle.x);
    if (rectangle.height > rectangle.y)
        return Message("a height of %1 from row %2 runs off the bottom edge", rectangle.height, rectangle.y);
    return std::nullopt;
}

/// Precondition: some length fits the strip.
std::optional<Message> wrongLength(bool across, std::uint32_t length, const Rule& rule, const Strip& strip) {
    const Lengths& lengths = strip.lengths();
    const auto above = std::ranges::lower_bound(lengths, length);
    if (above != lengths.end() && *above == length) return std::nullopt;
    const Lengths nearest(above - (above != lengths.begin()), above + (above != lengths.end()));
    const Message advice = nearest.size() == 1 ? Message("the nearest is %1", nearest[0])
                                               : Message("the nearest are %1 and %2", nearest[0], nearest[1]);
    return across ? Message("a width of %1 is not allowed by the rule %2: %3", length,
                            Message("\"%1\"", rule.label()), advice)
                  : Message("a height of %1 is not allowed by the rule %2: %3", length,
                            Message("\"%1\"", rule.label()), advice);
}

BoardRules readRules(Arguments setup) {
    if (!setup.has("widths")) setup.set("widths", Rule::squares().text());
    if (!setup.has("heights")) setup.set("heights", Rule::triangular().text());
    return BoardRules::read(setup);
}

void requireFewFlips(std::size_t flips) {
    if (flips > kMostSetUpFlips)
        throw InputError(
            Message("there are too many flipped rectangles: the limit is %1", roundNumber(kMostSetUpFlips)));
}

std::vector<Rectangle> parseFlips(std::string_view text, BoardSize size, const RunContext& context) {
    std::vector<Rectangle> flips;
    if (trimmed(text).empty()) return flips;
    requireFewFlips(std::ranges::count(text, ',') + 1);
    for (const std::string_view piece : split(text, ',')) {
        context.checkpoint();
        flips.push_back(Rectangle::parse(piece));
        if (const auto why = misfit(flips.back(), size)) throw InputError(*why);
    }
    return flips;
}

}  // namespace

Board::Board(std::shared_ptr<const Rules> rules, std::vector<Rectangle> flips, const RunContext& context)
    : m_rules(std::move(rules)), m_discs(with(std::move(flips), whole()), leastCorner(), context) {
    for (const Disc vertex : m_discs.outline()) {
        context.checkpoint();
        m_value ^= value({vertex.x, vertex.y, vertex.x, vertex.y});
    }
    m_finished = !m_discs.anyPlayable();
}

PositionPtr Board::after(std::string_view move, const RunContext& context) const {
    context.checkpoint();
    const Rectangle rectangle = Rectangle::parse(move);
    if (const auto why = objection(rectangle)) throw InputError(*why);
    return std::make_shared<Board>(flipped(rectangle));
}

std::string Board::winningMove(const RunContext& context) const {
    return findWinningMove(*this, context).text();
}

std::string Board::randomMove(Random& random, const RunContext& context) const {
    return pickRandomMove(*this, random, context).text();
}

Arguments Board::setup() const {
    Arguments setup{{"size", m_rules->size.text()},
                    {"widths", m_rules->widths.text()},
                    {"heights", m_rules->heights.text()}};
    std::string flips;
    const std::vector<Rectangle> rectangles = m_discs.flipped(whole()).rectangles();
    requireFewFlips(rectangles.size());
    for (const Rectangle& flip : rectangles) flips += (flips.empty() ? "" : ", ") + flip.text();
    if (!flips.empty()) setup.set("flipped", std::move(flips));
    return setup;
}

Rectangle Board::whole() const {
    const auto [columns, rows] = m_rules->size;
    return {columns, rows, columns, rows};
}

bool Board::large() const {
    return std::max(m_rules->size.columns, m_rules->size.rows) > kMostSurveyedSide;
}

Nimber Board::value(const Rectangle& rectangle) const {
    return nimProduct(m_rules->strips.across.run(rectangle.x, rectangle.width),
                      m_rules->strips.up.run(rectangle.y, rectangle.height));
}

Disc Board::leastCorner() const {
    const auto shortest = [](const Strip& strip) {
        return strip.lengths().empty() ? strip.size() + 1 : strip.lengths().front();
    };
    return {shortest(m_rules->strips.across), shortest(m_rules->strips.up)};
}

std::optional<Message> Board::objection(Disc corner) const {
    if (m_finished) return Message("the game is over");
    if (large() && m_flips >= kMostMovesOnLargeBoard)
        return Message("a game on a board above %1×%1 is limited to %2 moves", kMostSurveyedSide,
                       roundNumber(kMostMovesOnLargeBoard));
    if (auto why = misfit({corner.x, corner.y, 1, 1}, m_rules->size)) return why;
    if (!m_discs.isWhite(corner))
        return Message("disc (%1, %2) is black, and the upper right disc must be white", corner.x, corner.y);
    if (const Disc least = leastCorner(); corner.x < least.x || corner.y < least.y)
        return Message("the smallest rectangle, %1×%2, does not fit left of and below disc (%3, %4)", least.x,
                       least.y, corner.x, corner.y);
    return std::nullopt;
}

std::optional<Message> Board::objection(const Rectangle& move) const {
    if (auto why = objection(move.upperRight())) return why;
    if (auto why = misfit(move, m_rules->size)) return why;
    if (auto why = wrongLength(true, move.width, m_rules->widths, m_rules->strips.across)) return why;
    return wrongLength(false, move.height, m_rules->heights, m_rules->strips.up);
}

Board Board::flipped(const Rectangle& rectangle) const {
    Board next = *this;
    next.m_discs = m_discs.flipped(rectangle);
    next.m_value ^= value(rectangle);
    ++next.m_flips;
    next.m_finished = !next.winning() && !next.m_discs.anyPlayable();
    return next;
}

Board Board::restarted() const {
    Board start = *this;
    start.m_flips = 0;
    return start;
}

Board Board::filled(bool white) const {
    return {m_rules, white ? std::vector<Rectangle>() : std::vector{whole()}, RunContext(1)};
}

Board startBoard(const Arguments& setup, const RunContext& context) {
    setup.allowOnly({"size", "widths", "heights", "flipped"});
    const BoardRules rules = readRules(setup);
    const BoardSize size =
        setup.read("size", [](std::string_view text) { return BoardSize::parse(text, kMostPlayedSide); });
    rules.requireSize(size, kMostPlayedSide, "size");
    std::vector<Rectangle> flips;
    if (setup.has("flipped"))
        flips = setup.read("flipped", [&](std::string_view text) { return parseFlips(text, size, context); });
    return {std::make_shared<Rules>(Rules{rules, size, rules.solve(size, context)}), std::move(flips),
            context};
}

PositionPtr startPosition(const Arguments& setup, const RunContext& context) {
    return std::make_shared<Board>(startBoard(setup, context));
}

}  // namespace fliphop::flipping
