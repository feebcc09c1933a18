#include <benchmark/benchmark.h>

#include <random>

#include "solver/flipping/counting/run_counter.h"
#include "solver/flipping/queries.h"
#include "solver/platform/vector_targets.h"

namespace fliphop::flipping {
namespace {

/// Switches AVX-512 off while it lasts, for a benchmark whose argument "avx2" is 1.
class TargetChoice {
public:
    explicit TargetChoice(const benchmark::State& state) {
        hwy::DisableTargets(state.range(0) == 1 ? HWY_AVX3 | HWY_AVX3_DL : 0);
    }
    ~TargetChoice() { hwy::DisableTargets(0); }
};

Report prepare(const char* name, const Arguments& arguments) {
    const Game flipping = game();
    const Query& query = flipping.query(name);
    return query.prepare(query.withDefaults(arguments));
}

void discard(const Chunk& chunk) {
    benchmark::DoNotOptimize(chunk.data());
}

void flippingQuery(benchmark::State& state, const char* query, const Arguments& arguments) {
    const TargetChoice choice(state);
    const Report report = prepare(query, arguments);
    for ([[maybe_unused]] auto run : state) report.rows(discard, RunContext());
}

void flippingValueChart(benchmark::State& state, const char* size) {
    const TargetChoice choice(state);
    const Report report = prepare("count", {{"size", size}});
    for ([[maybe_unused]] auto run : state) benchmark::DoNotOptimize(report.chart(RunContext()));
}

void flippingCountAtRandom(benchmark::State& state, std::uint32_t least, std::uint32_t most) {
    const TargetChoice choice(state);
    std::random_device random;
    std::uniform_int_distribution<std::uint32_t> sides(least, most);
    for ([[maybe_unused]] auto run : state)
        prepare("count", {{"size", std::to_string(sides(random))}}).rows(discard, RunContext());
}

void reportPairs(benchmark::State& state, const Lengths& lengths, std::uint32_t size) {
    state.SetItemsProcessed(state.iterations() * pairCount(lengths, size));
}

/// The rate is in (position, length) pairs.
void flippingSolve(benchmark::State& state, std::uint32_t size, unsigned threads) {
    const TargetChoice choice(state);
    for ([[maybe_unused]] auto run : state)
        benchmark::DoNotOptimize(Strip(Rule::triangular(), size, RunContext(threads)).total());
    reportPairs(state, Rule::triangular().lengthsUpTo(size), size);
}

/// Counts every `step`-th value on one thread.
void flippingCountRuns(benchmark::State& state, Nimber step) {
    const TargetChoice choice(state);
    const RunContext context(1);
    const Strip strip(Rule::triangular(), 1'000'000, context);
    std::vector<Nimber> values;
    for (Nimber value = 1; value < strip.bound(); value += step) values.push_back(value);
    const RunCounter counter(strip, values, context);
    for ([[maybe_unused]] auto run : state) benchmark::DoNotOptimize(counter.countAll(context));
    reportPairs(state, strip.lengths(), strip.size());
}

/// A processor with AVX-512 is timed without it too.
void onEachTarget(benchmark::internal::Benchmark* benchmark) {
    benchmark->ArgName("avx2")->Arg(1);
    if ((hwy::SupportedTargets() & HWY_AVX3) != 0) benchmark->Arg(0);
}

#define FLIPPING_BENCHMARK(...) \
    BENCHMARK_CAPTURE(__VA_ARGS__)->Apply(onEachTarget)->Unit(benchmark::kMillisecond)->UseRealTime()

Arguments board(const char* size, const char* widths, const char* heights) {
    return {{"size", size}, {"widths", widths}, {"heights", heights}};
}

FLIPPING_BENCHMARK(flippingQuery, count_100, "count", Arguments{{"size", "100"}});
FLIPPING_BENCHMARK(flippingQuery, count_800000, "count", Arguments{{"size", "800000"}});
FLIPPING_BENCHMARK(flippingQuery, count_1e6, "count", Arguments{{"size", "1e6"}});
FLIPPING_BENCHMARK(flippingQuery, count_4e6, "count", Arguments{{"size", "4e6"}});
FLIPPING_BENCHMARK(flippingQuery, count_1e7, "count", Arguments{{"size", "1e7"}});
FLIPPING_BENCHMARK(flippingQuery, count_4e6x5, "count", Arguments{{"size", "4e6x5"}});
FLIPPING_BENCHMARK(flippingQuery, count_2e5_primes, "count", board("2e5", "primes", "primes"));
FLIPPING_BENCHMARK(flippingQuery, count_1e6_all_odd, "count", board("1e6", "all", "odd"));
FLIPPING_BENCHMARK(flippingQuery, count_1e7_cubes_fibonacci, "count", board("1e7", "cubes", "fibonacci"));
FLIPPING_BENCHMARK(flippingQuery, count_1e18_periodic, "count", board("1e18-1", "3,17,59,100", "2,5,7"));
FLIPPING_BENCHMARK(flippingQuery, map_2000, "map", Arguments{{"size", "2000"}});
FLIPPING_BENCHMARK(flippingQuery, table_1e6, "table", Arguments{{"from", "1"}, {"to", "1e6"}});
FLIPPING_BENCHMARK(flippingQuery, moves_3000, "moves", Arguments{{"size", "3000"}});
FLIPPING_BENCHMARK(flippingQuery, moves_1e6_limit_1e7, "moves", Arguments{{"size", "1e6"}, {"limit", "1e7"}});
FLIPPING_BENCHMARK(flippingQuery, nimbers_1e7, "nimbers", Arguments{{"n", "1e7"}});
FLIPPING_BENCHMARK(flippingValueChart, 1e6, "1e6");
FLIPPING_BENCHMARK(flippingCountAtRandom, near_1e6, 900'000, 1'100'000);
FLIPPING_BENCHMARK(flippingSolve, 1e6_one_thread, 1'000'000, 1);
FLIPPING_BENCHMARK(flippingSolve, 1e6_all_threads, 1'000'000, 0);
FLIPPING_BENCHMARK(flippingSolve, 1e6_64_threads, 1'000'000, 64);
FLIPPING_BENCHMARK(flippingCountRuns, four_values, 128);
FLIPPING_BENCHMARK(flippingCountRuns, every_value, 1);

}  // namespace
}  // namespace fliphop::flipping
