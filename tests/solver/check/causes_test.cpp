// Small solvers with the bugs that people write, and what the check makes of their output.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <bit>
#include <set>

#include "solver/flipping/nimber.h"
#include "solver/hopping/strategy.h"
#include "tests/checked.h"
#include "tests/reference/hopping.h"
#include "tests/refusal.h"

namespace fliphop {
namespace {

using testing::HasSubstr;

template <class Value>
std::string tableOf(int from, int to, Value value) {
    std::string text;
    for (int n = from; n <= to; ++n) text += fmt::format("{} {}\n", n, value(n));
    return text;
}

std::string printed(const Request& request, TableFormat format = TableFormat::Text) {
    std::string text;
    writeTable(
        prepare(request), format, request.game + ' ' + findQuery(request).spell(request.arguments),
        [&](std::string_view bytes) { text += bytes; }, RunContext());
    return text;
}

std::string causeOf(const std::string& game, const std::string& text, const Arguments& arguments = {}) {
    const Findings findings = checked(game, text, arguments);
    EXPECT_GT(findings.wrong, 0);
    return findings.cause.english();
}

/// Walks back from stone 2^depth - 1 as if the game ended there.
int hopWithin(int n, int depth, int distance = 0) {
    for (unsigned k = (1U << depth) - 1; k > 0; --k)
        distance = distance + std::popcount(k) > n ? 0 : distance + std::popcount(k);
    return distance;
}

/// The prefixes of a strip. `most` is the largest value that the solver has room for.
std::vector<unsigned> prefixesOf(int discs, bool squares, unsigned most = ~0U) {
    std::vector<unsigned> prefixes = {0};
    for (int disc = 1; disc <= discs; ++disc) {
        std::set<unsigned> seen;
        for (int k = 1, length = 1; length <= disc; ++k, length = squares ? k * k : k * (k + 1) / 2)
            seen.insert(prefixes[disc - 1] ^ prefixes[disc - length]);
        unsigned value = 0;
        while (seen.contains(value) && value < most) ++value;
        prefixes.push_back(prefixes.back() ^ value);
    }
    return prefixes;
}

/// Steps a shell, and returns its frames. The last one ends in the distance.
std::string shellRun(unsigned level, bool extraCell, bool wraps) {
    std::string ring = fmt::format("{}{:b}", extraCell ? "0" : "", level);
    const int places = static_cast<int>(ring.size());
    std::string frames;
    for (int place = 0, heading = 1, distance = 0;;) {
        frames += ring.substr(0, place) + (heading > 0 ? '>' : '<') + ring.substr(place + 1) +
                  fmt::format(" {}\n", distance);
        const int ahead = (place + heading + places) % places;
        if (ring.find('1') == std::string::npos) return frames;
        if ((!wraps && ahead != place + heading) || std::exchange(ring[ahead], '0') == '1') {
            heading = -heading;
        } else {
            place = ahead;
            ++distance;
        }
    }
}

TEST(Causes, ALoopThatIsOffByOne) {
    EXPECT_THAT(causeOf("hopping", tableOf(1, 20, [](int n) { return hopping::reference::bestHop(n + 1); })),
                HasSubstr("value for n + 1"));
    EXPECT_THAT(
        causeOf("hopping",
                tableOf(1, 20, [](int n) { return n == 1 ? 0 : hopping::reference::bestHop(n - 1); })),
        HasSubstr("value for n - 1"));
    EXPECT_THAT(
        causeOf(
            "hopping",
            tableOf(0, 30, [](int k) { return toSigned(hopping::reference::counterAt(std::max(k - 1, 0))); }),
            {{"as", "sequence"}}),
        HasSubstr("n - 1"));
    EXPECT_THAT(refusal([] { checked("hopping", "0 0\n1 2\n"); }), HasSubstr("shifted by one"));
}

TEST(Causes, TheWrongRule) {
    const std::vector<unsigned> prefixes = prefixesOf(60, false);
    EXPECT_THAT(causeOf("flipping", tableOf(1, 60, [&](int i) { return prefixes[i] ^ prefixes[i - 1]; }),
                        {{"as", "nimbers"}}),
                HasSubstr("two rules are swapped"));
    EXPECT_THAT(
        causeOf("flipping", tableOf(1, 60, [&](int i) { return prefixes[i]; }), {{"rule", "triangular"}}),
        HasSubstr("--prefixes"));
    EXPECT_THAT(
        causeOf("flipping",
                printed({"flipping", "table", {{"from", "1"}, {"to", "40"}, {"heights", "squares"}}})),
        HasSubstr("other rules: squares and squares"));
    EXPECT_THAT(causeOf("flipping", printed({"flipping", "nimbers", {{"n", "40"}}})),
                HasSubstr("--as nimbers"));
}

TEST(Causes, ATypeThatIsTooSmall) {
    const std::uint64_t count = 3996390106631;
    EXPECT_THAT(causeOf("flipping", fmt::format("100 31395\n1000000 {}\n", static_cast<std::int32_t>(count))),
                HasSubstr("32 bits"));
    const Integer k = (Integer(1) << 62) + 12345;
    const Integer counter = hopping::reference::counterAt(k);
    EXPECT_THAT(causeOf("hopping", fmt::format("s({}) = {}", k.get_str(), toUnsigned(counter))),
                HasSubstr("64 bits"));
    EXPECT_THAT(causeOf("hopping", fmt::format("s({}) = {:.0f}", k.get_str(), counter.get_d())),
                HasSubstr("double"));
    EXPECT_THAT(checked("koopa", "39 7\n4294967335 7\n").special.english(), HasSubstr("more than 31 bits"));
}

TEST(Causes, AShellWithNoExtraCellOrNoWrap) {
    const auto distances = [](bool extraCell, bool wraps) {
        return tableOf(0, 100, [=](int level) {
            const std::string frames = shellRun(level, extraCell, wraps);
            return std::stoi(frames.substr(frames.rfind(' ')));
        });
    };
    EXPECT_EQ(checked("koopa", distances(true, true)).wrong, 0);
    EXPECT_THAT(causeOf("koopa", distances(false, true)), HasSubstr("no extra cell"));
    EXPECT_THAT(causeOf("koopa", distances(true, false)), HasSubstr("does not wrap"));
    EXPECT_THAT(causeOf("koopa", shellRun(39, false, true), {{"as", "trace 39"}}),
                HasSubstr("no extra cell"));
    EXPECT_THAT(causeOf("koopa", shellRun(39, true, false), {{"as", "trace 39"}}),
                HasSubstr("does not wrap"));
    for (unsigned level = 0; level < 300; ++level)
        ASSERT_EQ(
            checked("koopa", shellRun(level, true, true), {{"as", "trace " + std::to_string(level)}}).wrong,
            0)
            << level;
    EXPECT_EQ(describe(checked("koopa", ">110\n<010\n", {{"as", "trace 6"}}).listed.at(0)).english(),
              "line 3: frame 2: found the end of the run, expected 001<");
}

TEST(Causes, AStripWithRoomFor16Values) {
    const std::vector<unsigned> prefixes = prefixesOf(3000, true, 15);
    const Findings findings =
        checked("flipping", tableOf(1, 3000, [&](int i) { return prefixes[i] ^ prefixes[i - 1]; }),
                {{"as", "nimbers"}});
    ASSERT_GT(findings.wrong, 0);
    EXPECT_EQ(findings.cause.english(), "");
    EXPECT_THAT(findings.special.english(), HasSubstr(findings.listed[0].row.key.get_str() +
                                                      " is the first side with a strip value of 16"));
}

TEST(Causes, ASearchOfFixedDepth) {
    for (const int depth : {8, 10, 12, 14}) {
        const Findings findings =
            checked("hopping", tableOf(1, 300, [=](int n) { return hopWithin(n, depth); }));
        ASSERT_GT(findings.wrong, 0);
        EXPECT_EQ(findings.cause.english(), "");
        EXPECT_THAT(findings.special.english(), HasSubstr("deeper")) << depth;
    }
}

TEST(Causes, NoneIsNamedUnlessItExplainsEveryWrongRow) {
    EXPECT_EQ(causeOf("hopping",
                      tableOf(1, 20, [](int n) { return n == 9 ? 99 : hopping::reference::bestHop(n + 1); })),
              "");
    EXPECT_EQ(causeOf("hopping",
                      tableOf(1, 20, [](int n) { return hopping::reference::bestHop(n == 13 ? 14 : n); })),
              "");
    EXPECT_EQ(causeOf("flipping", "1 1\n2 0\n3 12\n4 0\n5 9\n"), "")
        << "one small value fits some rule by chance";
    EXPECT_EQ(causeOf("flipping", "100 31396\n1000000 2070521351\n"), "");
}

TEST(Subject, OurOwnOutputIsCheckedAsWhatItIs) {
    for (const Request& request : {Request{"flipping", "nimbers", {{"n", "50"}}},
                                   Request{"flipping", "nimbers", {{"n", "50"}, {"prefixes", ""}}},
                                   Request{"hopping", "sequence", {{"from", "2^70-9"}, {"to", "2^70+9"}}},
                                   Request{"hopping", "table", {{"from", "1"}, {"to", "9"}}}})
        for (const TableFormat format : {TableFormat::Csv, TableFormat::Json})
            EXPECT_EQ(checked(request.game, printed(request, format)).wrong, 0) << request.query;
    for (const Request& request :
         {Request{"flipping", "table", {{"from", "1"}, {"to", "50"}, {"widths", "1, 2, 5"}}},
          Request{"koopa", "trace", {{"level", "00101"}, {"row", ""}}}}) {
        const Findings findings = checked(request.game, printed(request, TableFormat::Json));
        EXPECT_EQ(findings.wrong, 0);
        EXPECT_TRUE(findings.inferred);
    }
    EXPECT_THAT(refusal([] {
                    checked("koopa",
                            printed({"hopping", "table", {{"from", "1"}, {"to", "9"}}}, TableFormat::Json));
                }),
                HasSubstr("not of koopa"));
    EXPECT_THAT(refusal([] { checked("flipping", "1 1", {{"as", "table"}, {"rule", "all"}}); }),
                HasSubstr("--rule goes with --as nimbers"));
}

TEST(Subject, ScatteredStonesAreExact) {
    const std::vector<Integer> stones = {0,
                                         1,
                                         2,
                                         9,
                                         1'000'000,
                                         (Integer(1) << 50) + 1,
                                         (Integer(1) << 62) - 1,
                                         Integer(1) << 62,
                                         (Integer(1) << 63) + 5,
                                         Integer(1) << 300};
    const std::vector<Integer> counters = expectedAt("hopping", stones, {{"as", "sequence"}});
    for (std::size_t row = 0; row < stones.size(); ++row)
        EXPECT_EQ(counters.at(row), hopping::reference::counterAt(stones[row])) << row;
}

TEST(Steps, TheDepthIsTheLeastAtWhichEveryWalkAgrees) {
    for (int n = 1; n <= 70; ++n) {
        const auto settled = [n](int depth) {
            for (int distance = 1; distance <= n; ++distance)
                if (hopWithin(n, depth, distance) != hopWithin(n, depth)) return false;
            return true;
        };
        int depth = 1;
        while (!settled(depth)) ++depth;
        EXPECT_EQ(hopping::depthNeeded(n, RunContext()), depth) << n;
    }
}

TEST(Steps, TheLosingCountersAreThoseOfASearch) {
    for (int n = 1; n <= 10; ++n) {
        const hopping::reference::SearchedGame game(n);
        for (const std::size_t limit : {0, 1, 7, 100'000}) {
            std::string expected;
            for (std::size_t k = 0, found = 0; k < game.counters.size() && found < limit; ++k) {
                if (!game.winningHops[k].empty()) continue;
                expected += fmt::format("{} {}\n", k, game.counters[k]);
                ++found;
            }
            EXPECT_EQ(
                printed({"hopping", "losing", {{"n", std::to_string(n)}, {"limit", std::to_string(limit)}}}),
                expected)
                << n;
        }
    }
}

TEST(Steps, ThePairsAreThoseOfEveryMove) {
    for (const auto& size : {std::pair(2, 2), std::pair(5, 3), std::pair(100, 100), std::pair(37, 211)}) {
        const auto runsOf = [](int discs, bool squares) {
            const std::vector<unsigned> prefixes = prefixesOf(discs, squares);
            std::map<unsigned, int> runs;
            for (int k = 1, length = 1; length <= discs; ++k, length = squares ? k * k : k * (k + 1) / 2)
                for (int disc = length; disc <= discs; ++disc)
                    ++runs[prefixes[disc] ^ prefixes[disc - length]];
            return std::pair(runs, prefixes.back());
        };
        const auto across = runsOf(size.first, true);
        const auto up = runsOf(size.second, false);
        std::string expected;
        for (const auto& a : across.first)
            for (const auto& b : up.first)
                if (flipping::nimProduct(a.first, b.first) == flipping::nimProduct(across.second, up.second))
                    expected += fmt::format("{} {} {} {}\n", a.first, a.second, b.first, b.second);
        EXPECT_EQ(printed({"flipping", "pairs", {{"size", fmt::format("{}x{}", size.first, size.second)}}}),
                  expected);
    }
}

}  // namespace
}  // namespace fliphop
