#include "solver/flipping/strip.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <numeric>
#include <random>
#include <set>

#include "solver/core/integer.h"
#include "solver/flipping/counting/run_counter.h"
#include "solver/flipping/solving/block_index.h"
#include "solver/platform/vector_targets.h"
#include "tests/reference/flipping_counts.h"
#include "tests/refusal.h"

namespace fliphop::flipping {
namespace {

using reference::PlainStrip;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Nimber, ProductsFollowTheDefinition) {
    const auto table = reference::productTable(16);
    for (Nimber a = 0; a < 16; ++a)
        for (Nimber b = 0; b < 16; ++b) ASSERT_EQ(reference::product(a, b), table[a][b]);
    for (Nimber a = 0; a < 256; ++a) {
        const std::vector<Nimber> multiples = nimMultiples(a, 256);
        for (Nimber b = 0; b < 256; ++b) {
            ASSERT_EQ(nimProduct(a, b), reference::product(a, b));
            ASSERT_EQ(multiples[b], nimProduct(a, b));
        }
    }
}

RC_GTEST_PROP(Nimber, WideProductsAndQuotients, ()) {
    const auto anyWidth = [] {
        return *rc::gen::resize(100, rc::gen::arbitrary<Nimber>()) >> *rc::gen::inRange(0, 32);
    };
    const Nimber a = anyWidth();
    const Nimber b = anyWidth();
    RC_ASSERT(nimProduct(a, b) == reference::product(a, b));
    if (b != 0) RC_ASSERT(nimQuotient(nimProduct(a, b), b) == a);
}

TEST(FlippingRule, ListsItsLengths) {
    const auto upTo20 = [](const char* rule) { return Rule::parse(rule).lengthsUpTo(20); };
    EXPECT_THAT(upTo20("squares"), ElementsAre(1, 4, 9, 16));
    EXPECT_THAT(upTo20(" Triangular "), ElementsAre(1, 3, 6, 10, 15));
    EXPECT_THAT(upTo20("cubes"), ElementsAre(1, 8));
    EXPECT_THAT(upTo20("primes"), ElementsAre(2, 3, 5, 7, 11, 13, 17, 19));
    EXPECT_THAT(upTo20("fibonacci"), ElementsAre(1, 2, 3, 5, 8, 13));
    EXPECT_THAT(upTo20("powers-of-two"), ElementsAre(1, 2, 4, 8, 16));
    EXPECT_THAT(upTo20("odd"), ElementsAre(1, 3, 5, 7, 9, 11, 13, 15, 17, 19));
    EXPECT_EQ(upTo20("all").size(), 20);
    EXPECT_THAT(upTo20("5, 20,1,5,21"), ElementsAre(1, 5, 20));
    EXPECT_EQ(Rule::parse("primes").lengthsUpTo(1'000'000).size(), 78498);
}

TEST(FlippingRule, SetsHaveOneSpelling) {
    EXPECT_EQ(Rule::parse("5, 2,2 ,1e1").text(), "2,5,10");
    EXPECT_EQ(Rule::parse("1,100").text(), "1,100");
    for (const char* text : {"1..5,9", "9, 1-5", "1..2^2+1,3-4,9"})
        EXPECT_EQ(Rule::parse(text).text(), "1,2,3,4,5,9");
    EXPECT_EQ(Rule::parse("1-1e6").text(), "1..1000000");
    for (const char* text : {"5..1", "1..", "1..1e8", "1...5"})
        EXPECT_THROW(Rule::parse(text), InputError) << text;
    EXPECT_EQ(Rule::parse("1,2,3,4,5,6,7,8,9").label().english(), "1,2,3,4,5,…,9 (9 lengths)");
}

TEST(FlippingRule, RefusalsNameTheCause) {
    const auto refusalOf = [](const char* text) { return refusal([=] { Rule::parse(text); }); };
    EXPECT_THAT(refusalOf("square"), HasSubstr("use squares, triangular"));
    EXPECT_THAT(refusalOf(""), HasSubstr("is not a rule"));
    EXPECT_THAT(refusalOf("1,,2"), HasSubstr("a length is missing"));
    EXPECT_THAT(refusalOf("powers-of-2"), HasSubstr("powers-of-two"));
    EXPECT_THAT(refusalOf("1,000"), HasSubstr("commas separate lengths: \"000\" is too small"));
    EXPECT_THAT(refusalOf("1,1e9"), HasSubstr("10^8"));
}

TEST(FlippingRule, DenserRulesGetTheSameNumberOfPairs) {
    for (const std::uint32_t limit : {1'000'000U, kMostSide}) {
        const std::uint64_t budget = pairCount(Rule::triangular().lengthsUpTo(limit), limit);
        for (const std::string& name : Rule::names()) {
            const Rule rule = Rule::parse(name);
            const std::uint32_t side = rule.longestSide(limit);
            EXPECT_GE(side, 10'000) << name;
            EXPECT_LE(pairCount(rule.lengthsUpTo(side), side), budget) << name;
            EXPECT_TRUE(side == limit || pairCount(rule.lengthsUpTo(side + 1), side + 1) > budget) << name;
            EXPECT_NO_THROW(rule.requireSide(side, limit));
            EXPECT_THAT(refusal([&] { rule.requireSide(side + 1, limit); }), HasSubstr(roundNumber(side)));
        }
    }
}

TEST(BoardSize, ReadsOneSideOrTwo) {
    EXPECT_EQ(BoardSize::parse("1e6"), (BoardSize{1'000'000, 1'000'000}));
    for (const char* text : {"1000x3", " 1,000 X 3 ", "10^3×3"})
        EXPECT_EQ(BoardSize::parse(text), (BoardSize{1000, 3}));
    EXPECT_EQ(BoardSize::parse("5x5").text(), "5");
    EXPECT_EQ(BoardSize::parse("5x3").text(), "5x3");
    for (const char* text : {"", "5x", "x5", "1x2x3", "5*3", "5·3", "10^3*10^3"})
        EXPECT_THAT(refusal([=] { BoardSize::parse(text); }), HasSubstr("COLUMNSxROWS"));
    EXPECT_EQ(BoardSize::parse("4*10^6").text(), "4000000");
    EXPECT_THAT(refusal([] { BoardSize::parse("0x27"); }), HasSubstr("x always separates the sides"));
    for (const char* text : {"0", "100000001", "5x-1"}) EXPECT_THROW(BoardSize::parse(text), InputError);
}

Strip solve(const Lengths& lengths, std::uint32_t size, unsigned threads) {
    return Strip::solve({{lengths, size}}, RunContext(threads)).front();
}

std::vector<Nimber> prefixesOf(const Strip& strip) {
    std::vector<Nimber> prefixes(strip.size() + 1);
    for (std::uint32_t discs = 0; discs <= strip.size(); ++discs) prefixes[discs] = strip.prefix(discs);
    return prefixes;
}

std::vector<Run> plainRuns(const PlainStrip& plain, const std::set<Nimber>& values, Stretch stretch) {
    std::vector<Run> runs;
    for (std::uint32_t disc = stretch.first; disc < stretch.end; ++disc)
        for (const std::uint32_t length : plain.lengths)
            if (length <= disc && values.contains(plain.run(disc, length))) runs.push_back({disc, length});
    return runs;
}

/// Solves a strip, then counts and finds its runs, on every vector target.
void expectKernelsAgree(const Lengths& lengths, std::uint32_t size) {
    const PlainStrip plain(lengths, size);
    const Nimber bound = solve(lengths, size, 1).bound();
    std::mt19937 random(size);
    const auto first = static_cast<std::uint32_t>(1 + random() % size);
    const Stretch rest{first, size + 1};
    const Stretch few{first, std::min(first + 100, size + 1)};
    const RunCounts everywhere = plain.countRuns(1, size + 1, bound);
    const RunCounts inRest = plain.countRuns(rest.first, rest.end, bound);

    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        SCOPED_TRACE(testing::Message()
                     << hwy::TargetName(target) << ", " << lengths.size() << " lengths, size " << size);
        hwy::SetSupportedTargetsForTest(target);
        const RunContext context(3);
        const Strip strip = solve(lengths, size, context.threads());
        EXPECT_TRUE(prefixesOf(strip) == plain.prefix);
        EXPECT_TRUE(RunCounter(strip, context).countAll(context) == everywhere);
        for (const int draws : {1, 5, 200}) {
            std::set<Nimber> drawn;
            for (int draw = 0; draw < draws; ++draw) drawn.insert(random() % bound);
            const std::vector<Nimber> values(drawn.begin(), drawn.end());
            const RunCounts counts = RunCounter(strip, values, context).count(rest, context);
            for (const Nimber value : values) EXPECT_EQ(counts[value], inRest[value]) << value;
            EXPECT_TRUE(findRuns(strip, values, few) == plainRuns(plain, drawn, few));
        }
    }
    hwy::SetSupportedTargetsForTest(0);
}

Lengths between(std::uint32_t least, std::uint32_t most) {
    Lengths lengths(most - least + 1);
    std::iota(lengths.begin(), lengths.end(), least);
    return lengths;
}

TEST(FlippingKernels, AgreeOnEveryRuleAroundWindowAndStepEdges) {
    std::vector<std::string> rules = Rule::names();
    rules.insert(rules.end(), {"2,5", "63,64,65", "1000"});
    for (const std::string& rule : rules)
        for (const std::uint32_t size : {1, 2, 3, 15, 16, 17, 63, 64, 65, 127, 128, 1023, 1024, 1025, 3001})
            expectKernelsAgree(Rule::parse(rule).lengthsUpTo(size), size);
}

TEST(FlippingKernels, AgreeOnLongStrips) {
    expectKernelsAgree(Rule::triangular().lengthsUpTo(140'001), 140'001);
    expectKernelsAgree(Rule::parse("cubes").lengthsUpTo(300'000), 300'000);
    expectKernelsAgree(Rule::parse("primes").lengthsUpTo(20'000), 20'000);
}

TEST(FlippingKernels, AgreeOnLargeValues) {
    for (const std::uint32_t longest : {300, 700, 1500, 3000, 5000}) {
        const std::uint32_t size = 2 * longest + 1;
        EXPECT_GT(solve(between(1, longest), size, 1).bound(), longest);
        expectKernelsAgree(between(1, longest), size);
    }
}

RC_GTEST_PROP(FlippingKernels, AgreeOnRandomSets, ()) {
    const std::uint32_t size = *rc::gen::inRange(1, 9000);
    const std::uint32_t longest = *rc::gen::inRange(1U, size + 1);
    const auto lengths = *rc::gen::container<std::vector<std::uint32_t>>(rc::gen::inRange(1U, longest + 1));
    const std::set<std::uint32_t> distinct(lengths.begin(), lengths.end());
    expectKernelsAgree({distinct.begin(), distinct.end()}, size);
}

TEST(FlippingKernels, CountLengthsInSeveralBands) {
    const Lengths lengths{1, 2, 7, (1 << 22) - 1, 1 << 22, (1 << 22) + 1, 4'300'000};
    const Strip strip = solve(lengths, 4'400'000, 1);
    EXPECT_EQ(RunCounter(strip, RunContext()).countAll(RunContext()),
              PlainStrip(lengths, strip.size()).countRuns(1, strip.size() + 1, strip.bound()));
}

TEST(FlippingKernels, TallyReadsAllFourDigits) {
    const Strip strip(Rule::parse("all"), (1 << 20) + 40, RunContext());
    const Stretch last{strip.size() + 1 - Tally::kDiscs, strip.size() + 1};
    Tally tally(strip);
    tally.add(last);
    RunCounts counts(strip.bound());
    for (std::uint32_t row = 0; row < Tally::kDiscs; ++row) tally.drain(row, counts);
    EXPECT_TRUE(counts == RunCounter(strip, RunContext()).count(last, RunContext()));
}

TEST(FlippingStrip, AScoutMayGoBackToAnEarlierWindow) {
    const Lengths lengths = between(1, 20'000);
    BlockIndex index(lengths, 20'000, 8);
    for (std::uint32_t window = 0; window < 300; ++window) index.record(window, 0);
    BlockIndex::Reader reader(index);
    EXPECT_EQ(reader.select(200, 0, {}).back(), 201 * index.tile().discs());
    EXPECT_LE(reader.select(BlockIndex::kSpan * 4 - 1, 0, {}).back(),
              BlockIndex::kSpan * 4 * index.tile().discs());
}

TEST(FlippingStrip, DoesNotDependOnThreads) {
    const Lengths lengths = Rule::triangular().lengthsUpTo(1'500'000);
    const std::vector<Nimber> alone = prefixesOf(solve(lengths, 1'500'000, 1));
    for (const unsigned threads : {2, 5, 40})
        EXPECT_TRUE(prefixesOf(solve(lengths, 1'500'000, threads)) == alone);
}

}  // namespace
}  // namespace fliphop::flipping
