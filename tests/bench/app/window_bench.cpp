#include <benchmark/benchmark.h>

#include <chrono>

#include "app/base/job_runner.h"
#include "app/widgets/facts_panel.h"
#include "app/window/main_window.h"
#include "app/window/workspace.h"
#include "solver/catalog.h"
#include "tests/support/window.h"

namespace fliphop {
namespace {

/// From asking the window for a query until its answer is painted. solver_ms is the same query with no
/// window.
void windowJob(benchmark::State& state, const Request& request) {
    using Clock = std::chrono::steady_clock;
    using Seconds = std::chrono::duration<double>;
    MainWindow window;
    present(window);
    const Page& page = window.workspace().visit(findGame(request.game), true);
    auto& facts = child<FactsPanel>(page);
    Seconds alone{};
    for ([[maybe_unused]] auto run : state) {
        // The page would show the last answer again with no work.
        window.workspace().open(firstChapter(findGame(request.game), true).request());
        settle();
        facts.setFacts({});

        const auto start = Clock::now();
        prepare(request).rows([](const Chunk&) {}, RunContext());
        const auto middle = Clock::now();
        window.workspace().open(request);
        waitUntil([&] { return !facts.facts().empty(); });
        window.repaint();
        state.SetIterationTime(Seconds(Clock::now() - middle).count());
        alone += middle - start;
    }
    state.counters["solver_ms"] = {alone.count() * 1000, benchmark::Counter::kAvgIterations};
}

void once(benchmark::internal::Benchmark* benchmark) {
    benchmark->UseManualTime()->Unit(benchmark::kMillisecond)->Iterations(5);
}

BENCHMARK_CAPTURE(windowJob, count_1e6, Request{"flipping", "count", {{"size", "1e6"}}})->Apply(once);
BENCHMARK_CAPTURE(windowJob, count_4e6, Request{"flipping", "count", {{"size", "4e6"}}})->Apply(once);
BENCHMARK_CAPTURE(windowJob, count_1e18,
                  Request{"flipping",
                          "count",
                          {{"size", "1e18-1"}, {"widths", "3,17,59,100"}, {"heights", "2,5,7"}}})
    ->Apply(once);
BENCHMARK_CAPTURE(windowJob, table_1e6, Request{"flipping", "table", {{"from", "1"}, {"to", "1e6"}}})
    ->Apply(once);
BENCHMARK_CAPTURE(windowJob, sum_1000, Request{"hopping", "sum", {{"n", "1000"}}})->Apply(once);
BENCHMARK_CAPTURE(windowJob, sum_10000, Request{"hopping", "sum", {{"n", "1e4"}}})->Apply(once);
BENCHMARK_CAPTURE(windowJob, table_1e7, Request{"koopa", "table", {{"from", "0"}, {"to", "1e7"}}})
    ->Apply(once);

}  // namespace
}  // namespace fliphop
