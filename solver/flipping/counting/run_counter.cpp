#include "solver/flipping/counting/run_counter.h"

#include <algorithm>
#include <atomic>
#include <functional>
#include <numeric>
#include <utility>

#include "solver/core/parallel.h"

namespace fliphop::flipping {
namespace {

std::vector<Nimber> valuesBelow(Nimber bound) {
    std::vector<Nimber> values(bound);
    std::iota(values.begin(), values.end(), 0);
    return values;
}

void tallyStretch(Tally& tally, Stretch stretch, RunCounts& counts) {
    for (std::uint32_t first = stretch.first; first < stretch.end; first += Tally::kDiscs)
        tally.add({first, std::min(first + Tally::kDiscs, stretch.end)});
    for (std::uint32_t row = 0; row < Tally::kDiscs; ++row) tally.drain(row, counts);
}

}  // namespace

RunCounter::RunCounter(const Strip& strip, std::vector<Nimber> values, const RunContext& context)
    : m_strip(strip), m_values(std::move(values)) {
    if (strip.gapless() || !BitPlanes::suits(m_values, strip.bound())) return;
    m_planes.emplace(strip, context);
    m_classes.resize(8);
    for (const std::uint32_t length : strip.lengths()) m_classes[length % 8].push_back(length);
}

RunCounter::RunCounter(const Strip& strip, const RunContext& context)
    : RunCounter(strip, valuesBelow(strip.bound()), context) {}

std::vector<RunCounter::Task> RunCounter::tasksFor(Stretch stretch) const {
    constexpr std::size_t kTalliedRuns = 1 << 23;
    constexpr std::size_t kSlicedRuns = 1 << 24;
    const std::uint32_t tile =
        m_planes ? BitPlanes::kTile
                 : Tally::kDiscs * (1 + kTalliedRuns / Tally::kDiscs / (m_strip.lengths().size() + 1));
    std::vector<Task> tasks;
    for (std::uint32_t first = stretch.first; first < stretch.end; first += tile) {
        const Stretch part{first, std::min(first + tile, stretch.end)};
        const auto fitting = [&](const Lengths& lengths) {
            return std::span(lengths.begin(), std::ranges::lower_bound(lengths, part.end));
        };
        if (!m_planes) tasks.push_back({part, fitting(m_strip.lengths())});
        const std::size_t most = kSlicedRuns / (part.end - part.first);
        for (const Lengths& lengths : m_classes)
            for (auto left = fitting(lengths); !left.empty();
                 left = left.subspan(tasks.back().lengths.size()))
                tasks.push_back({part, left.first(std::min(most, left.size()))});
    }
    return tasks;
}

RunCounts RunCounter::count(Stretch stretch, const RunContext& context) const {
    const Nimber bound = m_strip.bound();
    if (const std::optional<Gapless>& gapless = m_strip.gapless()) {
        RunCounts counts = gapless->countRuns(stretch.end - 1, bound);
        std::ranges::transform(counts, gapless->countRuns(stretch.first - 1, bound), counts.begin(),
                               std::minus());
        return counts;
    }
    const std::vector<Task> tasks = tasksFor(stretch);
    const auto cost = [](const Task& task) {
        return (task.stretch.end - task.stretch.first) * task.lengths.size();
    };
    const std::uint64_t wholeCost =
        std::transform_reduce(tasks.begin(), tasks.end(), 1ULL, std::plus(), cost);
    const unsigned threads = threadsFor(wholeCost, context);
    std::atomic<std::uint64_t> done = 0;
    std::vector<RunCounts> counts(threads, RunCounts(bound));
    parallelFor(context.quiet(threads), tasks.size(), [&](std::size_t index, unsigned worker) {
        const Task& task = tasks[index];
        if (m_planes) {
            m_planes->count(m_values, task.stretch, task.lengths, counts[worker]);
        } else {
            Tally tally(m_strip);
            tallyStretch(tally, task.stretch, counts[worker]);
        }
        context.advance(static_cast<double>(done += cost(task)) / wholeCost);
    });
    for (unsigned worker = 1; worker < threads; ++worker)
        std::ranges::transform(counts[0], counts[worker], counts[0].begin(), std::plus());
    return std::move(counts[0]);
}

}  // namespace fliphop::flipping
