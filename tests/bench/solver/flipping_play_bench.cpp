#include <benchmark/benchmark.h>

#include "solver/flipping/play/survey.h"

namespace fliphop::flipping {
namespace {

const RunContext kContext;

/// Every position of a game of up to `moves` random moves.
std::vector<PositionPtr> randomGame(std::int64_t side, std::int64_t moves, const Arguments& rules = {}) {
    Arguments setup = rules;
    setup.set("size", std::to_string(side));
    Random random(459);
    std::vector<PositionPtr> game{startPosition(setup, kContext)};
    while (std::ssize(game) <= moves && !game.back()->finished())
        game.push_back(game.back()->after(game.back()->randomMove(random, kContext), kContext));
    while (!game.back()->winning()) game.pop_back();
    return game;
}

/// The arguments are the side and the number of moves.
void flippingRandomGame(benchmark::State& state) {
    for ([[maybe_unused]] auto run : state)
        benchmark::DoNotOptimize(randomGame(state.range(0), state.range(1)));
}
BENCHMARK(flippingRandomGame)
    ->Args({1000, 1000})
    ->Args({kMostPlayedSide, 1000})
    ->Args({kMostPlayedSide, kMostMovesOnLargeBoard})
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

void flippingComputerMove(benchmark::State& state) {
    const PositionPtr position = randomGame(state.range(0), state.range(1)).back();
    for ([[maybe_unused]] auto run : state)
        benchmark::DoNotOptimize(position->after(position->winningMove(kContext), kContext));
}
BENCHMARK(flippingComputerMove)
    ->ArgsProduct({{1000, kMostPlayedSide}, {0, 1000, kMostMovesOnLargeBoard - 1}})
    ->Unit(benchmark::kMillisecond);

/// The upper right 1000×1000 discs, after 1000 moves.
void flippingSurvey(benchmark::State& state, const Arguments& rules) {
    const PositionPtr position = randomGame(state.range(0), 1000, rules).back();
    const auto& board = dynamic_cast<const Board&>(*position);
    const Rectangle region{board.whole().x, board.whole().y, kMostSurveyedSide, kMostSurveyedSide};
    for ([[maybe_unused]] auto run : state)
        benchmark::DoNotOptimize(surveyWinningMoves(board, region, kContext));
}
BENCHMARK_CAPTURE(flippingSurvey, standard, Arguments())
    ->Arg(1000)
    ->Arg(kMostPlayedSide)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(flippingSurvey, all, Arguments({{"widths", "all"}, {"heights", "all"}}))
    ->Arg(1000)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace fliphop::flipping
