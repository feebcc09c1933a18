#include <benchmark/benchmark.h>

#include <QElapsedTimer>
#include <QTest>
#include <QThread>

#include <set>

#include "app/base/save_file.h"
#include "app/window/main_window.h"
#include "app/window/workspace.h"
#include "solver/flipping/play/board.h"
#include "tests/support/window.h"

namespace fliphop {
namespace {

enum class Shape { Line, Variations, VariationsOfALateMove };

/// On a 1000×1000 board. Each move flips a small rectangle at a random white disc, so that the game lasts.
Chapter longGame(std::size_t moves, Shape shape) {
    const RunContext context;
    Random random(459);
    Chapter game = {"flipping", {{"size", "1000"}}};
    flipping::Board board = flipping::startBoard(game.setup, context);
    const std::size_t line = shape == Shape::Line ? moves : shape == Shape::Variations ? 0 : moves / 2;
    std::set<std::string> variations;
    while (game.moves.size() < moves) {
        const auto pick = [&](std::array<std::uint32_t, 3> lengths) { return lengths[random() % 3]; };
        const auto place = [&] { return static_cast<std::uint32_t>(1 + random() % 1000); };
        const flipping::Rectangle move = {place(), place(), pick({1, 4, 9}), pick({1, 3, 6})};
        if (board.objection(move)) continue;
        if (game.moves.size() < line) {
            board = board.flipped(move);
        } else {
            if (!variations.insert(move.text()).second) continue;
            game.goTo(line);
        }
        game.addMove(move.text());
    }
    return game;
}

/// From asking the window for a file until its chapter is painted.
void timeOpening(benchmark::State& state, const SavedStudy& study) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("study.fliphop");
    saveFile(path, toFileText(study));
    for ([[maybe_unused]] auto run : state) {
        MainWindow window;
        present(window);
        QElapsedTimer clock;
        clock.start();
        window.files().open(path);
        waitUntil([&] { return window.study().file().path == path && window.workspace().page().upToDate(); });
        window.repaint();
        state.SetIterationTime(clock.nsecsElapsed() * 1e-9);
    }
}

void studyOpenMoves(benchmark::State& state, Shape shape) {
    timeOpening(state, {{longGame(state.range(0), shape)}});
}

void studyOpenChapters(benchmark::State& state) {
    const std::vector<Chapter> kinds = {longGame(20, Shape::Line), firstChapter(findGame("koopa"), false),
                                        firstChapter(findGame("hopping"), false),
                                        firstChapter(findGame("flipping"), true)};
    SavedStudy study;
    for (std::int64_t number = 0; number < state.range(0); ++number) {
        Chapter& chapter = study.chapters.emplace_back(kinds[number % kinds.size()]);
        chapter.title = "Розділ " + std::to_string(number);
        chapter.note = std::string(500, 'x');
    }
    timeOpening(state, study);
}

/// Typing into a study of many moves, whose record is written again and again. worst_ms is the longest that
/// the GUI thread was kept from its next event, and the time is that of a key.
void studyRecovery(benchmark::State& state) {
    MainWindow window;
    present(window);
    window.study().add({}, {{longGame(state.range(0), Shape::Line)}});
    window.workspace().studyActions().note->trigger();
    settle();
    QElapsedTimer clock;
    double worst = 0;
    for ([[maybe_unused]] auto run : state) {
        clock.start();
        QTest::keyClick(window.focusWidget(), 'a');
        QApplication::processEvents();
        state.SetIterationTime(clock.nsecsElapsed() * 1e-9);
        const QDeadlineTimer pause(50);
        for (; !pause.hasExpired(); QApplication::processEvents()) {
            worst = std::max(worst, clock.nsecsElapsed() * 1e-6);
            QThread::usleep(500);
            clock.start();
        }
    }
    state.counters["worst_ms"] = worst;
}

void timed(benchmark::internal::Benchmark* benchmark) {
    benchmark->UseManualTime()->Unit(benchmark::kMillisecond)->Iterations(5);
}

BENCHMARK_CAPTURE(studyOpenMoves, line, Shape::Line)->Arg(10'000)->Arg(100'000)->Arg(1'000'000)->Apply(timed);
BENCHMARK_CAPTURE(studyOpenMoves, variations, Shape::Variations)
    ->Arg(10'000)
    ->Arg(100'000)
    ->Arg(1'000'000)
    ->Apply(timed);
BENCHMARK_CAPTURE(studyOpenMoves, late_variations, Shape::VariationsOfALateMove)
    ->Arg(10'000)
    ->Arg(100'000)
    ->Apply(timed);
BENCHMARK(studyOpenChapters)->Arg(1000)->Arg(10'000)->Apply(timed);
BENCHMARK(studyRecovery)
    ->Arg(100)
    ->Arg(100'000)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond)
    ->Iterations(80);

}  // namespace
}  // namespace fliphop
