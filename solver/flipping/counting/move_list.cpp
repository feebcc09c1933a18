#include "solver/flipping/counting/move_list.h"

#include <algorithm>
#include <array>
#include <memory>
#include <unordered_map>
#include <utility>

#include "solver/flipping/counting/factors.h"

namespace fliphop::flipping {
namespace {

/// A strip cut into stretches that each take about a millisecond to search for that many values.
std::vector<Stretch> stretchesOf(const Strip& strip, std::size_t values) {
    constexpr std::size_t kPairsEach = 1 << 21;
    constexpr std::size_t kPairsPerRun = 32;
    // Where theory finds the runs, the time goes with how many there are.
    const std::size_t lengths = strip.lengths().size();
    const std::size_t pairsPerDisc =
        strip.gapless() ? kPairsPerRun * values * (1 + lengths / strip.bound()) : lengths + kPairsPerRun;
    const std::uint32_t unit = strip.gapless() ? 1 : kWindow;
    return Stretch{1, strip.size() + 1}.cut(unit * (1 + kPairsEach / unit / pairsPerDisc));
}

using SharedRuns = std::shared_ptr<const std::vector<Run>>;

/// The runs of a strip by value and stretch, found when first needed and remembered while there is room.
class RunFinder {
public:
    RunFinder(const Strip& strip, const RunContext& context)
        : m_strip(strip), m_context(context), m_stretches(stretchesOf(strip, 1)) {}

    std::size_t stretches() const { return m_stretches.size(); }

    /// The first stretch from this one on that is not known to lack the value.
    std::size_t nextWith(Nimber value, std::size_t stretch) {
        const Known& known = m_known[value];
        const auto found = std::ranges::lower_bound(known.occupied, stretch);
        return found != known.occupied.end() ? *found : std::max(stretch, known.searched);
    }

    /// Precondition: the stretch is what nextWith gave, and each value's are asked for from the first up.
    SharedRuns find(Nimber value, std::size_t stretch) {
        constexpr std::size_t kMostRemembered = 1 << 22;
        constexpr std::size_t kOverhead = 16;
        const std::uint64_t key = std::uint64_t{value} << 32 | stretch;
        if (const auto found = m_runs.find(key); found != m_runs.end()) return found->second;
        m_context.checkpoint();
        auto runs =
            std::make_shared<const std::vector<Run>>(findRuns(m_strip, {&value, 1}, m_stretches[stretch]));
        if (Known& known = m_known[value]; stretch == known.searched) {
            ++known.searched;
            if (!runs->empty()) known.occupied.push_back(stretch);
        }
        if (!runs->empty() && m_remembered < kMostRemembered) {
            m_remembered += kOverhead + runs->size();
            m_runs.emplace(key, runs);
        }
        return runs;
    }

private:
    /// Which of the first `searched` stretches hold a value.
    struct Known {
        std::size_t searched = 0;
        std::vector<std::uint32_t> occupied;
    };

    const Strip& m_strip;
    const RunContext& m_context;
    std::vector<Stretch> m_stretches;
    std::unordered_map<Nimber, Known> m_known;
    std::unordered_map<std::uint64_t, SharedRuns> m_runs;
    std::size_t m_remembered = 0;
};

/// Gathers moves into chunks for the sink, up to a limit.
class MoveWriter {
public:
    MoveWriter(std::uint64_t limit, const RowSink& sink, const RunContext& context)
        : m_limit(limit), m_sink(sink), m_context(context), m_chunkRows(std::min(kChunkRows, limit)) {}

    bool full() const { return m_written == m_limit; }

    /// Precondition: not full().
    void write(const std::array<std::uint32_t, 4>& move) {
        for (std::size_t column = 0; column < move.size(); ++column) m_columns[column][m_rows] = move[column];
        if (++m_rows == m_chunkRows) flush();
    }

    void flush() {
        if (m_rows == 0) return;
        for (std::size_t column = 0; column < m_columns.size(); ++column)
            m_chunk[column] = NumberColumn({m_columns[column].begin(), m_columns[column].begin() + m_rows});
        m_written += std::exchange(m_rows, 0);
        m_chunkRows = std::min(kChunkRows, m_limit - m_written);
        m_sink(m_chunk);
        m_context.advance(static_cast<double>(m_written) / m_limit);
    }

private:
    static constexpr std::uint64_t kChunkRows = 1 << 12;

    std::uint64_t m_limit;
    const RowSink& m_sink;
    const RunContext& m_context;
    std::uint64_t m_chunkRows;
    std::uint64_t m_rows = 0;     ///< In this chunk,
    std::uint64_t m_written = 0;  ///< and before it.
    std::array<std::array<std::uint32_t, kChunkRows>, 4> m_columns{};
    Chunk m_chunk = Chunk(4);
};

/// A width that can win in some column, and the value that the run up must then have.
struct Width {
    std::uint32_t length;
    Nimber partner;
};

/// The runs up that win with one width, and have yet to be written.
struct Cursor {
    std::uint32_t width;
    SharedRuns runs;
    const Run* next;
    const Run* end;
};

/// Writes the cursors' moves, row by row.
void merge(std::uint32_t x, std::vector<Cursor>& cursors, MoveWriter& writer) {
    constexpr std::uint32_t kNoRow = -1;
    for (std::uint32_t y = 0, nextRow = kNoRow; y != kNoRow; y = std::exchange(nextRow, kNoRow))
        for (Cursor& cursor : cursors) {
            // A lone cursor has nobody to wait for.
            for (; cursor.next != cursor.end && (cursors.size() == 1 || cursor.next->disc == y);
                 ++cursor.next) {
                writer.write({x, cursor.next->disc, cursor.width, cursor.next->length});
                if (writer.full()) return;
            }
            if (cursor.next != cursor.end) nextRow = std::min(nextRow, cursor.next->disc);
        }
}

void listColumn(std::uint32_t x, const std::vector<Width>& widths, RunFinder& finder, MoveWriter& writer) {
    std::vector<Cursor> cursors;
    for (std::size_t stretch = 0; stretch < finder.stretches() && !writer.full();) {
        std::size_t following = finder.stretches();
        cursors.clear();
        for (const Width& width : widths) {
            if (finder.nextWith(width.partner, stretch) == stretch) {
                const SharedRuns runs = finder.find(width.partner, stretch);
                if (!runs->empty())
                    cursors.push_back({width.length, runs, runs->data(), runs->data() + runs->size()});
            }
            following = std::min(following, finder.nextWith(width.partner, stretch + 1));
        }
        merge(x, cursors, writer);
        stretch = following;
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
    for (const Stretch columns : stretchesOf(strips.across, values.size())) {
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
