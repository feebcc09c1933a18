#include "solver/flipping/counting/bit_planes.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <deque>

#include "solver/core/parallel.h"
#include "solver/flipping/counting/match_kernel.h"

namespace fliphop::flipping {
namespace {

constexpr std::size_t kStepBits = 8 * kMatchStep;

/// Zero bits before the first prefix and after the last, into which the kernel's steps may stray.
constexpr std::size_t kMargin = 2 * kStepBits;

constexpr std::size_t roundUp(std::size_t value, std::size_t unit) {
    return (value + unit - 1) / unit * unit;
}

/// Copies bits from any bit of one row to the start of another, a word at a time.
void copyBits(const std::uint8_t* row, std::size_t firstBit, std::size_t bits, std::uint8_t* copy) {
    const std::uint8_t* from = row + firstBit / 8;
    const int shift = firstBit % 8;
    for (std::size_t at = 0; at < bits / 8; at += 8) {
        std::uint64_t low = 0;
        std::uint64_t high = 0;
        std::memcpy(&low, from + at, 8);
        std::memcpy(&high, from + at + 1, 8);
        const std::uint64_t word = low >> shift | high << (8 - shift);
        std::memcpy(copy + at, &word, 8);
    }
}

/// Precondition: first < end.
void setBits(std::uint8_t* row, std::size_t first, std::size_t end) {
    std::fill(row + first / 8, row + (end + 7) / 8, 0xFF);
    row[first / 8] &= 0xFF << first % 8;
    row[(end - 1) / 8] &= 0xFF >> (7 - (end - 1) % 8);
}

}  // namespace

// The stride keeps the rows out of each other's cache sets.
BitRows::BitRows(int rows, std::size_t bits)
    : m_stride(roundUp(bits / 8, 4096) + 5 * 64), m_bytes(rows * m_stride) {}

BitPlanes::BitPlanes(const Strip& strip, const RunContext& context)
    : m_planes(std::max<int>(kPageBits, std::bit_width(strip.bound() - 1))),
      m_bits(m_planes, strip.size() + 2 * kMargin) {
    constexpr std::size_t kPiece = 1 << 21;
    const std::size_t entries = roundUp(strip.size() + 1, kWindow);
    parallelFor(context, roundUp(entries, kPiece) / kPiece, [&](std::size_t piece, unsigned) {
        const std::size_t first = piece * kPiece;
        for (int plane = 0; plane < m_planes; ++plane) {
            const int place = plane < Prefixes::shiftOf(1) ? 0 : 1;
            extractBit({strip.prefixes().digits(place) + first, std::min(kPiece, entries - first)},
                       plane - Prefixes::shiftOf(place), m_bits.row(plane) + (kMargin + first) / 8);
        }
    });
}

bool BitPlanes::suits(std::span<const Nimber> values, Nimber bound) {
    // An increment in memory takes as long as this many vector operations, on a processor with only AVX2.
    constexpr double kTallyOperations = 10;
    constexpr double kPagesPerStep = 2;
    if (bound > Prefixes::kNarrowBound) return false;
    double operations = 0;
    for (Nimber page = 0; page < bound; page += kPage)
        operations += matchOperations(
            std::ranges::lower_bound(values, page + kPage) - std::ranges::lower_bound(values, page), bound);
    return operations * std::min(1.0, kPagesPerStep * kPage / bound) < kTallyOperations;
}

// The tile is copied so that it starts a whole number of bytes after where each length leads.
void BitPlanes::count(std::span<const Nimber> values, Stretch tile, std::span<const std::uint32_t> lengths,
                      RunCounts& counts) const {
    const std::int64_t origin = std::int64_t{tile.first} - (tile.first - lengths.front()) % 8;
    const std::size_t used = tile.end - origin;
    const std::size_t bits = roundUp(used, kStepBits);
    BitRows last(m_planes + 1, bits);
    for (int plane = 0; plane < m_planes; ++plane)
        copyBits(m_bits.row(plane), kMargin + origin, bits, last.row(plane));
    std::uint8_t* present = last.row(m_planes);
    setBits(present, tile.first - origin, used);

    constexpr std::size_t kSlice = 8 * kStepBits;
    std::vector<SlicedRuns> batches;
    batches.reserve(lengths.size() * (bits / kSlice + 2));
    const auto addBatch = [&](std::uint32_t length, std::size_t from, std::size_t to,
                              const std::uint8_t* mask) {
        if (from >= to) return;
        batches.push_back({{last.row(0) + from / 8, last.stride()},
                           {m_bits.row(0) + (kMargin + origin + from - length) / 8, m_bits.stride()},
                           mask,
                           (to - from) / 8});
    };

    // A length that starts to fit inside the tile has its first step cut short.
    std::deque<std::array<std::uint8_t, kMatchStep>> cutSteps;
    std::vector<std::size_t> wholeFrom(lengths.size());
    for (std::size_t k = 0; k < lengths.size(); ++k) {
        if (lengths[k] <= tile.first) continue;
        const std::size_t fits = lengths[k] - origin;
        const std::size_t step = fits / kStepBits * kStepBits;
        setBits(cutSteps.emplace_back().data(), fits - step, std::min(used - step, kStepBits));
        wholeFrom[k] = step + kStepBits;
        addBatch(lengths[k], step, wholeFrom[k], cutSteps.back().data());
    }

    // A slice of the tile stays in the first cache for a band of lengths, whose reach stays in the second.
    constexpr std::size_t kBand = 8;
    for (std::size_t band = 0; band < lengths.size(); band += kBand)
        for (std::size_t slice = 0; slice < bits; slice += kSlice)
            for (std::size_t k = band; k < std::min(band + kBand, lengths.size()); ++k) {
                const std::size_t from = std::max(slice, wholeFrom[k]);
                addBatch(lengths[k], from, std::min(slice + kSlice, bits), present + from / 8);
            }
    countMatches(batches, values, counts);
}

}  // namespace fliphop::flipping
