#pragma once

#include <benchmark/benchmark.h>

#include <QImage>

#include <algorithm>
#include <chrono>

#include "app/widgets/canvas.h"
#include "tests/support/window.h"

namespace fliphop {

/// Paints 1920×1080 frames at every zoom, from the whole picture in to `focus`, a point of the world. The
/// time is the mean, and worst_ms is that of the slowest zoom.
inline void sweepZooms(benchmark::State& state, Canvas& canvas, QPointF focus) {
    canvas.setFixedSize(1920, 1080);
    settle();
    const auto zoomOf = [](const Viewport& view) { return view.scaleX() * view.scaleY(); };
    std::vector<Viewport> views;
    canvas.fit();
    do {
        views.push_back(canvas.viewport());
        canvas.changeView([&](Viewport& view) {
            view.zoomAt(1.3, {});
            view.centreOn(focus - QPointF(view.visible().width() / 3, 0));
        });
    } while (zoomOf(canvas.viewport()) > zoomOf(views.back()));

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

}  // namespace fliphop
