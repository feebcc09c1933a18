#include <benchmark/benchmark.h>

#include "tests/support/window.h"

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    const fliphop::TestApplication application(argv);
    benchmark::RunSpecifiedBenchmarks();
}
