#include <benchmark/benchmark.h>

#include <random>

#include "solver/hopping/hop_position.h"
#include "solver/hopping/queries.h"
#include "solver/hopping/strategy.h"
#include "solver/platform/vector_targets.h"

namespace fliphop::hopping {
namespace {

void hoppingQuery(benchmark::State& state, const char* query, const Arguments& arguments) {
    const Report report = game().query(query).prepare(arguments);
    for ([[maybe_unused]] auto run : state)
        report.rows([](const Chunk& chunk) { benchmark::DoNotOptimize(chunk.data()); }, RunContext());
}

/// The same with AVX-512 switched off.
void hoppingQueryAvx2(benchmark::State& state, const char* query, const Arguments& arguments) {
    hwy::DisableTargets(HWY_AVX3 | HWY_AVX3_DL);
    hoppingQuery(state, query, arguments);
    hwy::DisableTargets(0);
}

void hoppingBestAtRandom(benchmark::State& state) {
    Random random(std::random_device{}());
    std::uniform_int_distribution<std::int32_t> sizes(state.range() / 2, state.range());
    for ([[maybe_unused]] auto run : state) benchmark::DoNotOptimize(bestHop(sizes(random), RunContext()));
}

void hoppingFractal(benchmark::State& state) {
    const Report report = game().query("sequence").prepare({{"from", "0"}, {"to", "1e7"}, {"fractal", ""}});
    for ([[maybe_unused]] auto run : state) benchmark::DoNotOptimize(report.chart(RunContext()));
}

void hoppingStart(benchmark::State& state, const Arguments& setup) {
    for ([[maybe_unused]] auto run : state) benchmark::DoNotOptimize(startPosition(setup, RunContext()));
}

#define HOPPING_BENCHMARK(...) BENCHMARK_CAPTURE(__VA_ARGS__)->Unit(benchmark::kMillisecond)->UseRealTime()

HOPPING_BENCHMARK(hoppingQuery, sum_1000, "sum", Arguments{{"n", "1000"}});
HOPPING_BENCHMARK(hoppingQuery, sum_10000, "sum", Arguments{{"n", "1e4"}});
HOPPING_BENCHMARK(hoppingQuery, best_1e7, "best", Arguments{{"n", "1e7"}});
HOPPING_BENCHMARK(hoppingQueryAvx2, sum_1000, "sum", Arguments{{"n", "1000"}});
HOPPING_BENCHMARK(hoppingQueryAvx2, sum_10000, "sum", Arguments{{"n", "1e4"}});
HOPPING_BENCHMARK(hoppingQueryAvx2, best_1e7, "best", Arguments{{"n", "1e7"}});
HOPPING_BENCHMARK(hoppingQuery, sequence_1e7, "sequence", Arguments{{"from", "0"}, {"to", "1e7"}});
HOPPING_BENCHMARK(hoppingStart, n_1e6, Arguments{{"n", "1e6"}});
HOPPING_BENCHMARK(hoppingStart, n_1e7_k_1e18, Arguments{{"n", "1e7"}, {"k", "1e18"}});
HOPPING_BENCHMARK(hoppingStart, n_1000_endgame, Arguments{{"n", "1000"}, {"k", lastStone(1000).get_str()}});
HOPPING_BENCHMARK(hoppingStart, n_1000_deep,
                  Arguments{{"n", "1000"}, {"k", Integer(lastStone(1000) - (Integer(1) << 40)).get_str()}});
BENCHMARK(hoppingBestAtRandom)->Arg(10'000)->Arg(1'000'000)->Unit(benchmark::kMillisecond);
BENCHMARK(hoppingFractal)->Unit(benchmark::kMillisecond)->UseRealTime();

}  // namespace
}  // namespace fliphop::hopping
