#include <benchmark/benchmark.h>

#include "app/koopa/diagram_painter.h"
#include "app/koopa/game_page.h"
#include "app/koopa/playback.h"
#include "tests/bench/app/zoom_sweep.h"

namespace fliphop::koopa {
namespace {

/// The ring or the diagram of a random level, with the analysis on, a third of the way through its run.
void koopaFrame(benchmark::State& state, const char* picture) {
    PageOnStudy<GamePage> shown("koopa");
    GamePage& page = shown.page;
    present(page);
    page.startGame({{"cells", std::to_string(state.range(0))},
                    {"density", std::to_string(state.range(1))},
                    {"seed", "7"}});
    settle();
    press("A");
    page.playback().seek(page.playback().run().lastFrame() / 3);
    sweepZooms(state, child<Canvas>(page, picture), diagramPoint(page.playback().moment()));
}

void levels(benchmark::internal::Benchmark* benchmark) {
    benchmark->ArgNames({"cells", "percent"})->ArgsProduct({{6, 300, 5000, 10'000'000}, {2, 50, 100}});
    benchmark->Unit(benchmark::kMillisecond)->Iterations(400);
}

BENCHMARK_CAPTURE(koopaFrame, ring, "stage")->Apply(levels);
BENCHMARK_CAPTURE(koopaFrame, diagram, "diagram")->Apply(levels);

}  // namespace
}  // namespace fliphop::koopa
