#include <benchmark/benchmark.h>

#include "solver/core/integer_parser.h"

namespace fliphop {
namespace {

void parseDigits(benchmark::State& state) {
    const std::string digits(state.range(0), '7');
    for ([[maybe_unused]] auto run : state) benchmark::DoNotOptimize(parseInteger(digits));
}
BENCHMARK(parseDigits)->Arg(10)->Arg(1'000'000)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace fliphop
