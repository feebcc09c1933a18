#include <benchmark/benchmark.h>

#include <random>

#include "solver/koopa/distance.h"
#include "solver/koopa/level_reader.h"
#include "solver/koopa/trace.h"
#include "solver/platform/vector_targets.h"

namespace fliphop::koopa {
namespace {

Level randomLevel(std::int64_t cells) {
    return Level::random(cells, 50, std::random_device()(), RunContext());
}

/// The second argument is 1 to hold the kernels to AVX2.
void koopaRowDistance(benchmark::State& state) {
    const std::string row = randomLevel(state.range(0)).row();
    if (state.range(1) != 0) hwy::SetSupportedTargetsForTest(hwy::SupportedTargets() & ~(HWY_AVX2 - 1));
    for ([[maybe_unused]] auto run : state)
        benchmark::DoNotOptimize(Run(parseLevel(row, Notation::Row)).distance());
    hwy::SetSupportedTargetsForTest(0);
    state.SetBytesProcessed(state.iterations() * row.size());
}
BENCHMARK(koopaRowDistance)
    ->ArgsProduct({{1000, 300'000, 100'000'000}, {0, 1}})
    ->Unit(benchmark::kMicrosecond);

void koopaFrame(benchmark::State& state) {
    const Run shell(randomLevel(state.range(0)));
    std::mt19937_64 random;
    for ([[maybe_unused]] auto run : state)
        benchmark::DoNotOptimize(shell.frame(random() % shell.lastFrame()));
}
BENCHMARK(koopaFrame)->Arg(100)->Arg(10'000'000)->Unit(benchmark::kMicrosecond);

/// 10^6 rows, from a level of so many cells.
void koopaTable(benchmark::State& state) {
    const Range levels{randomLevel(state.range(0)).number(), 1'000'000};
    for ([[maybe_unused]] auto run : state)
        tabulate(
            levels, [](std::vector<std::uint64_t> distances) { benchmark::DoNotOptimize(distances); },
            RunContext());
    state.SetItemsProcessed(state.iterations() * levels.count);
}
BENCHMARK(koopaTable)->Arg(1)->Arg(100)->Arg(300'000)->Unit(benchmark::kMillisecond);

void koopaTrace(benchmark::State& state) {
    const Run shell(randomLevel(state.range(0)));
    for ([[maybe_unused]] auto run : state)
        trace(shell, [](const Chunk& chunk) { benchmark::DoNotOptimize(&chunk); }, RunContext());
    state.SetBytesProcessed(state.iterations() * (shell.lastFrame() + 1) * shell.places());
}
BENCHMARK(koopaTrace)->Arg(50)->Arg(1400)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace fliphop::koopa
