#include "solver/flipping/solving/strip_solver.h"

#include <algorithm>
#include <bit>

namespace fliphop::flipping {
namespace {

/// Entry [v][k] marks the numbers below 64 that agree with v in bit k.
constexpr auto kAgreeing = [] {
    std::array<std::array<std::uint64_t, 8>, 64> masks{};
    for (int value = 0; value < 64; ++value)
        for (int bit = 0; bit < 6; ++bit)
            for (int other = 0; other < 64; ++other)
                if (((value ^ other) >> bit & 1) == 0) masks[value][bit] |= 1ULL << other;
    return masks;
}();

/// Keeps only the candidate whose XOR with `value` is least, by preferring agreement from the top bit down.
std::uint64_t nearest(std::uint64_t candidates, Nimber value) {
    for (int bit = 5; bit >= 0; --bit) {
        const std::uint64_t agreeing = candidates & kAgreeing[value % 64][bit];
        candidates = agreeing != 0 ? agreeing : candidates;
    }
    return candidates;
}

}  // namespace

StripSolver::StripSolver(const Lengths& lengths, std::uint32_t size, unsigned threads, Prefixes& prefixes)
    : m_size(size),
      m_prefixes(prefixes),
      m_index(lengths, size, Lookahead::reachFor(Lookahead::scoutsFor(lengths, threads))),
      m_lookahead(prefixes, m_index, size / m_index.tile().discs() + 1,
                  Lookahead::scoutsFor(lengths, threads)),
      m_reader(m_index),
      m_hasUnit(!lengths.empty() && lengths.front() == 1),
      m_shortLengths(std::ranges::upper_bound(lengths, 1),
                     std::ranges::lower_bound(lengths, m_index.tile().discs())) {}

void StripSolver::lead(const RunContext& context) {
    if (!m_lookahead.claim()) return;
    struct Finisher {
        Lookahead& lookahead;
        ~Finisher() { lookahead.finish(); }
    } const finisher{m_lookahead};

    constexpr std::uint32_t kWindowsPerReport = 32;
    const std::uint32_t windows = m_size / m_index.tile().discs() + 1;
    const auto cost = [&](std::uint32_t window) { return kPairsPerStep + m_index.farCount(window); };
    double whole = 0;
    for (std::uint32_t window = 0; window < windows; window += kWindowsPerReport) whole += cost(window);
    double done = 0;
    for (std::uint32_t window = 0; window < windows; ++window) {
        if (window % kWindowsPerReport == 0) {
            context.advance(done / whole);
            done += cost(window);
        }
        m_lookahead.enter(window, bound());
        context.checkpoint();
        walk(window, context);
    }
}

std::uint64_t* StripSolver::rowOf(std::uint32_t window, Nimber value) {
    const Tile tile = m_index.tile();
    const Nimber block = value >> tile.blockBits;
    const std::size_t parts = tile.values() / 64;
    const std::size_t part = value / 64 & (parts - 1);
    for (std::size_t at = 0; at < m_openBlocks; ++at)
        if (m_blocks[at].block == block) return m_blocks[at].rows[part].data();

    if (m_openBlocks == m_blocks.size()) m_blocks.emplace_back();
    OpenBlock& open = m_blocks[m_openBlocks++];
    open.block = block;
    if (block * tile.values() >= bound()) {
        open.rows = {};
    } else {
        const Seen* far = m_lookahead.take(block);
        const auto near = m_index.nearLengths(window);
        Seen seen;
        findSeen(m_prefixes, {window, block, bound()}, far ? near : m_reader.select(window, block, near),
                 seen);
        if (far == nullptr) far = &seen;
        for (std::size_t half = 0; half < parts; ++half)
            for (std::size_t disc = 0; disc < tile.discs(); ++disc)
                open.rows[half][disc] = seen.bits[half][disc] | far->bits[half][disc];
    }
    return open.rows[part].data();
}

// A block's rows show every prefix set before it was opened. A later one lies in a block that is open by
// then, and marks itself there for the discs that a short length leads from.
void StripSolver::walk(std::uint32_t window, const RunContext& context) {
    const Tile tile = m_index.tile();
    const std::uint32_t start = window * tile.discs();
    const std::uint32_t end = std::min(tile.discs(), m_size + 1 - start);
    const std::uint32_t first = window == 0 ? 1 : 0;
    std::uint8_t* lows = m_prefixes.digits(0) + start;
    std::uint8_t* highs = m_prefixes.digits(1) + start;
    std::fill(lows + first, lows + tile.discs(), Prefixes::kAbsent);
    highs[first] = 0;  // A fresh page that is read before it is written faults twice.
    const std::span<const std::uint32_t> shortLengths = m_shortLengths;
    const std::uint64_t unit = m_hasUnit ? ~0ULL : 0;

    m_openBlocks = 0;
    Nimber value = m_last;
    Nimber base = value / 64 * 64;
    std::uint64_t bit = 1ULL << value % 64;
    std::uint64_t* row = rowOf(window, value);
    m_index.record(window, value >> tile.blockBits);
    Nimber allBits = m_allBits;
    std::uint64_t seen = row[first];
    for (std::uint32_t disc = first; disc < end; ++disc) {
        std::uint64_t free = ~seen & ~(bit & unit);
        if (free == 0) [[unlikely]] {
            m_allBits = allBits;
            for (Nimber distance = 64; free == 0; distance += 64) {
                if (distance % Prefixes::kNarrowBound == 0) context.checkpoint();
                base = (value ^ distance) / 64 * 64;
                row = rowOf(window, base);
                free = ~row[disc];
            }
            m_index.record(window, base >> tile.blockBits);
        }
        bit = nearest(free, value);
        value = base + std::countr_zero(bit);
        allBits |= value;
        lows[disc] = Prefixes::digitOf(value, 0);
        highs[disc] = Prefixes::digitOf(value, 1);
        if (base >= Prefixes::kNarrowBound) m_prefixes.set(start + disc, value);
        std::uint64_t* ahead = row + disc;
        seen = ahead[1];  // Read before the marks, none of which lands there, so as not to wait for them.
        for (const std::uint32_t length : shortLengths) ahead[length] |= bit;
    }
    m_last = value;
    m_allBits = allBits;
}

}  // namespace fliphop::flipping
