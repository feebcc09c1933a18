#include "solver/flipping/play/board.h"

#include <fmt/format.h>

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

std::optional<std::string> misfit(const Rectangle& rectangle, BoardSize size) {
    if (rectangle.x > size.columns || rectangle.y > size.rows)
        return fmt::format("disc ({}, {}) is off the {}×{} board", rectangle.x, rectangle.y, size.columns,
                           size.rows);
    if (rectangle.width > rectangle.x)
        return fmt::format("a width of {} from column {} runs off the left edge", rectangle.width,
                           rectangle.x);
    if (rectangle.height > rectangle.y)
        return fmt::format("a height of {} from row {} runs off the bottom edge", rectangle.height,
                           rectangle.y);
    return std::nullopt;
}

/// Precondition: some length fits the strip.
std::optional<std::string> wrongLength(std::string_view side, std::uint32_t length, const Rule& rule,
                                       const Strip& strip) {
    const Lengths& lengths = strip.lengths();
    const auto above = std::ranges::lower_bound(lengths, length);
    if (above != lengths.end() && *above == length) return std::nullopt;
    const Lengths nearest(above - (above != lengths.begin()), above + (above != lengths.end()));
    return fmt::format("a {} of {} is not allowed by the rule {}: the nearest {} {}", side, length,
                       inQuotes(rule.text()), nearest.size() == 1 ? "is" : "are",
                       fmt::join(nearest, " and "));
}

BoardRules readRules(Arguments setup) {
    if (!setup.has("widths")) setup.set("widths", Rule::squares().text());
    if (!setup.has("heights")) setup.set("heights", Rule::triangular().text());
    return BoardRules::read(setup);
}

std::vector<Rectangle> parseFlips(std::string_view text, BoardSize size, const RunContext& context) {
    std::vector<Rectangle> flips;
    if (trimmed(text).empty()) return flips;
    if (std::ranges::count(text, ',') >= kMostSetUpFlips)
        throw InputError("there are too many flipped rectangles: the limit is " +
                         roundNumber(kMostSetUpFlips));
    for (const std::string_view piece : split(text, ',')) {
        context.checkpoint();
        flips.push_back(Rectangle::parse(piece));
        if (const auto why = misfit(flips.back(), size)) throw InputError(*why);
    }
    return flips;
}

}  // namespace

Board::Board(std::shared_ptr<const Rules> rules, std::vector<Rectangle> flips, const RunContext& context)
    : m_rules(std::move(rules)), m_discs(with(std::move(flips), whole()), context) {
    for (const Disc vertex : m_discs.outline()) {
        context.checkpoint();
        m_value ^= value({vertex.x, vertex.y, vertex.x, vertex.y});
    }
    m_finished = !m_discs.anyWhiteFrom(leastCorner());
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
    for (const Rectangle& flip : m_discs.flipped(whole()).rectangles())
        flips += (flips.empty() ? "" : ", ") + flip.text();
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

std::optional<std::string> Board::objection(Disc corner) const {
    if (m_finished) return "the game is over";
    if (large() && m_flips >= kMostMovesOnLargeBoard)
        return fmt::format("a game on a board above {0}×{0} is limited to {1} moves", kMostSurveyedSide,
                           roundNumber(kMostMovesOnLargeBoard));
    if (auto why = misfit({corner.x, corner.y, 1, 1}, m_rules->size)) return why;
    if (!m_discs.isWhite(corner))
        return fmt::format("disc ({}, {}) is black, and the upper right disc must be white", corner.x,
                           corner.y);
    if (const Disc least = leastCorner(); corner.x < least.x || corner.y < least.y)
        return fmt::format("the smallest rectangle, {}×{}, does not fit left of and below disc ({}, {})",
                           least.x, least.y, corner.x, corner.y);
    return std::nullopt;
}

std::optional<std::string> Board::objection(const Rectangle& move) const {
    if (auto why = objection(move.upperRight())) return why;
    if (auto why = misfit(move, m_rules->size)) return why;
    if (auto why = wrongLength("width", move.width, m_rules->widths, m_rules->strips.across)) return why;
    return wrongLength("height", move.height, m_rules->heights, m_rules->strips.up);
}

Board Board::flipped(const Rectangle& rectangle) const {
    Board next = *this;
    next.m_discs = m_discs.flipped(rectangle);
    next.m_value ^= value(rectangle);
    ++next.m_flips;
    next.m_finished = !next.winning() && !next.m_discs.anyWhiteFrom(leastCorner());
    return next;
}

Board Board::filled(bool white) const {
    return {m_rules, white ? std::vector<Rectangle>() : std::vector{whole()}, RunContext(1)};
}

PositionPtr startPosition(const Arguments& setup, const RunContext& context) {
    setup.allowOnly({"size", "widths", "heights", "flipped"});
    const BoardRules rules = readRules(setup);
    const BoardSize size =
        setup.read("size", [](std::string_view text) { return BoardSize::parse(text, kMostPlayedSide); });
    rules.requireSize(size, kMostPlayedSide, "size");
    std::vector<Rectangle> flips;
    if (setup.has("flipped"))
        flips = setup.read("flipped", [&](std::string_view text) { return parseFlips(text, size, context); });
    return std::make_shared<Board>(std::make_shared<Rules>(Rules{rules, size, rules.solve(size, context)}),
                                   std::move(flips), context);
}

}  // namespace fliphop::flipping
