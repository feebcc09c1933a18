#include <benchmark/benchmark.h>

#include "app/hopping/game_page.h"
#include "app/hopping/line_canvas.h"
#include "solver/hopping/hop_position.h"
#include "tests/bench/app/zoom_sweep.h"

namespace fliphop::hopping {
namespace {

Chapter randomGame(const Arguments& setup, std::size_t moves) {
    const RunContext context;
    Random random(391);
    Chapter game{"hopping", setup};
    for (PositionPtr position = startPosition(setup, context);
         game.current < moves && !position->finished();) {
        game.addMove(position->randomMove(random, context));
        position = position->after(game.move(game.current).text, context);
    }
    return game;
}

/// With the analysis on, after random moves.
void hoppingFrame(benchmark::State& state, const Arguments& setup, std::size_t moves = 1000) {
    PageOnStudy<GamePage> shown("hopping");
    GamePage& page = shown.page;
    present(page);
    load(shown.study, toLine(randomGame(setup, moves)));
    page.setAnalysing(true);
    settle();
    auto& canvas = child<LineCanvas>(page);
    sweepZooms(state, canvas, QPointF(canvas.scene()->counter(), 0.5));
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
