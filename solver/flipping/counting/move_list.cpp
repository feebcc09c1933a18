#include "solver/flipping/counting/move_list.h"

#include <algorithm>
#include <array>
#include <memory>
#include <unordered_map>
#include <utility>

#include "solver/flipping/counting/factors.h"

namespace fliphop::flipping {
namespace {

/// A strip cut into stretches that each take about a millisecond to search for one value.
std::vector<Stretch> stretchesOf(const Strip& strip) {
    constexpr std::size_t kPairsEach = 1 << 21;
    const std::uint32_t discs = kWindow * (1 + kPairsEach / kWindow / (strip.lengths().size() + 32));
    std::vector<Stretch> stretches;
    for (std::uint32_t first = 1; first <= strip.size(); first += discs)
        stretches.push_back({first, std::min(first + discs, strip.size() + 1)});
    return stretches;
}

using SharedRuns = std::shared_ptr<const std::vector<Run>>;

/// The runs of a strip by value and stretch, found when first needed and remembered while there is room.
class RunFinder {
public:
    RunFinder(const Strip& strip, const RunContext& context)
        : m_strip(strip), m_context(context), m_stretches(stretchesOf(strip)) {}

    std::size_t stretches() const { return m_stretches.size(); }

    SharedRuns find(Nimber value, std::size_t stretch) {
        constexpr std::size_t kMostRemembered = 1 << 22;
        constexpr std::size_t kOverhead = 16;
        const std::uint64_t key = std::uint64_t{value} << 32 | stretch;
        if (const auto found = m_runs.find(key); found != m_runs.end()) return found->second;
        m_context.checkpoint();
        auto runs =
            std::make_shared<const std::vector<Run>>(findRuns(m_strip, {&value, 1}, m_stretches[stretch]));
        if (m_remembered < kMostRemembered) {
            m_remembered += kOverhead + runs->size();
            m_runs.emplace(key, runs);
        }
        return runs;
    }

private:
    const Strip& m_strip;
    const RunContext& m_context;
    std::vector<Stretch> m_stretches;
    std::unordered_map<std::uint64_t, SharedRuns> m_runs;
    std::size_t m_remembered = 0;
};

/// Gathers moves into chunks for the sink, up to a limit.
class MoveWriter {
public:
    MoveWriter(std::uint64_t limit, const RowSink& sink, const RunContext& context)
        : m_limit(limit), m_sink(sink), m_context(context) {}

    bool full() const { return m_written == m_limit; }

    void write(const std::array<std::uint32_t, 4>& move) {
        constexpr std::size_t kChunkRows = 1 << 14;
        for (std::size_t column = 0; column < move.size(); ++column)
            m_columns[column].push_back(move[column]);
        ++m_written;
        if (m_columns[0].size() == kChunkRows) flush();
    }

    void flush() {
        if (m_columns[0].empty()) return;
        Chunk chunk;
        for (std::vector<std::uint64_t>& column : m_columns) {
            chunk.emplace_back(NumberColumn(column));
            column.clear();
        }
        m_sink(chunk);
        m_context.advance(static_cast<double>(m_written) / m_limit);
    }

private:
    std::uint64_t m_limit;
    const RowSink& m_sink;
    const RunContext& m_context;
    std::uint64_t m_written = 0;
    std::array<std::vector<std::uint64_t>, 4> m_columns;
};

/// A width that can win in some column, and the value that the run up must then have.
struct Width {
    std::uint32_t length;
    Nimber partner;
};

/// Writes the moves in one column, by merging the widths' runs up, row by row.
void listColumn(std::uint32_t x, const std::vector<Width>& widths, RunFinder& finder, MoveWriter& writer) {
    struct Cursor {
        std::uint32_t width;
        SharedRuns runs;
        std::span<const Run> left;
    };
    std::vector<Cursor> cursors;
    for (std::size_t stretch = 0; stretch < finder.stretches(); ++stretch) {
        for (const Width& width : widths)
            if (const SharedRuns runs = finder.find(width.partner, stretch); !runs->empty())
                cursors.push_back({width.length, runs, *runs});
        constexpr std::uint32_t kNoRow = -1;
        for (std::uint32_t y = 0, next = kNoRow; y != kNoRow; y = std::exchange(next, kNoRow))
            for (Cursor& cursor : cursors) {
                for (; !cursor.left.empty() && cursor.left.front().disc == y;
                     cursor.left = cursor.left.subspan(1)) {
                    writer.write({x, y, cursor.width, cursor.left.front().length});
                    if (writer.full()) return;
                }
                if (!cursor.left.empty()) next = std::min(next, cursor.left.front().disc);
            }
        cursors.clear();
    }
}

}  // namespace

void listWinningMoves(const Strips& strips, std::uint64_t limit, const RowSink& sink,
                      const RunContext& context) {
    const std::vector<Factors> factors = Factorizer(strips, context).factorsOf(strips.total());
    if (factors.empty() || limit == 0) return;
    std::vector<Nimber> partnerOf(strips.across.bound());
    for (const Factors& pair : factors) partnerOf[pair.across] = pair.up;
    const std::vector<Nimber> values = valuesOn(factors, &Factors::across);

    RunFinder finder(strips.up, context);
    MoveWriter writer(limit, sink, context);
    std::vector<Width> widths;
    for (const Stretch columns : stretchesOf(strips.across)) {
        const std::vector<Run> runs = findRuns(strips.across, values, columns);
        for (auto run = runs.begin(); run != runs.end() && !writer.full();) {
            context.checkpoint();
            const std::uint32_t x = run->disc;
            for (widths.clear(); run != runs.end() && run->disc == x; ++run)
                widths.push_back({run->length, partnerOf[strips.across.run(x, run->length)]});
            listColumn(x, widths, finder, writer);
        }
        if (writer.full()) break;
        context.checkpoint();
    }
    writer.flush();
}

}  // namespace fliphop::flipping
