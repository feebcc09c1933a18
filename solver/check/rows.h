#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "solver/check/table_reader.h"
#include "solver/core/checker.h"

namespace fliphop {

/// A user's rows in 24 bytes each, unless their numbers are long.
class Rows {
public:
    struct Row {
        std::uint64_t key;    ///< The number itself, or from kLong up the place of a long one.
        std::uint64_t value;  ///< Its size, or the place of a long one.
        std::uint64_t line : 61;
        std::uint64_t negative : 1;
        std::uint64_t longValue : 1;
        std::uint64_t wrong : 1;
    };

    void reserve(std::size_t rows) { m_rows.reserve(rows); }
    void clear();
    void add(const UserRow& row);
    void add(const Rows& others, const Row& row);
    /// By n, and then by line.
    void sort(const RunContext& context);

    std::span<Row> all() { return m_rows; }
    std::span<const Row> all() const { return m_rows; }
    std::size_t longBytes() const { return m_longBytes; }

    Integer keyOf(const Row& row) const {
        return row.key < kLong ? Integer(row.key) : m_long[row.key - kLong];
    }
    Integer valueOf(const Row& row) const;
    UserRow userRow(const Row& row) const { return {row.line, keyOf(row), valueOf(row)}; }

    // These need the rows sorted.
    /// Those whose n is at least `from`, and below `to`.
    std::span<const Row> between(const Integer& from, const Integer& to) const;

    /// Asks for the values at the rows' n, and calls `take` with each row, whether it has that value, and
    /// where the value is. It stops when `take` returns false, and returns whether it got to the end.
    using Take = std::function<bool(std::size_t row, bool same, const NumberColumn& values, std::size_t at)>;
    bool compare(const ValuesAt& values, const Take& take, const RunContext& context) const;

private:
    static constexpr std::uint64_t kLong = std::uint64_t{1} << 62;

    std::uint64_t keep(const Integer& number);
    NumberColumn nearKeys(std::size_t first, std::size_t& end) const;
    bool sameKey(const Row& one, const Row& other) const;

    std::vector<Row> m_rows;
    std::vector<Integer> m_long;
    std::size_t m_longBytes = 0;
};

}  // namespace fliphop
