#include <benchmark/benchmark.h>

#include "solver/catalog.h"
#include "solver/core/table_writer.h"

namespace fliphop {
namespace {

/// As the command line answers it: solved, worked out and written as text.
void Inquiry(benchmark::State& state, const char* line) {
    const Report report = prepare(parseRequest(line, "koopa"));
    for ([[maybe_unused]] auto run : state)
        writeTable(
            report, TableFormat::Text, {}, [](std::string_view bytes) { benchmark::DoNotOptimize(bytes); },
            RunContext());
}
#define INQUIRY(name, line) \
    BENCHMARK_CAPTURE(Inquiry, name, line)->UseRealTime()->Unit(benchmark::kMillisecond)
INQUIRY(none, "table 0 1e7");
INQUIRY(formula, "table 0 1e7 --y y/x^3");
INQUIRY(logarithms, "table 0 1e7 --y y/log2(x)^2");
INQUIRY(records, "table 0 1e7 --only records");
INQUIRY(summary, "table 0 1e7 --summary");
INQUIRY(histogram, "table 0 1e7 --histogram 100");
INQUIRY(fit, "table 0 1e7 --fit");
INQUIRY(formulaSummary, "table 0 1e7 --y y/x^3 --summary");
INQUIRY(formulaHistogram, "table 0 1e7 --y y/x --histogram 100");
INQUIRY(map, "flipping map 2000x2000");
INQUIRY(thinMap, "flipping map 3x300000");
INQUIRY(period, "flipping period 7,91,333,1001,4567,9999");

}  // namespace
}  // namespace fliphop
