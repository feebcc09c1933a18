#include <benchmark/benchmark.h>

#include <QElapsedTimer>
#include <QTemporaryDir>

#include "app/export/export.h"
#include "app/widgets/canvas.h"
#include "app/window/games.h"
#include "app/window/main_window.h"
#include "app/window/workspace.h"
#include "tests/support/window.h"

namespace fliphop {
namespace {

/// From the seed to the file: 100 exercises at level 3, with their answers.
void handout(benchmark::State& state) {
    const QTemporaryDir folder;
    const RunContext context;
    const Game& game = catalog()[state.range(0)];
    state.SetLabel(game.name);
    for ([[maybe_unused]] auto run : state) {
        const SavedStudy study =
            studyOf({game.name, "practice", {{"count", "100"}, {"level", "3"}}}, context);
        prepareExport(drawHandout(study, {}, true, context),
                      folder.filePath(state.range(1) == 0 ? "a.pdf" : "a.html"))(context);
    }
}
BENCHMARK(handout)
    ->ArgNames({"game", "html"})
    ->ArgsProduct({{0, 1, 2}, {0, 1}})
    ->Unit(benchmark::kMillisecond);

/// A frame of the picture in a 1920×1080 window, with an explanation open. shown_ms is from the click until
/// the explanation is there.
void explained(benchmark::State& state, const char* game, const char* topic) {
    MainWindow window;
    present(window, {1920, 1080});
    load(window.study(), std::string("fliphop 3; view analysis; game ") + game + "; end");
    QElapsedTimer clock;
    clock.start();
    window.workspace().page().explain(Topic::parse(topic));
    settle();
    state.counters["shown_ms"] = clock.nsecsElapsed() / 1e6;
    auto& canvas = child<Canvas>(window.workspace().page());
    QImage frame(canvas.size(), QImage::Format_RGB32);
    for ([[maybe_unused]] auto run : state) canvas.render(&frame);
}
#define EXPLAINED(name, game, topic) \
    BENCHMARK_CAPTURE(explained, name, game, topic)->Unit(benchmark::kMillisecond)
EXPLAINED(gallery5, "flipping; size 5", "moves");
EXPLAINED(gallery433, "flipping; size 433", "moves");
EXPLAINED(galleryLargest, "flipping; size 1e6", "moves");
EXPLAINED(value433, "flipping; size 433", "value");
EXPLAINED(value1000, "flipping; size 1000; move 1 after 0: 900 900 400 300", "value");
EXPLAINED(valueLargest, "flipping; size 1e6", "value");
EXPLAINED(columnLargest, "flipping; size 1e6", "column 999999");
EXPLAINED(runLargest, "flipping; size 1e6", "columns 1000000 1000000");
EXPLAINED(walk, "hopping; n 7", "walk 1000 50");
EXPLAINED(merge1000, "hopping; n 1000", "merge");
EXPLAINED(mergeLargest, "hopping; n 1e7", "merge");
EXPLAINED(reaches, "koopa; level 0b101101110011", "distance");
EXPLAINED(reachesLargest, "koopa; cells 1e7; density 50; seed 1", "distance");

}  // namespace
}  // namespace fliphop
