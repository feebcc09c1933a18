#include "solver/flipping/queries.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <mutex>
#include <span>

#include "solver/catalog.h"
#include "solver/flipping/nimber.h"
#include "tests/checked.h"
#include "tests/reference/flipping_counts.h"
#include "tests/reference/flipping_play.h"
#include "tests/refusal.h"

namespace fliphop::flipping {
namespace {

using reference::Move;
using reference::PlainStrip;
using testing::ElementsAre;
using testing::HasSubstr;

Report ask(const std::string& name, const Arguments& arguments) {
    return prepare({"flipping", name, arguments});
}

std::vector<Integer> listed(const NumberColumn& column) {
    std::vector<Integer> values;
    while (values.size() < column.size()) values.push_back(column.at(values.size()));
    return values;
}

Arguments board(const std::string& size, const std::string& widths = "squares",
                const std::string& heights = "triangular") {
    return {{"size", size}, {"widths", widths}, {"heights", heights}};
}

Integer count(const Arguments& arguments) {
    return collectColumn(ask("count", arguments).rows, 0, RunContext()).at(0);
}

std::vector<Integer> table(std::uint32_t from, std::uint32_t to, Arguments rules = {}, unsigned threads = 0) {
    rules.set("from", std::to_string(from));
    rules.set("to", std::to_string(to));
    return listed(collectColumn(ask("table", rules).rows, 1, RunContext(threads)));
}

std::vector<Move> moves(const Arguments& arguments) {
    std::vector<Move> all;
    const auto take = [&](const Chunk& chunk) {
        const auto cell = [&](int column, std::size_t row) {
            return toUnsigned(std::get<NumberColumn>(chunk[column]).at(row));
        };
        for (std::size_t row = 0; row < std::get<NumberColumn>(chunk[0]).size(); ++row)
            all.push_back({cell(0, row), cell(1, row), cell(2, row), cell(3, row)});
    };
    ask("moves", arguments).rows(take, RunContext());
    return all;
}

const std::vector<std::pair<std::string, std::string>> kRulePairs = {
    {"squares", "triangular"},  {"all", "all"}, {"primes", "fibonacci"}, {"odd", "2,5"},
    {"powers-of-two", "cubes"}, {"2,3", "all"}};

TEST(FlippingQueries, KnownCounts) {
    const std::pair<const char*, std::uint64_t> known[] = {{"1", 1},
                                                           {"2", 0},
                                                           {"3", 12},
                                                           {"5", 8},
                                                           {"7", 51},
                                                           {"100", 31395},
                                                           {"3000", 55837744},
                                                           {"1e5", 2475200726993},
                                                           {"800000", 847672919988587},
                                                           {"1e6", 3996390106631},
                                                           {"2e6", 7562455009280591},
                                                           {"4e6", 645840096238946},
                                                           {"5x3", 4},
                                                           {"3x5", 24}};
    for (const auto& [size, expected] : known) EXPECT_EQ(count(board(size)), expected) << size;
    EXPECT_EQ(count(board("3000", "triangular", "squares")), 55837744);
}

TEST(FlippingQueries, KnownMovesAndNimbers) {
    EXPECT_THAT(moves(board("5")),
                ElementsAre(Move{4, 1, 1, 1}, Move{4, 2, 1, 1}, Move{4, 3, 1, 1}, Move{4, 3, 1, 3},
                            Move{4, 4, 1, 1}, Move{4, 4, 1, 3}, Move{4, 5, 1, 1}, Move{4, 5, 1, 3}));
    const auto nimbers = [](const char* rule) {
        return listed(collectColumn(ask("nimbers", {{"n", "16"}, {"rule", rule}}).rows, 1, RunContext()));
    };
    EXPECT_THAT(nimbers("squares"), ElementsAre(1, 1, 1, 2, 1, 1, 1, 2, 1, 1, 1, 2, 1, 1, 1, 3));
    EXPECT_THAT(nimbers("triangular"), ElementsAre(1, 1, 1, 1, 1, 2, 1, 1, 1, 1, 1, 3, 1, 1, 2, 1));
    EXPECT_THAT(nimbers("all"), ElementsAre(1, 2, 1, 4, 1, 2, 1, 8, 1, 2, 1, 4, 1, 2, 1, 16));
}

TEST(FlippingQueries, AgreeWithExhaustiveSearch) {
    for (const auto& [widths, heights] : kRulePairs)
        for (std::uint32_t columns = 1; columns <= 12; ++columns)
            for (std::uint32_t rows = 1; columns * rows <= 12; ++rows) {
                const BoardSize size{columns, rows};
                PlainBoard plain(size, Rule::parse(widths), Rule::parse(heights));
                std::vector<Move> expected;
                for (const Rectangle& move : plain.legalMoves())
                    if (plain.valueAfter(move) == 0)
                        expected.push_back({move.x, move.y, move.width, move.height});
                const Arguments arguments = board(size.text(), widths, heights);
                EXPECT_EQ(moves(arguments), expected) << size.text() << " " << widths << " " << heights;
                EXPECT_EQ(count(arguments), expected.size());
            }
}

TEST(FlippingQueries, ListsAgreeWithTryingEveryMove) {
    const auto expectList = [](BoardSize size, const std::string& widths, const std::string& heights,
                               std::size_t limit) {
        const PlainStrip across(Rule::parse(widths).lengthsUpTo(size.columns), size.columns);
        const PlainStrip up(Rule::parse(heights).lengthsUpTo(size.rows), size.rows);
        Arguments arguments = board(size.text(), widths, heights);
        arguments.set("limit", std::to_string(limit));
        EXPECT_TRUE(moves(arguments) == reference::winningMoves(across, up, limit))
            << size.text() << " " << widths;
    };
    for (const auto& [widths, heights] : kRulePairs)
        for (const std::size_t limit : {0ULL, 7ULL, 1ULL << 40}) expectList({31, 29}, widths, heights, limit);
    expectList({40'003, 2}, "squares", "1,2", 1 << 30);
    expectList({2, 20'001}, "all", "triangular", 1 << 30);
    expectList({300, 280}, "all", "all", 50);
}

TEST(FlippingQueries, ALimitListsMovesOfALargeBoard) {
    Arguments arguments = board("1e6");
    EXPECT_THAT(refusal([&] { moves(arguments); }), HasSubstr("3996390106631 winning moves are too many"));
    EXPECT_THAT(refusal([&] { moves(board("1e8")); }), HasSubstr("--limit"));
    arguments.set("limit", "40000");
    const std::vector<Move> first = moves(arguments);
    EXPECT_EQ(first.size(), 40'000);
    EXPECT_TRUE(std::ranges::adjacent_find(first, std::greater_equal()) == first.end());
}

TEST(FlippingQueries, TablesAgreeWithSingleCounts) {
    for (const auto& [widths, heights] : kRulePairs) {
        const Arguments rules{{"widths", widths}, {"heights", heights}};
        const std::vector<Integer> counts = table(1, 2000, rules, 3);
        for (std::uint32_t side = 1; side <= 2000; side += 1 + side / 40)
            ASSERT_EQ(counts.at(side - 1), count(board(std::to_string(side), widths, heights)))
                << side << " " << widths;
        EXPECT_TRUE(std::ranges::equal(table(777, 2000, rules, 1), std::span(counts).subspan(776)));
    }
    const std::vector<Integer> counts = table(1, 100'000, {}, 5);
    EXPECT_EQ(counts.at(2999), 55837744);
    EXPECT_EQ(counts.back(), 2475200726993);
    EXPECT_THAT(table(1'000'000, 1'000'000), ElementsAre(3996390106631));
}

TEST(FlippingQueries, ChartOfMovesByValue) {
    const PlainStrip across(Rule::parse("all").lengthsUpTo(300), 300);
    const PlainStrip up(Rule::triangular().lengthsUpTo(200), 200);
    const auto acrossRuns = across.countRuns(1, 301, 512);
    const auto upRuns = up.countRuns(1, 201, 32);
    std::vector<Integer> expected(65536);
    for (Nimber a = 0; a < acrossRuns.size(); ++a)
        for (Nimber b = 0; b < upRuns.size(); ++b) expected[nimProduct(a, b)] += acrossRuns[a] * upRuns[b];
    while (expected.back() == 0) expected.pop_back();

    const Report report = ask("count", board("300x200", "all"));
    const Chart chart = report.chart(RunContext());
    EXPECT_TRUE(listed(chart.points.values) == expected);
    EXPECT_EQ(chart.marked, nimProduct(across.prefix.back(), up.prefix.back()));
    EXPECT_EQ(chart.facts.front().name.english(), "W(300x200)");
    EXPECT_EQ(chart.facts.front().value, report.headline(RunContext()).value);
    EXPECT_THAT(listed(ask("count", board("1", "primes")).chart(RunContext()).points.values), ElementsAre(0));
}

TEST(FlippingQueries, ChartsOfTablesAndNimbers) {
    const Chart counts = ask("table", {{"from", "2"}, {"to", "5"}, {"heights", "6,3,1"}}).chart(RunContext());
    EXPECT_EQ(counts.points.firstX, 2);
    EXPECT_EQ(counts.facts.front().name.english() + " = " + counts.facts.front().value, "W(5) = 8");
    EXPECT_EQ(counts.opens(3).query, "moves");
    EXPECT_EQ(counts.opens(3).arguments, board("3", "squares", "1,3,6"));
    EXPECT_THAT(listed(ask("nimbers", {{"n", "4"}}).chart(RunContext()).points.values),
                ElementsAre(1, 1, 1, 2));
    EXPECT_FALSE(ask("moves", board("5")).chart);
}

TEST(FlippingQueries, LimitsAreStated) {
    const auto refusalOf = [](const char* query, const Arguments& arguments) {
        return refusal([&] { ask(query, arguments).chart(RunContext()); });
    };
    EXPECT_NO_THROW(ask("count", board("1e8")));
    EXPECT_THAT(refusalOf("count", board("100000001x1")), HasSubstr("10^8"));
    EXPECT_THAT(refusalOf("count", board("5x1e7", "squares", "all")), HasSubstr("the limit is 1373"));
    EXPECT_THAT(refusalOf("count", board("10000001")), HasSubstr("10^7"));
    EXPECT_THAT(refusalOf("count", board("65536", "all")), HasSubstr("below 65536"));
    EXPECT_THAT(refusalOf("table", {{"from", "1"}, {"to", "10000001"}}), HasSubstr("10^7"));
    EXPECT_NO_THROW(ask("table", {{"from", "99000001"}, {"to", "1e8"}}));
    EXPECT_THAT(refusalOf("table", {{"from", "99000000"}, {"to", "1e8"}}), HasSubstr("more than 10^6 rows"));
    EXPECT_THAT(refusalOf("table", {{"from", "1"}, {"to", "1e6"}, {"widths", "odd"}}), HasSubstr("odd"));
    EXPECT_THAT(refusalOf("nimbers", {{"n", "1e8"}, {"rule", "primes"}}), HasSubstr("primes"));
    EXPECT_THAT(refusalOf("nimbers", {{"n", "1e8"}}), HasSubstr("too many for a chart"));
}

TEST(FlippingQueries, CheckerTakesDenseAndScatteredRows) {
    const Checker checker = game().table().checker({{"widths", "squares"}, {"heights", "triangular"}});
    std::vector<Integer> keys;
    std::vector<Integer> expected = table(3, 500);
    for (int side = 3; side <= 500; ++side) keys.emplace_back(side);
    keys.insert(keys.end(), {3000, 1'000'000});
    expected.insert(expected.end(), {55837744, 3996390106631});
    EXPECT_TRUE(expectedAt("flipping", keys) == expected);
    EXPECT_THAT(expectedAt("flipping", {5}), ElementsAre(8));

    EXPECT_NO_THROW(checker.admit(100'000'000));
    for (const int side : {0, 100'000'001})
        EXPECT_THAT(refusal([&] { checker.admit(side); }), HasSubstr("1 to 10^8"));
    EXPECT_EQ(checker.admit(4'000'000), 0);
    EXPECT_EQ(10 * checker.admit(100'000'000), checker.mostWork);
}

TEST(FlippingQueries, ProgressIsSteadyAndEveryPhaseStops) {
    const Report reports[] = {ask("count", board("1e6")), ask("table", {{"from", "1e5"}, {"to", "4e5"}}),
                              ask("moves", board("200")), ask("nimbers", {{"n", "1e6"}})};
    const RowSink discard = [](const Chunk&) {};
    for (const Report& report : reports) {
        std::mutex mutex;
        double reached = 0;
        double longestStep = 0;
        report.rows(discard, RunContext(2, {}, [&](double fraction) {
                        const std::lock_guard lock(mutex);
                        longestStep = std::max(longestStep, fraction - reached);
                        reached = std::max(reached, fraction);
                    }));
        EXPECT_NEAR(reached, 1, 0.01);
        EXPECT_LT(longestStep, 0.4);

        for (const double when : {0.0, 0.3, 0.7}) {
            const std::stop_source stop;
            const RunContext context(4, stop.get_token(), [&](double fraction) {
                if (fraction >= when) stop.request_stop();
            });
            EXPECT_THROW(report.rows(discard, context), Cancelled) << report.columns.back() << " " << when;
        }
    }
}

}  // namespace
}  // namespace fliphop::flipping
