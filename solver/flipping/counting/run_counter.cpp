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
    for (const Stretch few : stretch.cut(Tally::kDiscs)) tally.add(few);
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

std::vector<RunCounter::Task> RunCounter::tallyTasks(Stretch stretch) const {
    constexpr std::size_t kRunsEach = 1 << 23;
    const Lengths& lengths = m_strip.lengths();
    std::vector<Task> tasks;
    for (const Stretch part :
         stretch.cut(Tally::kDiscs * (1 + kRunsEach / Tally::kDiscs / (lengths.size() + 1))))
        tasks.push_back({part, {lengths.begin(), std::ranges::lower_bound(lengths, part.end)}});
    return tasks;
}

// One band of lengths passes over all the tiles before the next, so that its reach stays in the last cache.
std::vector<RunCounter::Task> RunCounter::planeTasks(Stretch stretch) const {
    constexpr std::size_t kRunsEach = 1 << 24;
    constexpr std::uint32_t kBand = 1 << 22;
    const std::vector<Stretch> tiles = stretch.cut(BitPlanes::kTile);
    std::vector<Task> tasks;
    for (const Stretch band : Stretch{1, stretch.end}.cut(kBand))
        for (const Stretch tile : tiles)
            for (const Lengths& lengths : m_classes) {
                const auto end = std::ranges::lower_bound(lengths, std::min(band.end, tile.end));
                const std::ptrdiff_t most = kRunsEach / (tile.end - tile.first);
                for (auto next = std::ranges::lower_bound(lengths, band.first); next < end;) {
                    const std::size_t taken = std::min(most, end - next);
                    tasks.push_back({tile, {next, taken}});
                    next += taken;
                }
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
    const std::vector<Task> tasks = m_planes ? planeTasks(stretch) : tallyTasks(stretch);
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
    for (unsigned worker = 1; worker < threads; ++worker) addCounts(counts[0], counts[worker]);
    return std::move(counts[0]);
}

}  // namespace fliphop::flipping
