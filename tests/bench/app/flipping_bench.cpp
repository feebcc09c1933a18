#include <benchmark/benchmark.h>

#include <QImage>
#include <QTest>

#include "app/flipping/board_view.h"
#include "solver/flipping/play/strategy.h"

namespace fliphop::flipping {
namespace {

/// A whole frame at 1920×1080, minimap included, each at a new zoom. The arguments are the side, the
/// number of random moves, the size of a disc in pixels (0 fits the board), and the load: 0 for the discs
/// alone, 1 for every layer of the analysis, 2 for those and a large move previewed while the board turns
/// over.
void flippingFrame(benchmark::State& state) {
    const RunContext context;
    Random random(459);
    static const PositionPtr largest = startPosition({{"size", std::to_string(kMostPlayedSide)}}, context);
    PositionPtr position = state.range(0) == kMostPlayedSide
                               ? largest
                               : startPosition({{"size", std::to_string(state.range(0))}}, context);
    for (int move = 0; move < state.range(1) || !position->winning(); ++move)
        position = position->after(position->randomMove(random, context), context);
    const auto board = std::static_pointer_cast<const Board>(position);

    BoardView view;
    QImage frame(1920, 1080, QImage::Format_RGB32);
    view.resize(frame.size());
    view.showBoard(board, findWinningMove(*board, context));
    const bool busy = state.range(3) != 0;
    view.setLayers({busy, busy, busy});
    view.render(&frame);
    view.changeView([&](Viewport& viewport) {
        viewport.zoomAt(state.range(2) / viewport.scaleX(), viewport.area().center());
    });
    if (const auto region = surveyRegion(*board, view.viewport()); region && busy)
        view.setSurvey(std::make_shared<Survey>(surveyWinningMoves(*board, *region, context)));

    if (state.range(3) == 2) {
        view.animate(board->whole());
        const Viewport before = view.viewport();
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Return}) QTest::keyClick(&view, key);
        for (int press = 0; press < 200; ++press)
            QTest::keyClick(&view, press % 2 == 0 ? Qt::Key_Left : Qt::Key_Down, Qt::ControlModifier);
        view.changeView([&](Viewport& viewport) { viewport = before; });
    }

    double zoom = 1.001;
    for ([[maybe_unused]] auto run : state) {
        view.zoomBy(zoom = 1 / zoom);
        view.render(&frame);
    }
}
BENCHMARK(flippingFrame)
    ->ArgNames({"side", "moves", "disc", "load"})
    ->ArgsProduct({{5}, {0}, {0}, {0, 1, 2}})
    ->ArgsProduct({{100, 1000, kMostPlayedSide}, {1000}, {0, 2, 4, 12, 23, 61, 240}, {0, 1, 2}})
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace fliphop::flipping
