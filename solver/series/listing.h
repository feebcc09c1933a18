#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "solver/core/decimal_writer.h"
#include "solver/core/report.h"

namespace fliphop {

using ChartPtr = std::shared_ptr<const Chart>;

/// The x, or the rows `x y`, of the points from `begin` up to but not including `end`.
NumberColumn xColumn(const Points& points, std::size_t begin, std::size_t end);
Chunk pointRows(const Points& points, std::size_t begin, std::size_t end);

/// The table of some of a grid's cells, from cell `first` on, given their values.
Chunk cellRows(const Grid& grid, std::size_t first, std::vector<std::uint64_t> values);

/// What a chart plots, as a table with a row for each point or cell. Any thread may use it.
class Listing {
public:
    /// Slow for numbers of a million digits, so that cells() is not.
    explicit Listing(ChartPtr chart);

    const std::vector<Message>& names() const { return m_names; }
    /// Whether its last column holds reals that stand in for exact values.
    bool isReal() const { return m_chart->points.isReal(); }
    std::size_t size() const;

    Chunk rows(std::size_t begin, std::size_t end) const;
    /// One row, in full.
    std::vector<std::string> cells(std::size_t row) const;

private:
    ChartPtr m_chart;
    std::vector<Message> m_names;
    mutable std::mutex m_writing;
    mutable std::vector<DecimalWriter> m_writers;
};

using ListingPtr = std::shared_ptr<const Listing>;

/// The names of the columns of listings that are alike, with "x" and "y" where they differ.
std::vector<Message> sharedNames(const std::vector<ListingPtr>& listings);

/// Their rows from `begin` up to but not including `end`, counted through them all, for writeTable. With
/// several listings, each row starts with the number of its series.
Report reportOf(const std::vector<ListingPtr>& listings, std::size_t begin = 0, std::size_t end = SIZE_MAX);

/// A sequence's rows as an OEIS b-file, when written as text: `n a(n)` for consecutive n. With `places`, the
/// terms are the rows' x, numbered from 1. Its rows throw InputError for what a b-file cannot hold.
Report asBFile(const Report& sequence, bool places);

}  // namespace fliphop
