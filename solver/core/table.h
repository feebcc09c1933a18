#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "solver/core/integer.h"

namespace fliphop {

/// Exact integers, held as one base of any size plus an offset each, so that neighbouring million-digit
/// numbers cost eight bytes apiece (sixteen once an offset passes 64 bits). Copies share their rows until one
/// of them changes.
class NumberColumn {
public:
    NumberColumn() = default;
    explicit NumberColumn(std::vector<std::uint64_t> offsets, Integer base = 0);

    /// first, first + 1, … in no memory at all.
    static NumberColumn counting(Integer first, std::size_t count);

    void push(Wide offset);

    /// The rows from `begin` up to but not including `end`.
    NumberColumn slice(std::size_t begin, std::size_t end) const;

    /// Precondition: each value of `more`, less this base, fits a Wide. An empty column adopts its base.
    void append(const NumberColumn& more);

    /// Keeps the memory for the rows to come, unless a copy shares it.
    void clear();

    std::size_t size() const { return m_size; }
    const Integer& base() const { return m_base; }
    Integer at(std::size_t row) const { return m_base + toInteger(offset(row)); }
    Wide offset(std::size_t row) const {
        if (m_low == nullptr) return row;
        return m_high == nullptr ? m_low[row] : Wide{m_high[row]} << 64 | m_low[row];
    }

private:
    struct Words {
        std::vector<std::uint64_t> low;
        std::vector<std::uint64_t> high;  ///< Empty while all are zero.
    };

    /// Runs change(Words&) on rows that no copy shares.
    template <class Change>
    void changeWords(Change change);

    Integer m_base;
    std::size_t m_size = 0;
    std::shared_ptr<Words> m_words;        ///< Null in a counting column.
    const std::uint64_t* m_low = nullptr;  ///< These point into it, for speed.
    const std::uint64_t* m_high = nullptr;
};

std::size_t countZeros(const NumberColumn& column);

/// Gives base + offset as a double, for many offsets.
class RealReader {
public:
    explicit RealReader(const Integer& base);

    double operator()(Wide offset) const {
        const Wide sum = m_base + offset;
        // Converting 128 bits is a slow library call.
        return m_huge + (sum >> 63 == 0 ? static_cast<double>(static_cast<std::int64_t>(sum))
                                        : static_cast<double>(sum));
    }

private:
    Wide m_base = 0;
    double m_huge = 0;  ///< The base, when it is too large for a Wide.
};

using TextColumn = std::vector<std::string>;
using RealColumn = std::vector<double>;  ///< All finite.
using Column = std::variant<NumberColumn, TextColumn, RealColumn>;

/// Consecutive rows of a table, as columns of equal length.
using Chunk = std::vector<Column>;

/// Takes a table's chunks in order, one call at a time.
using RowSink = std::function<void(const Chunk&)>;

/// A single result as a table.
Chunk oneCell(const Integer& value);

}  // namespace fliphop
