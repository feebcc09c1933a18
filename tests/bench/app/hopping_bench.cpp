#include <benchmark/benchmark.h>

#include <QImage>

#include "app/hopping/game_page.h"
#include "app/hopping/line_canvas.h"
#include "solver/hopping/hop_position.h"
#include "tests/support/window.h"

namespace fliphop::hopping {
namespace {

SavedGame randomGame(const Arguments& setup, std::size_t moves) {
    const RunContext context;
    Random random(391);
    SavedGame game{"hopping", setup};
    for (PositionPtr position = startPosition(setup, context); game.current < moves && !position->finished();
         ++game.current) {
        game.moves.push_back({game.current, position->randomMove(random, context)});
        position = position->after(game.moves.back().text, context);
    }
    return game;
}

/// Paints 1920×1080 frames with the analysis on, after random moves, at every zoom from the whole stretch to
/// single stones. The time is the mean, and worst_ms is that of the slowest zoom.
void hoppingFrame(benchmark::State& state, const Arguments& setup, std::size_t moves = 1000) {
    GamePage page;
    present(page);
    page.setAnalysing(true);
    page.load(randomGame(setup, moves));
    settle();
    auto& canvas = child<LineCanvas>(page);
    canvas.setFixedSize(1920, 1080);
    settle();

    const QPointF counter(canvas.scene()->counter(), 0.5);
    std::vector<Viewport> views;
    canvas.fit();
    do {
        views.push_back(canvas.viewport());
        canvas.changeView([&](Viewport& view) {
            view.zoomAt(1.3, {});
            view.centreOn(counter - QPointF(view.visible().width() / 3, 0));
        });
    } while (canvas.viewport().scaleX() > views.back().scaleX());

    QImage frame(canvas.size(), QImage::Format_RGB32);
    // The best time of each zoom, so that another process cannot pass for a slow frame.
    std::vector<double> milliseconds(views.size(), 1e9);
    std::size_t next = 0;
    for ([[maybe_unused]] auto run : state) {
        const std::size_t zoom = next++ % views.size();
        canvas.changeView([&](Viewport& view) { view = views[zoom]; });
        const auto start = std::chrono::steady_clock::now();
        canvas.render(&frame);
        const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
        milliseconds[zoom] = std::min(milliseconds[zoom], taken.count());
    }
    state.counters["worst_ms"] = std::ranges::max(milliseconds);
}

#define HOPPING_FRAME(...) \
    BENCHMARK_CAPTURE(hoppingFrame, __VA_ARGS__)->Unit(benchmark::kMillisecond)->Iterations(300)

HOPPING_FRAME(n_9, Arguments{{"n", "9"}});
HOPPING_FRAME(n_20, Arguments{{"n", "20"}});
HOPPING_FRAME(n_1000_k_2e300, Arguments{{"n", "1000"}, {"k", "2e300"}});
HOPPING_FRAME(n_1000_where_gaps_drop,
              Arguments{{"n", "1000"}, {"k", Integer((Integer(1) << 999) - 2).get_str()}}, 0);
HOPPING_FRAME(n_1e6, Arguments{{"n", "1e6"}});
HOPPING_FRAME(n_1e7_k_1e18, Arguments{{"n", "1e7"}, {"k", "1e18"}});

}  // namespace
}  // namespace fliphop::hopping
