#include "solver/flipping/solving/block_index.h"

#include <algorithm>
#include <cstring>
#include <limits>

namespace fliphop::flipping {
namespace {

/// The windows whose bits one look-up reads. As many empty ones come before the first.
constexpr std::uint32_t kWindowsRead = 32;
static_assert(BlockIndex::kSpan + 7 <= kWindowsRead);

}  // namespace

BlockIndex::BlockIndex(const Lengths& lengths, std::uint32_t size, std::uint32_t lookahead)
    : m_recordBytes((size / m_tile.discs() + 2 * kWindowsRead) / 8), m_bits(kRecords * m_recordBytes) {
    // A far length's look-up ends before any byte that record() can still change.
    const auto firstFar = lengths.begin() + countFitting(lengths, lookahead + kWindowsRead);
    m_near.assign(lengths.begin(), firstFar);
    m_far.assign(firstFar, lengths.end());
    m_far.resize(m_far.size() + kSelectionSlack, std::numeric_limits<std::uint32_t>::max());
}

std::size_t BlockIndex::countFitting(const Lengths& lengths, std::uint32_t window) const {
    return std::ranges::lower_bound(lengths, (window + 1) * m_tile.discs()) - lengths.begin();
}

void BlockIndex::record(std::uint32_t window, Nimber block) {
    std::uint8_t* bits = m_bits.data() + block % kRecords * m_recordBytes;
    for (const std::uint32_t bit : {window + kWindowsRead - 1, window + kWindowsRead})
        bits[bit / 8] |= 1 << bit % 8;
}

std::span<const std::uint32_t> BlockIndex::nearLengths(std::uint32_t window) const {
    if (m_near.empty() || m_near.back() < window * m_tile.discs()) return m_near;
    return {m_near.data(), countFitting(m_near, window)};
}

std::size_t BlockIndex::farCount(std::uint32_t window) const {
    return countFitting(m_far, window);
}

BlockIndex::Reader::Reader(const BlockIndex& index)
    : m_index(index), m_selected(index.m_near.size() + index.m_far.size()) {}

std::span<const std::uint32_t> BlockIndex::Reader::select(std::uint32_t window, Nimber block,
                                                          std::span<const std::uint32_t> always) {
    const std::uint32_t* far = m_index.m_far.data();
    Marks& marks = m_marks[block % kRecords];
    if (marks.span != window / kSpan) {
        marks.span = window / kSpan;
        const std::uint32_t first = marks.span * kSpan;
        const std::size_t count = marks.count = m_index.farCount(first + kSpan - 1);
        marks.entries.resize(count);
        marks.entries.resize(count + kSelectionSlack, 0);
        const std::uint8_t* bits = m_index.m_bits.data() + block % kRecords * m_index.m_recordBytes;
        const int windowBits = m_index.m_tile.windowBits;
        std::uint32_t* entries = marks.entries.data();
        for (std::size_t k = 0; k < count; ++k) {
            const std::uint32_t bit = (((first + kWindowsRead) << windowBits) - far[k]) >> windowBits;
            std::uint32_t word = 0;
            std::memcpy(&word, bits + bit / 8, sizeof word);
            entries[k] = word >> bit % 8;
        }
    }
    std::ranges::copy(always, m_selected.begin());
    return {m_selected.data(), always.size() + selectLengths({far, marks.count}, marks.entries.data(),
                                                             window % kSpan, &m_selected[always.size()])};
}

}  // namespace fliphop::flipping
