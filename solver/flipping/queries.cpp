#include "solver/flipping/queries.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solver/flipping/board_reports.h"
#include "solver/flipping/board_rules.h"
#include "solver/flipping/checker.h"
#include "solver/flipping/map_report.h"
#include "solver/flipping/play/opening.h"
#include "solver/flipping/solving/period.h"
#include "solver/flipping/strip_report.h"

namespace fliphop::flipping {
namespace {

Parameter ruleParameter(const std::string& name, const Message& label, const Rule& standard) {
    Choices named;
    for (const std::string& rule : Rule::names()) named.emplace_back(rule, Rule::parse(rule).label());
    const auto help =
        Message("The allowed lengths: %1, or a set such as 1,2,5 or 1..5,9", Rule::listOfNames());
    return {name, Parameter::Kind::Option, label, help, standard.text(), named};
}

std::vector<Parameter> withRules(std::vector<Parameter> parameters) {
    parameters.push_back(ruleParameter("widths", Message("Widths"), Rule::squares()));
    parameters.push_back(ruleParameter("heights", Message("Heights"), Rule::triangular()));
    return parameters;
}

Parameter sizeParameter(const std::string& initial) {
    return {"size", Parameter::Kind::Positional, Message("Board size"),
            Message("N for a square board, or COLUMNSxROWS"), initial};
}

std::string sideLimit(const std::string& what, std::uint32_t limit) {
    return fmt::format(
        "{} up to {}; under a rule denser than triangular, as far as the same number of (position, length) "
        "pairs",
        what, roundNumber(limit));
}

}  // namespace

Game game() {
    using Kind = Parameter::Kind;
    const Query tableQuery = {
        .name = "table",
        .shape = Query::Shape::Sequence,
        .title = Message("Winning first moves W(N)"),
        .summary = "W(N), the number of winning first moves on the N×N board, for each N in a range",
        .example = "1 100 --widths cubes",
        .limits = sideLimit(fmt::format("TO up to {}, or with at most {} rows", roundNumber(kMostTabledSide),
                                        roundNumber(kMostHighRows)),
                            kMostSide),
        .parameters = withRules(
            rangeParameters(Message("The first board side"), "1", Message("The last board side"), "1000")),
        .prepare = tableReport,
        .checker = tableChecker,
        .signs = {{"W", {}}}};
    const Query countQuery = {
        .name = "count",
        .title = Message("First moves by value"),
        .summary = "The number of first moves that win against perfect play",
        .example = "1e6",
        .limits = fmt::format("{}; under a finite set whose period shows within {} discs, up to {}; for a "
                              "chart, sides up to {}",
                              sideLimit("Sides", kMostSide), roundNumber(kMostSearchedDiscs),
                              roundNumber(kMostPeriodicSide), roundNumber(kMostTabledSide)),
        .parameters = withRules({sizeParameter("100")}),
        .prepare = countReport,
        .takesMany = true};
    const Query pairsQuery = {.name = "pairs",
                              .title = Message("Pairs that win"),
                              .summary =
                                  "Each pair of run values a and b that wins, with how many runs have each; "
                                  "the products add up to W",
                              .example = "100",
                              .limits = countQuery.limits,
                              .parameters = countQuery.parameters,
                              .prepare = pairsReport};
    const Query movesQuery = {
        .name = "moves",
        .kind = Query::Kind::Position,
        .summary = "The winning first moves, each as its upper right disc, width and height",
        .example = "5x3",
        .limits =
            fmt::format("{} moves, and sides up to {} unless the board has at most {} legal moves; with "
                        "--limit, sides up to {}",
                        roundNumber(kMostListedMoves), roundNumber(kMostListedSide),
                        roundNumber(kMostThinMoves), roundNumber(kMostSide)),
        .parameters =
            withRules({sizeParameter("5"),
                       {"limit", Kind::Option, Message("Limit"), Message("Stop after this many moves")},
                       {"gallery", Kind::PictureFlag, Message("Gallery"),
                        Message("Draw one small board for each winning move")}}),
        .prepare = movesReport,
        .opening = openWithWinningMoves};
    const Query nimbersQuery = {
        .name = "nimbers",
        .shape = Query::Shape::Sequence,
        .title = Message("Strip values"),
        .summary = "The nim value of each disc in a strip",
        .example = "16 --rule triangular",
        .limits = sideLimit("N", kMostSide),
        .parameters = {{"n", Kind::Positional, Message("Discs"), Message("The number of discs"), "256"},
                       ruleParameter("rule", Message("Lengths"), Rule::squares()),
                       {"prefixes", Kind::Flag, Message("Prefixes"),
                        Message("Give P[i], the XOR of the first i values, in place of each value")}},
        .prepare = nimbers,
        .checker = stripChecker,
        .signs = {{"P", {{"prefixes", ""}}},
                  {"prefix", {{"prefixes", ""}}},
                  {"prefixes", {{"prefixes", ""}}},
                  {"i value", {}},
                  {"g", {}},
                  {"grundy", {}},
                  {"nimber", {}},
                  {"nimbers", {}}}};
    const Query mapQuery = {
        .name = "map",
        .shape = Query::Shape::Grid,
        .title = Message("W over all boards"),
        .summary = "The number of winning first moves on every board up to a size",
        .example = "200x100",
        .limits = fmt::format("{} boards; {}", roundNumber(kMostMappedBoards),
                              sideLimit("sides", kMostMappedBoards)),
        .parameters =
            withRules({sizeParameter("500"),
                       {"share", Kind::Flag, Message("Share"),
                        Message("Also give the share of the first moves that win, and draw that")}}),
        .prepare = boardMap,
        .firstFormat = 4};
    const Query periodQuery = {
        .name = "period",
        .shape = Query::Shape::Grid,
        .title = Message("Period of a strip"),
        .summary = "The first disc from which a strip's values repeat, and their least period",
        .example = "2,5,7",
        .limits = "a finite set of lengths; " + sideLimit("the search takes strips", kMostSearchedDiscs),
        .parameters = {{"rule", Kind::Positional, Message("Lengths"),
                        Message("A set of lengths, such as 2,5,7"), "2,5,7",
                        plainChoices({"1,2,5", "2,5,7", "1,4,9,16"})}},
        .prepare = period,
        .firstFormat = 4};
    return {
        .name = "flipping",
        .title = Message("Flipping"),
        .summary = Message("Flip rectangles of discs until the board is black (Project Euler 459)"),
        .queries = {tableQuery, countQuery, movesQuery, nimbersQuery, pairsQuery, mapQuery, periodQuery},
        .play = play(),
        .chartPresets = {{Message("How fast does W(N) grow?"), "table 1 10000 --fit --log --log-x"},
                         {Message("What is left of W(N)/N³?"), "table 1 10000 --y y/x^3 --log --log-x"},
                         {Message("For which N does the first player lose?"), "table 1 1000 --only zeros"},
                         {Message("How do strips under squares and triangular numbers compare?"),
                          "nimbers 50 --with 'nimbers 50 --rule triangular'"},
                         {Message("What does W look like over all oblong boards?"), "map 2000x2000 --share"},
                         {Message("Are the strip values for 2,5,7 periodic?"), "period 2,5,7"}}};
}

}  // namespace fliphop::flipping
