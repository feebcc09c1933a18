#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "solver/core/errors.h"
#include "solver/core/integer.h"

namespace fliphop {

/// A line that has nothing of a row. The message says how to make it a remark.
struct NotARow : InputError {
    using InputError::InputError;
};

/// Tells the lines of a user's table apart, in order, and reads the ones that are rows.
class RowParser {
public:
    /// Returns whether the line is a row; blank lines, comments and the headings above the rows are not.
    /// Throws InputError, with the cause, for anything else.
    bool read(std::string_view line, Integer& key, Integer& value);

    /// Whether one of the headings so far has named the column of n.
    bool sawHeader() const { return m_sawHeader; }

private:
    /// Where a header puts n and the value, when they are not simply its two columns in that order.
    struct Columns {
        std::string_view separator;
        std::size_t count;
        std::size_t key;
        std::size_t value;
        bool inUse = false;  ///< A row has fitted them, so that header was no title.
    };

    bool readNamed(std::string_view line, Integer& key, Integer& value);
    bool readSeparated(std::string_view line, Integer& key, Integer& value);
    void noteHeading(std::string_view line);
    [[noreturn]] void refuse(std::string_view line) const;

    /// That of the last row, which settles a row that could be read two ways. Empty before the first row.
    std::string_view m_separator;
    bool m_sawHeader = false;
    std::optional<Columns> m_columns;
    std::set<std::string, std::less<>> m_headings;
};

}  // namespace fliphop
