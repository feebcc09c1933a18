#pragma once

#include <optional>
#include <string>
#include <vector>

#include "solver/check/tokens.h"
#include "solver/core/errors.h"

namespace fliphop {

/// Where a row has n and its value, counted from 0.
struct Columns {
    std::size_t key = 0;
    std::size_t value = 1;
};

/// Reads "I,J", counted from 1. Throws InputError.
Columns parseColumns(std::string_view text);

/// A row has more numbers than two, and nothing tells which are n and the value. Its parameter is "columns".
struct AmbiguousColumns : InputError {
    AmbiguousColumns(std::uint64_t line, const Tokens& row);

    std::vector<std::string> numbers;  ///< Those of that row, as they are written.
};

/// The numbers that a row's labels name, as in `t=0.1 n=5 W=8` and `0.1 W(5) = 8`.
std::optional<Columns> labelledColumns(const Tokens& row);

/// A line that names its table's columns, n and the value among them. Under it, a row is a line with as many
/// cells, whatever the others hold.
class Header {
public:
    /// Empty unless `row` fits it, and it says more than that n comes first of two.
    static std::optional<Header> of(std::string_view line, std::string_view row);

    /// The cells of n and the value. Throws InputError.
    std::pair<std::string_view, std::string_view> cellsOf(std::string_view row);

private:
    void split(std::string_view line);

    std::string_view m_separator;  ///< Empty for blanks.
    std::size_t m_count = 0;
    Columns m_columns;
    std::vector<std::string_view> m_cells;
};

}  // namespace fliphop
