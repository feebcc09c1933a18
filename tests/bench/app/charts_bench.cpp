#include <benchmark/benchmark.h>

#include <random>

#include "app/charts/chart_picture.h"
#include "app/charts/chart_view.h"
#include "app/charts/series_table.h"
#include "app/export/export.h"
#include "solver/catalog.h"
#include "tests/app/charts/sample_series.h"
#include "tests/support/window.h"

namespace fliphop {
namespace {

/// Noise under a rising ceiling, which is the most ink that a chart can take.
std::vector<std::uint64_t> noise(std::size_t points) {
    std::mt19937_64 random(391);
    std::vector<std::uint64_t> values(points);
    for (std::size_t point = 0; point < points; ++point) values[point] = random() % (point + 1);
    return values;
}

ChartScene noisyScene(const benchmark::State& state) {
    return sampleScene(noise(kMostChartPoints), static_cast<Chart::Style>(state.range(0)));
}

/// One step of a pan, and its frame, in a view that fills a 1920×1080 window. Styles are line, scatter and
/// bars.
void ChartRedraw(benchmark::State& state) {
    ChartView view;
    view.setSeries(noisyScene(state).series);
    view.setLook(
        {.logarithmic = state.range(2) != 0, .records = state.range(2) != 0, .zeros = state.range(2) != 0});
    present(view, {1612, 900});
    const double shown = state.range(1);
    view.changeView([&](Viewport& port) { port.show({(kMostChartPoints - shown) / 2, 0, shown, 1}); });
    int frame = 0;
    for ([[maybe_unused]] auto _ : state) {
        view.changeView([&](Viewport& port) { port.panBy({++frame % 8 < 4 ? 20.0 : -20.0, 0}); });
        view.repaint();
    }
}
BENCHMARK(ChartRedraw)
    ->ArgNames({"style", "shown", "logAndMarks"})
    ->ArgsProduct({{0, 1, 2}, {9'000'000, 90'000, 990, 300}, {0}})
    ->ArgsProduct({{0, 1}, {9'000'000}, {1}})
    ->Unit(benchmark::kMillisecond);

void ChartIndex(benchmark::State& state) {
    const std::vector<std::uint64_t> values = noise(state.range(0));
    for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(sampleScene(values).series);
}
BENCHMARK(ChartIndex)->Arg(1000)->Arg(kMostChartPoints)->Unit(benchmark::kMillisecond);

/// The time that the GUI thread gives to a new table, and to its last row.
void ChartTable(benchmark::State& state) {
    const SeriesPtr series = sampleScene(noise(state.range(0))).series;
    SeriesTable table;
    present(table, {270, 800});
    for ([[maybe_unused]] auto _ : state) {
        table.setSeries(nullptr);
        table.setSeries(series);
        table.showPoint(series->size() - 1);
        table.repaint();
    }
}
BENCHMARK(ChartTable)->Arg(1000)->Arg(kMostChartPoints)->Unit(benchmark::kMillisecond);

void ChartExport(benchmark::State& state, const char* name) {
    const Picture picture = pictureOf(noisyScene(state));
    const QTemporaryDir folder;
    const ExportOptions options = {QSize(state.range(1), state.range(1) * 9 / 16)};
    for ([[maybe_unused]] auto _ : state)
        prepareExport({picture}, folder.filePath(name), options)(RunContext());
}
BENCHMARK_CAPTURE(ChartExport, png, "chart.png")
    ->ArgNames({"style", "width"})
    ->ArgsProduct({{0, 1}, {1600, 7680}})
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(ChartExport, svg, "chart.svg")
    ->ArgNames({"style", "width"})
    ->ArgsProduct({{0, 1}, {1600}})
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace fliphop
