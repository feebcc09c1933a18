#include <benchmark/benchmark.h>

#include <random>

#include "app/charts/chart_picture.h"
#include "app/charts/chart_view.h"
#include "app/charts/map_view.h"
#include "app/charts/series_table.h"
#include "app/export/export.h"
#include "solver/catalog.h"
#include "tests/app/charts/sample_series.h"
#include "tests/support/window.h"

namespace fliphop {
namespace {

/// Noise under a rising ceiling, which is the most ink that a chart can take.
std::vector<std::uint64_t> noise(std::size_t points, int seed = 391) {
    std::mt19937_64 random(seed);
    std::vector<std::uint64_t> values(points);
    for (std::size_t point = 0; point < points; ++point) values[point] = random() % (point + 1);
    return values;
}

ChartScene noisyScene(const benchmark::State& state) {
    return sampleScene(noise(kMostChartPoints), static_cast<Chart::Style>(state.range(0)));
}

/// One step of a pan, and its frame.
void pan(benchmark::State& state, Canvas& view) {
    int frame = 0;
    for ([[maybe_unused]] auto _ : state) {
        view.changeView([&](Viewport& port) { port.panBy({++frame % 8 < 4 ? 20.0 : -20.0, 0}); });
        view.repaint();
    }
}

/// In a view that fills a 1920×1080 window. Styles are line, scatter and bars.
void ChartRedraw(benchmark::State& state) {
    ChartView view;
    present(view, {1612, 900});
    view.showChart(
        noisyScene(state).data,
        {.logarithmic = state.range(2) != 0, .records = state.range(2) != 0, .zeros = state.range(2) != 0});
    const double shown = state.range(1);
    view.changeView([&](Viewport& port) { port.show({(kMostChartPoints - shown) / 2, 0, shown, 1}); });
    pan(state, view);
}
BENCHMARK(ChartRedraw)
    ->ArgNames({"style", "shown", "logAndMarks"})
    ->ArgsProduct({{0, 1, 2}, {9'000'000, 90'000, 990, 300}, {0}})
    ->ArgsProduct({{0, 1}, {9'000'000}, {1}})
    ->Unit(benchmark::kMillisecond);

void FourSeriesRedraw(benchmark::State& state) {
    constexpr std::size_t kPoints = 1'000'000;
    std::vector<ChartPtr> charts;
    charts.reserve(4);
    for (int seed = 0; seed < 4; ++seed)
        charts.push_back(sampleChart({1, NumberColumn(noise(kPoints, seed))}, Chart::Style::Line));
    ChartView view;
    present(view, {1612, 900});
    const bool log = state.range(2) != 0;
    view.showChart(wholeScene(charts).data, {.logarithmic = log,
                                             .logX = log,
                                             .records = log,
                                             .zeros = log,
                                             .style = static_cast<Chart::Style>(state.range(0))});
    view.zoomBy(1.0 * kPoints / state.range(1));
    pan(state, view);
}
BENCHMARK(FourSeriesRedraw)
    ->ArgNames({"style", "shown", "logAndMarks"})
    ->ArgsProduct({{0, 1, 2}, {900'000, 20'000, 2000, 240, 90}, {0}})
    ->ArgsProduct({{0, 1}, {900'000}, {1}})
    ->Unit(benchmark::kMillisecond);

Request mapOf(const benchmark::State& state) {
    return {"flipping", "map", {{"size", std::to_string(state.range(0))}, {"share", ""}}};
}

/// From the request to its first frame.
void MapAppears(benchmark::State& state) {
    MapView view;
    present(view, {1612, 900});
    for ([[maybe_unused]] auto _ : state) {
        view.showChart(loadChart(mapOf(state), {}, RunContext()), {});
        view.repaint();
    }
}
BENCHMARK(MapAppears)->Arg(200)->Arg(2000)->Arg(3163)->UseRealTime()->Unit(benchmark::kMillisecond);

void MapRedraw(benchmark::State& state) {
    MapView view;
    present(view, {1612, 900});
    view.showChart(loadChart(mapOf(state), {}, RunContext()), {});
    view.zoomBy(state.range(1) / 10.0);
    pan(state, view);
}
BENCHMARK(MapRedraw)
    ->ArgNames({"side", "tenthsOfZoom"})
    ->ArgsProduct({{2000}, {10, 14, 25, 100, 850, 2000}})
    ->Args({4400, 10})
    ->Unit(benchmark::kMillisecond);

/// A question about 10^7 points that have been solved, until its chart is ready to draw.
void ChartInquiry(benchmark::State& state, const char* options) {
    const std::string query = "table 0 1e7 ";
    const ChartDataPtr solved = loadChart(parseRequest(query, "koopa"), {}, RunContext());
    for ([[maybe_unused]] auto _ : state)
        benchmark::DoNotOptimize(loadChart(parseRequest(query + options, "koopa"), solved, RunContext()));
}
BENCHMARK_CAPTURE(ChartInquiry, formula, "--y y/x^3")->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(ChartInquiry, summary, "--summary")->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(ChartInquiry, histogram, "--histogram 100")->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(ChartInquiry, fit, "--fit")->UseRealTime()->Unit(benchmark::kMillisecond);

void ChartIndex(benchmark::State& state) {
    const std::vector<std::uint64_t> values = noise(state.range(0));
    for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(sampleScene(values).data);
}
BENCHMARK(ChartIndex)->Arg(1000)->Arg(kMostChartPoints)->Unit(benchmark::kMillisecond);

/// The time that the GUI thread gives to a new table, and to its last row.
void ChartTable(benchmark::State& state) {
    const ChartDataPtr data = sampleScene(noise(state.range(0))).data;
    SeriesTable table;
    present(table, {270, 800});
    for ([[maybe_unused]] auto _ : state) {
        table.setChart(nullptr);
        table.setChart(data);
        table.showRow(data->rows() - 1);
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
