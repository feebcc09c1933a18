#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "solver/flipping/rule.h"
#include "solver/flipping/solving/seen_kernel.h"

namespace fliphop::flipping {

/// Records which blocks of values occur in which windows, so that a length which cannot reach a block is
/// skipped. Prefixes drift slowly, so that is most lengths.
class BlockIndex {
public:
    /// Blocks that are equal modulo this share their record, which only costs some skipping.
    static constexpr Nimber kRecords = Prefixes::kNarrowBound / kSmallTile.values();

    /// Marks are looked up for this many windows at a time.
    static constexpr std::uint32_t kSpan = 24;

    /// `lookahead` is how many windows past the one being solved a question may be.
    BlockIndex(const Lengths& lengths, std::uint32_t size, std::uint32_t lookahead);

    Tile tile() const { return m_tile; }

    /// Windows are recorded in order, by one thread.
    void record(std::uint32_t window, Nimber block);

    /// The lengths that reach too close to the window being solved for the index to know about them.
    std::span<const std::uint32_t> nearLengths(std::uint32_t window) const;

    /// How many other lengths fit before the end of a window.
    std::size_t farCount(std::uint32_t window) const;

    /// One thread's working memory for looking lengths up.
    class Reader {
    public:
        explicit Reader(const BlockIndex& index);

        /// `always`, followed by the far lengths that may lead from the window to a value in the block.
        std::span<const std::uint32_t> select(std::uint32_t window, Nimber block,
                                              std::span<const std::uint32_t> always);

    private:
        /// Bit w of entry k says that far length k may lead from window w of the span to the block.
        struct Marks {
            std::uint32_t span = -1;
            std::size_t count = 0;
            std::vector<std::uint32_t> entries;
        };

        const BlockIndex& m_index;
        std::array<Marks, kRecords> m_marks;
        std::vector<std::uint32_t> m_selected;
    };

private:
    std::size_t countFitting(const Lengths& lengths, std::uint32_t window) const;

    Tile m_tile = kernelTile();
    Lengths m_near;
    Lengths m_far;  ///< Followed by slack.
    std::size_t m_recordBytes;
    /// For each record, a bit for each window: whether the block occurs in that window or the next.
    ZeroedBytes m_bits;
};

}  // namespace fliphop::flipping
