#include <benchmark/benchmark.h>

#include <chrono>

#include "solver/catalog.h"
#include "solver/teach/lesson.h"
#include "solver/teach/practice.h"

namespace fliphop {
namespace {

/// Makes an exercise and works out its answer. worst_ms is the slowest of them all.
void exercise(benchmark::State& state) {
    const RunContext context(1);
    const Game& game = catalog()[state.range(0)];
    state.SetLabel(game.name);
    std::uint64_t index = 0;
    double worst = 0;
    for ([[maybe_unused]] auto run : state) {
        const auto start = std::chrono::steady_clock::now();
        benchmark::DoNotOptimize(
            lessonOf(makeExercise(game, state.range(1), 459, index++, context), context));
        worst = std::max(
            worst,
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    state.counters["worst_ms"] = worst;
}
BENCHMARK(exercise)
    ->ArgNames({"game", "level"})
    ->ArgsProduct({{0, 1, 2}, {1, 2, 3}})
    ->Iterations(2000)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace fliphop
